"""Tug of war in the window.

Start with `bout.py`, which hands each `Pull` to the things that show it.
"""
