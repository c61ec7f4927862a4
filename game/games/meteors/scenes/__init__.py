"""Meteors in the window.

This package shows how a busy screen stays simple. Each thing on it is a small class that keeps its
own timers. `flight.py`, the place to start, only passes on the events that the rules return.
"""
