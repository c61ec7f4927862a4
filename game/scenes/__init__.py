"""The screens around the games: the hall, the name, the instructions, the robot and the teacher.

Start with `options.py`, which is a whole scene in a few lines. Then `title.py` and
`instructions.py` show how a game is reached, though neither knows any game by name.
"""
