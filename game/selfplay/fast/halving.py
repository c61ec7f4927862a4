"""Plays Guess by halving, with 64 games in each machine word.

A game remembers only its secret's *place* among the numbers that are left: 1 is the lowest, and 0
means found. With 7 left, the guess is at place 4. If the secret is there or higher, 4 is taken off
its place, which leaves 0 for a hit. If it is lower, its place stays as it was. So a turn is one
subtraction, made only in the games where it goes.

The places are stored sideways, in binary. Each row holds one digit of every game. Here are three
games whose secrets are at places 4, 2 and 7:

                   at the start    4 taken off    2 taken off    1 taken off
    place            4  2  7         0  2  3        0  0  1        0  0  0
    row 2 (fours)    1  0  1         0  0  0
    row 1 (twos)     0  1  1         0  1  1        0  0  0
    row 0 (ones)     0  0  1         0  0  1        0  0  1        0  0  0

A word has 64 bits, so one `&` of two words works on 64 games. The subtraction is done as on paper,
a digit at a time, with a row to record the borrowing. A test holds the results to `GuessGame`.
"""

from collections.abc import Iterator

import numpy as np
from numpy.random import BitGenerator
from numpy.typing import NDArray

from game.rules.guess import GuessSettings
from game.selfplay.strategies import longest_game
from game.selfplay.tally import Tally

Bits = NDArray[np.uint64]
"""One row, or several. A row has one bit for each game."""

GAMES_IN_A_WORD = 64
_WORDS_AT_ONCE = 350_000
"""The size of all the rows together: enough to hide Python's own work, but it fits the cache."""
EVERY_GAME = np.uint64(2**GAMES_IN_A_WORD - 1)
"""A word that is all ones."""


def play_halving(settings: GuessSettings, games: int, bits: BitGenerator) -> Tally:
    """Play so many games, with secrets drawn at random."""
    digits = settings.size.bit_length()
    workspace = np.empty((digits + 1, words_at_once(games, digits)), np.uint64)
    tally = Tally()
    while tally.games < games:
        wanted = games - tally.games
        words = words_at_once(wanted, digits)
        unborrowed = workspace[:, :words]

        # Random bits are random places, and are sideways already.
        places = bits.random_raw((digits, words))
        if wanted < GAMES_IN_A_WORD:
            places &= np.uint64(2**wanted - 1)
        # Some spell a place beyond the range. They are set to 0, which starts no game.
        unborrowed[0] = EVERY_GAME
        places &= ~is_at_least(places, settings.size + 1, unborrowed)
        tally += play_places(settings, places, unborrowed)
    return tally


def words_at_once(games: int, digits: int) -> int:
    """Return how many words to put in each row, when so many games are still to be played."""
    return max(1, min(games // GAMES_IN_A_WORD, _WORDS_AT_ONCE // digits))


def play_places(settings: GuessSettings, places: Bits, workspace: Bits) -> Tally:
    """Play a game for each place that is not 0. `workspace` has one row more than `places`."""
    games = _still_playing(places)
    hits = _hits_of_each_turn(places, settings.size, games, workspace)
    return Tally.of_turns(games, hits, longest_game(settings))


def _hits_of_each_turn(places: Bits, size: int, playing: int, unborrowed: Bits) -> Iterator[int]:
    """Play the games, and yield how many are won in each turn."""
    # A game's gap is the distance between its nearest misses on either side. An odd gap has two
    # unequal halves, so the games differ, but never by more than one. A narrow game's gap is
    # `gap`, and a wide game's is `gap + 1`.
    gap = size + 1
    narrow = np.full_like(places[0], EVERY_GAME)
    while gap > 1:
        guess = gap // 2
        if gap % 2 == 0:
            unborrowed[0] = EVERY_GAME
            goes = is_at_least(places, guess, unborrowed)
            narrow |= ~goes  # Only the upper half of a wide gap is still wide.
        else:
            # A wide game guesses one place higher. Starting it with a borrow takes off that one.
            unborrowed[0] = narrow
            goes = is_at_least(places, guess, unborrowed)
            narrow &= ~goes  # Only the lower half of a narrow gap is still narrow.

        places = places[: guess.bit_length()]  # The higher digits are about to be 0 in every game.
        subtract(places, guess, unborrowed, goes)
        still_playing = _still_playing(places)
        yield playing - still_playing
        playing = still_playing
        gap = guess
    yield playing  # These have one number left, so they cannot miss.


def is_at_least(places: Bits, number: int, unborrowed: Bits) -> Bits:
    """Return a row that says where `number` can be taken from the place.

    It works out the borrowing, from the last digit up. Row n of `unborrowed` is left with a 1 in
    each game where nothing is borrowed from digit n. The caller fills in row 0.
    """
    for digit, row in enumerate(places):
        if _has_digit(number, digit):
            # To give a 1 without borrowing, the digit must be a 1 that is not already lent.
            np.bitwise_and(row, unborrowed[digit], out=unborrowed[digit + 1])
        else:
            # To give a 0, it borrows only if it is a 0 that has had to lend.
            np.bitwise_or(row, unborrowed[digit], out=unborrowed[digit + 1])

    # The subtraction goes if nothing is borrowed from beyond the top digit.
    goes: Bits = unborrowed[len(places)]
    if number.bit_length() > len(places):
        goes[:] = 0
    return goes


def subtract(places: Bits, number: int, unborrowed: Bits, goes: Bits) -> None:
    """Take `number` off where it goes. This uses up the borrowing that `is_at_least` found."""
    for digit, row in enumerate(places):
        # A digit changes if it gives a 1 or lends a 1, but not if it does both.
        changes = unborrowed[digit]
        changes &= goes
        if not _has_digit(number, digit):
            changes ^= goes
        row ^= changes


def _has_digit(number: int, digit: int) -> bool:
    """Say whether a binary digit of a number is 1. Digit 0 is the last."""
    return bool(number & (1 << digit))


def _still_playing(places: Bits) -> int:
    """Count the games whose place has a 1 in any row."""
    unfound = np.bitwise_or.reduce(places)
    return int(np.bitwise_count(unfound).sum(dtype=np.uint32))
