"""The teacher's screen, which the children's menu does not reach.

Start with `desk_scene`, which every screen here is built on, and then `home`. A scene never touches
a disk: it hands a change to the `Desk`, and draws whatever the desk's view holds.
What comes up from the desk is an English `Message`, which is `translated` as it is shown.
"""
