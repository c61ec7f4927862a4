"""Robot plays: self-play in the window.

Start with `setup`, where the robot is chosen, and then `watch`, which shows one game.
`log` is the table of guesses beside it.
"""
