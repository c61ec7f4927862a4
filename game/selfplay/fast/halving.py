"""Halving, for 64 games in each machine word.

A game remembers its secret's *place* among the numbers that are left: 1 is the lowest, and 0 means
found. With 100 left, the guess is at place 50. If the secret is there or higher, 50 is taken off
its place, which leaves 0 for a hit. So a turn is one subtraction, if it goes.

The places are stored sideways. Row 0 holds the last binary digit of every game's place, row 1 the
digit before, and so on. One `&` of two rows then works on 64 games a word, and the subtraction is
done as on paper, a digit at a time. A test holds the results equal to `GuessGame`.
"""

import math
from collections.abc import Iterator

import numpy as np
from numpy.random import BitGenerator
from numpy.typing import NDArray

from game.rules.guess import GuessSettings
from game.selfplay.fast.dice import Numbers
from game.selfplay.strategies import longest_game
from game.selfplay.tally import Tally

Rows = NDArray[np.uint64]

_GAMES_IN_A_WORD = 64
_WORDS_AT_ONCE = 350_000
"""In all the rows together: enough to hide Python's own work, and few enough for the cache."""
_ALL = np.uint64(2**64 - 1)


def play_halving(settings: GuessSettings, games: int, bits: BitGenerator) -> Tally:
    digits, tally = settings.size.bit_length(), Tally()
    room = np.empty((digits + 1, max(1, min(games // 64, _WORDS_AT_ONCE // digits))), np.uint64)
    while wanted := games - tally.games:
        words = max(1, min(wanted // _GAMES_IN_A_WORD, room.shape[1]))
        places, enough = bits.random_raw((digits, words)), room[:, :words]
        if wanted < _GAMES_IN_A_WORD:
            places &= np.uint64(2**wanted - 1)
        # Random digits may spell a place beyond the range. That one starts no game.
        enough[0] = _ALL
        places &= ~_is_at_least(places, settings.size + 1, enough)
        tally += play_places(settings, places, enough)
    return tally


def play_secrets(settings: GuessSettings, secrets: Numbers) -> Tally:
    """Play a game for each secret, which is given as its distance from the range's minimum."""
    digits = settings.size.bit_length()
    words = math.ceil(len(secrets) / _GAMES_IN_A_WORD)
    upright = np.zeros(words * _GAMES_IN_A_WORD, secrets.dtype)  # A place of 0 starts no game.
    upright[: len(secrets)] = secrets + 1

    places = np.empty((digits, words), np.uint64)
    for digit in range(digits):
        has_digit = (upright & (1 << digit)) != 0
        places[digit] = np.packbits(has_digit).view(np.uint64)
    return play_places(settings, places, np.empty((digits + 1, words), np.uint64))


def play_places(settings: GuessSettings, places: Rows, room: Rows) -> Tally:
    """Play a game for each place that is not 0. `room` is one row more, to work in."""
    games = _still_playing(places)
    hits = _hits_of_each_turn(places, settings.size, games, room)
    return Tally.of_turns(games, hits, longest_game(settings))


def _hits_of_each_turn(places: Rows, size: int, playing: int, enough: Rows) -> Iterator[int]:
    # `gap` is the distance between the nearest misses on each side. Halving an odd gap gives two
    # sizes, so in any turn a game's gap is either `gap` or, where `narrow` is 0, one more.
    gap, narrow = size + 1, np.full_like(places[0], _ALL)
    while gap > 1:
        guess, is_odd = divmod(gap, 2)
        enough[0] = narrow if is_odd else _ALL  # Half of an odd gap plus one is one more.
        goes = _is_at_least(places, guess, enough)
        (np.bitwise_and if is_odd else np.bitwise_or)(narrow, ~goes, out=narrow)
        places = places[: guess.bit_length()]  # No place is now higher than the guess's.
        for digit, (row, flips) in enumerate(zip(places, enough, strict=False)):
            # A digit changes if either a 1 is taken from it or it lends one, but not both.
            flips &= goes
            if not guess >> digit & 1:
                flips ^= goes
            row ^= flips
        still = _still_playing(places)
        yield playing - still
        gap, playing = guess, still
    yield playing  # Those with one number left.


def _is_at_least(places: Rows, number: int, enough: Rows) -> Rows:
    """Take `number` from each place, on paper. `enough[n]` says that digit n lends nothing."""
    for digit, row in enumerate(places):
        combine = np.bitwise_and if number >> digit & 1 else np.bitwise_or
        combine(row, enough[digit], out=enough[digit + 1])
    if number >> len(places):
        enough[len(places)] = 0
    at_least: Rows = enough[len(places)]
    return at_least


def _still_playing(places: Rows) -> int:
    return int(np.bitwise_count(np.bitwise_or.reduce(places)).sum(dtype=np.uint32))
