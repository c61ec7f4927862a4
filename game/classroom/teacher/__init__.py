"""The teacher's side: changes to the class folder, and the desk that the screen shows.

Start with `class_folder`, which is the one door for every change. A change is a small function
that edits a `Draft`, and they are all in `changes`. `desk` runs them without freezing the window.
"""
