"""Plays a whole array of Escape games at once, as the careful player would.

It is a second copy of the rules, and tests hold it to `EscapeGame`.
"""

from collections import Counter

import numpy as np
from numpy.random import BitGenerator
from numpy.typing import NDArray

from game.rules.duel import DuelSettings, Habit
from game.rules.escape import BOSS_DOOR, ROOM_DOORS, EscapeSettings, RoomSettings
from game.rules.guess import halving_guesses, middle
from game.rules.riddles import Difficulty
from game.selfplay.fast.dice import Dice
from game.selfplay.tally import EscapeTally

Bytes = NDArray[np.uint8]
"""A small number for each game."""

GAMES_AT_ONCE = 200_000

_THROWS = 3
"""Rock, paper and scissors are 0, 1 and 2 here, so each is beaten by the next."""


def play_escapes(settings: EscapeSettings, games: int, bits: BitGenerator) -> EscapeTally:
    """Play so many games. A game is just its lives, and leaves the array when they are gone."""
    dice = Dice(bits, number_bytes=1, most=games)
    lives = np.full(games, settings.lives, np.uint8)
    lost: Counter[int] = Counter()
    for door, room in zip(ROOM_DOORS, settings.rooms, strict=True):
        entered = len(lives)
        lives = _play_room(settings, room, lives, dice)
        lost[door] = entered - len(lives)
    lost[BOSS_DOOR] = _lost_duels(settings.duel, len(lives), dice)
    return EscapeTally(games, +lost)  # A `+` before a `Counter` drops its zeros.


def misses_before(secret: int, room: RoomSettings, hints: bool) -> int:
    """Return how often the careful player would miss this secret, given tries enough."""
    if room.riddle is not Difficulty.NONE:
        return 0
    if hints:
        return len(halving_guesses(room.minimum, room.maximum, secret)) - 1
    # With no hints it counts up from the middle, and goes round to the bottom.
    return (secret - middle(room.minimum, room.maximum)) % len(room.numbers)


def _play_room(settings: EscapeSettings, room: RoomSettings, lives: Bytes, dice: Dice) -> Bytes:
    """Try the room until it is won, and return the lives of those who won it."""
    # The careful player always meets a secret in the same way, so its misses can be looked up.
    misses_by_secret = np.array(
        [misses_before(secret, room, settings.hints) for secret in room.numbers], np.uint8
    )
    winners = [np.empty(0, np.uint8)]
    while len(lives):
        secrets = _roll(dice, len(room.numbers), len(lives))
        misses = np.minimum(misses_by_secret.take(secrets), room.tries)
        found = misses < room.tries
        lives_lost = misses if settings.life_per_miss else ~found  # As a number, True is 1.
        alive = lives > lives_lost
        lives = lives - lives_lost
        # `compress` keeps the games for which it is given True.
        winners.append(lives.compress(alive & found))
        lives = lives.compress(alive & ~found)
    return np.concatenate(winners)


def _lost_duels(duel: DuelSettings, games: int, dice: Dice) -> int:
    """Play so many duels, a round at a time, and return how many the boss wins."""
    lost = 0
    wins = np.zeros(games, np.uint8)
    losses = np.zeros(games, np.uint8)
    mine = np.zeros(games, np.uint8)  # The careful player opens with rock.
    his = _roll(dice, _THROWS, games)
    while games:
        if duel.sums:
            # A sum rules out one of his other two throws. What that one beats cannot then lose.
            ruled_out = _wrapped(his + 1 + _roll(dice, 2, games))
            mine = _loser_to(ruled_out)
        wins += mine == _winner_over(his)
        losses += his == _winner_over(mine)
        lost += int(np.count_nonzero(losses == duel.rounds_to_win))

        going_on = np.flatnonzero(np.maximum(wins, losses) < duel.rounds_to_win)
        games = len(going_on)
        wins = wins.take(going_on)
        losses = losses.take(going_on)
        his = his.take(going_on)

        mine = _loser_to(his)  # This beats his next throw, if he throws in order.
        his = _winner_over(his) if duel.habit is Habit.CYCLE else _roll(dice, _THROWS, games)
    return lost


def _winner_over(throws: Bytes) -> Bytes:
    return _wrapped(throws + 1)


def _loser_to(throws: Bytes) -> Bytes:
    return _wrapped(throws + 2)


def _wrapped(throws: Bytes) -> Bytes:
    """Return `throws % 3` for 0 to 5, without the slow division.

    A byte has no negative numbers, so 1 - 3 wraps round to 254. So the smaller is the answer.
    """
    return np.minimum(throws, throws - _THROWS)


def _roll(dice: Dice, sides: int, count: int) -> Bytes:
    rolls = np.empty(count, np.uint8)
    dice.roll_alike(sides, rolls)
    return rolls
