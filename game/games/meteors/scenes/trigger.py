"""A number on its way from the player to the rules."""

from collections.abc import Callable

from game.rules.meteors.flight import Flight
from game.rules.numbers import read_whole_number


class Trigger:
    """It holds a number that is sent while the gun is cooling, and calls `fire` when it can."""

    def __init__(self, flight: Flight, fire: Callable[[int], None]) -> None:
        self._flight = flight
        self._fire = fire
        self._loaded: int | None = None

    def waiting_number(self, typed: str) -> int | None:
        """Return the number that is loaded or typed, and not yet fired."""
        return read_whole_number(typed) if self._loaded is None else self._loaded

    def load(self, number: int) -> None:
        self._loaded = number
        self.fire_if_ready()

    def unload(self) -> None:
        self._loaded = None

    def fire_if_ready(self) -> None:
        flight = self._flight
        number = self._loaded
        if number is None or flight.gun_wait or flight.over:
            return
        self._loaded = None
        # The answer to a meteor that has just gone is no miss against the next one.
        if flight.is_just_too_late(number):
            flight.excuse_a_late_number()
        else:
            self._fire(number)
