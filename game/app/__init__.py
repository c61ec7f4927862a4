"""The window: it opens, runs the loop, and joins the scenes to pygame."""
