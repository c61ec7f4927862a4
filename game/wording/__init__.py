"""What each outcome says. The window and the terminal both take their sentences from here.

Sentences are whole, with named placeholders, so that each can be translated as it stands.
"""
