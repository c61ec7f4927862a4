"""Meteors in the window: the flight, what is in its sky, its dials, and the result."""
