"""The desk's PIN and the pupils' secret pictures.

They stop a curious child, and no more. Whoever can read the class folder can work out both, so
the folder's permissions are still the lock.
"""

import hashlib
import os
import re
from dataclasses import dataclass
from itertools import permutations

from game.system.errors import InputError

PIN_DIGITS = 4

PICTURES = (
    "bunny",
    "elephant",
    "giraffe",
    "mole",
    "mouse",
    "octopus",
    "owl",
    "parrot",
    "penguin",
    "starfish",
    "turtle",
    "zebra",
)
"""The pals in the grid. A new pal must not join them, or every child's pictures would change."""

Pictures = tuple[str, str]
"""Two different pictures, in the order in which they are picked."""

EVERY_PAIR: list[Pictures] = list(permutations(PICTURES, 2))

_HASH_ROUNDS = 20_000  # It is checked between two frames.
_TRIES_BEFORE_A_REST = 3
_REST_SECONDS = 15


@dataclass(frozen=True)
class Pin:
    """What is kept of a PIN. It is enough to check one, and does not show it."""

    salt: str
    digest: str

    @classmethod
    def of(cls, digits: str) -> "Pin":
        if not re.fullmatch(f"[0-9]{{{PIN_DIGITS}}}", digits):
            raise InputError(f"a PIN has {PIN_DIGITS} digits")
        salt = os.urandom(16).hex()
        return cls(salt, _digest(digits, salt))

    def fits(self, digits: str) -> bool:
        return _digest(digits, self.salt) == self.digest


class Tries:
    """The wrong tries at one secret. Every third brings a rest, so that trying them all is dull."""

    def __init__(self) -> None:
        self._wrong = 0
        self._rest_left = 0.0

    @property
    def must_rest(self) -> bool:
        return self._rest_left > 0

    def update(self, dt: float) -> None:
        self._rest_left = max(0, self._rest_left - dt)

    def accepts(self, is_right: bool) -> bool:
        """Count a try, and tell whether it gets in. During a rest, none does."""
        if self.must_rest:
            return False
        self._wrong = 0 if is_right else self._wrong + 1
        if self._wrong == _TRIES_BEFORE_A_REST:
            self._wrong = 0
            self._rest_left = _REST_SECONDS
        return is_right


def dealt_pictures(pupil_id: str) -> Pictures:
    """Return the pictures that a pupil has until the teacher changes them.

    They come from the id, so a pupil has some however they were added, even by an older release.
    """
    digest = hashlib.sha256(f"pictures/{pupil_id}".encode(errors="replace")).digest()
    return EVERY_PAIR[int.from_bytes(digest) % len(EVERY_PAIR)]


def _digest(digits: str, salt: str) -> str:
    salt_bytes = salt.encode(errors="replace")
    return hashlib.pbkdf2_hmac("sha256", digits.encode(), salt_bytes, _HASH_ROUNDS).hex()
