"""Plays halving on the secrets of a `Deal`, for when it is compared with another strategy.

`halving.py` wants its secrets sideways. Turning them takes longer than playing them, so only the
first 64 are turned. A deal walks round a clock face in equal strides, so any later row of games is
just the first, moved some way round the face. That is an addition, which can be done sideways.
"""

from collections.abc import Sequence

import numpy as np

from game.rules.guess import GuessSettings
from game.selfplay.fast.halving import (
    EVERY_GAME,
    GAMES_IN_A_WORD,
    Bits,
    is_at_least,
    play_places,
    subtract,
    words_at_once,
)
from game.selfplay.series import Deal
from game.selfplay.tally import Tally


def play_dealt(settings: GuessSettings, deal: Deal, first_game: int, games: int) -> Tally:
    """Play so many of a deal's games, starting with `first_game`."""
    digits = settings.size.bit_length()
    workspace = np.empty((digits + 1, words_at_once(games, digits)), np.uint64)
    opening = _opening_places(deal, first_game, workspace)
    tally = Tally()
    dealt = 0
    while dealt < games:
        wanted = games - dealt
        words = words_at_once(wanted, digits)
        places = _games_later(opening[:, :words], dealt, deal, workspace)
        if wanted < GAMES_IN_A_WORD:
            places &= np.uint64(2**wanted - 1)  # A place of 0 starts no game.
        tally += play_places(settings, places, workspace[:, :words])
        dealt += words * GAMES_IN_A_WORD
    return tally


def _opening_places(deal: Deal, first_game: int, workspace: Bits) -> Bits:
    """Return the places of the first games, in rows as long as those of `workspace`."""
    first_places = [deal.offset(first_game + game) + 1 for game in range(GAMES_IN_A_WORD)]
    places = _sideways(first_places, deal.size.bit_length())
    # The words that are known give as many again, so the rows double until they are long enough.
    wanted_words = workspace.shape[1]
    while places.shape[1] < wanted_words:
        words = places.shape[1]
        more = places[:, : wanted_words - words]
        places = np.hstack([places, _games_later(more, words * GAMES_IN_A_WORD, deal, workspace)])
    return places


def _sideways(places: Sequence[int], digits: int) -> Bits:
    """Return the places of up to 64 games as rows of one word."""
    rows = []
    for digit in range(digits):
        word = sum(1 << game for game, place in enumerate(places) if place & (1 << digit))
        rows.append([word])
    return np.array(rows, np.uint64)


def _games_later(places: Bits, games: int, deal: Deal, workspace: Bits) -> Bits:
    """Return the places that are dealt so many games after these."""
    later = places.copy()
    unborrowed = workspace[:, : places.shape[1]]
    forward = games * deal.stride % deal.size
    back = deal.size - forward

    # On a face of 10, going forward by 7 is going back by 3. Places start at 1, so only those
    # from 4 up have room to.
    unborrowed[0] = EVERY_GAME
    has_room = is_at_least(later, back + 1, unborrowed).copy()
    _take_off(later, back, has_room, unborrowed)
    # The rest go forward. Digits wrap round, so with four of them, adding 7 is taking off 16 - 7.
    _take_off(later, 2 ** len(places) - forward, ~has_room, unborrowed)
    return later


def _take_off(places: Bits, number: int, chosen: Bits, unborrowed: Bits) -> None:
    """Take `number` off the places of the chosen games."""
    unborrowed[0] = EVERY_GAME
    is_at_least(places, number, unborrowed)  # This is called to work out the borrowing.
    subtract(places, number, unborrowed, chosen)
