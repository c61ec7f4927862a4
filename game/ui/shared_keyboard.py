"""One keyboard, divided between two players.

A key is known here by its scancode, which says where it is and not what it writes. So the two
halves never mix, whatever the layout, NumLock or Shift, and however the presses overlap.

The big Enter is nobody's. Both children reach for it out of habit, so whichever side had it would
find half-typed answers sent by the friend.
"""

import string
from dataclasses import dataclass

import pygame

GO = "go"
RUB_OUT = "rub out"
MINUS = "-"


@dataclass(frozen=True)
class SideKey:
    """One of two players pressed a key of their own."""

    side: int
    """0 for the player on the left, and 1 for the one on the right."""
    key: str
    """A digit, `MINUS`, `GO` or `RUB_OUT`."""


_MAIN_KEYS = {
    **{getattr(pygame, f"KSCAN_{digit}"): digit for digit in string.digits},
    pygame.KSCAN_MINUS: MINUS,
    pygame.KSCAN_SLASH: MINUS,  # German, Spanish, Italian and Nordic keyboards have it here.
    pygame.KSCAN_SPACE: GO,
    pygame.KSCAN_BACKSPACE: RUB_OUT,
}
_NUMPAD = {
    **{getattr(pygame, f"KSCAN_KP_{digit}"): digit for digit in string.digits},
    pygame.KSCAN_KP_ENTER: GO,
    pygame.KSCAN_KP_PERIOD: RUB_OUT,  # It has Del printed on it.
    pygame.KSCAN_KP_MINUS: MINUS,
}

SIDE_KEYS = {
    scancode: SideKey(side, key)
    for side, keys in enumerate((_MAIN_KEYS, _NUMPAD))
    for scancode, key in keys.items()
}
"""What each key means in a game for two, by its scancode."""
