"""The class against the Baron: how thirty PCs keep one total, with no server.

No PC ever writes the total. Each adds its own dents to the week's folder, and each adds up what it
finds there by the same rules, which are in `game.rules.siege`. So they all agree.

Start with `lookout`, which does the adding up. `siege` is the child's side of it, and `board` is
the projector's.
"""
