"""What each outcome says. The window and the terminal both take their sentences from here.

This package shows how to make a program translatable. Sentences are whole, with named placeholders,
since another language may put the words in another order. Start at `game.system.language`, and then
see `common.py` use it.
"""
