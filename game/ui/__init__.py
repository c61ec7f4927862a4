"""Drawing, input and widgets. Nothing here knows a game.

Layout is in stage units, 1280 by 720, and is drawn at the window's real size.
"""
