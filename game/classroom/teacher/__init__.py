"""The teacher's side: changes to the class folder, and the desk that the screen shows."""
