"""The Quiz in the window.

This package shows a screen as a state machine. `question.py`, the place to start, is always in one
`Phase`, and the phase alone decides which buttons are shown. The other modules are the things on
that screen, and the result that follows it.
"""
