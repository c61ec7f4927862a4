"""Drawing, input and widgets. Nothing here knows a game.

This package shows how buttons and text fields are built from nothing but a window and its events.
`inputs.py` turns an event into what the person meant, `form.py` hands that to a widget, and the
widget draws itself on the `Canvas`. Start at `widget.py` and `buttons.py`.

Layout is in stage units, 1280 by 720, and is drawn at the window's real size.
"""
