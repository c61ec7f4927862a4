"""The screens around the games: the hall, the name, the instructions, the robot and the teacher."""
