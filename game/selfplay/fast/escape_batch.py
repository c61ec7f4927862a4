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

Small = NDArray[np.uint8]

GAMES_AT_ONCE = 200_000


def play_escapes(settings: EscapeSettings, games: int, bits: BitGenerator) -> EscapeTally:
    dice, lives = Dice(bits, 1, games), np.full(games, settings.lives, np.uint8)
    lost: Counter[int] = Counter()
    for door, room in zip(ROOM_DOORS, settings.rooms, strict=True):
        entered, lives = len(lives), _play_room(settings, room, lives, dice)
        lost[door] = entered - len(lives)
    lost[BOSS_DOOR] = _lost_duels(settings.duel, len(lives), dice)
    return EscapeTally(games, +lost)


def misses_before(secret: int, room: RoomSettings, hints: bool) -> int:
    """Return how often the careful player would miss this secret, given tries enough."""
    if room.riddle is not Difficulty.NONE:
        return 0
    if hints:
        return len(halving_guesses(room.minimum, room.maximum, secret)) - 1
    return (secret - middle(room.minimum, room.maximum)) % len(room.numbers)


def _play_room(settings: EscapeSettings, room: RoomSettings, lives: Small, dice: Dice) -> Small:
    """Try the room until it is won, and return the lives of those who won it."""
    misses_for = np.array([misses_before(n, room, settings.hints) for n in room.numbers], np.uint8)
    winners = [lives[:0]]
    while len(lives):
        misses = np.minimum(misses_for.take(_roll(dice, len(misses_for), len(lives))), room.tries)
        found = misses < room.tries
        cost = misses if settings.life_per_miss else ~found
        alive, lives = lives > cost, lives - cost
        winners.append(lives.compress(alive & found))
        lives = lives.compress(alive & ~found)
    return np.concatenate(winners)


def _lost_duels(duel: DuelSettings, games: int, dice: Dice) -> int:
    """Throws are 0, 1 and 2, and each is beaten by the next."""
    lost = 0
    mine, wins, losses = np.zeros((3, games), np.uint8)
    his = _roll(dice, 3, games)
    while games:
        if duel.sums:  # The throw that beats the one ruled out cannot lose.
            ruled_out = his + 1 + _roll(dice, 2, games)
            mine = _wrapped(_wrapped(ruled_out) + 2)
        wins += mine == _wrapped(his + 1)
        losses += his == _wrapped(mine + 1)
        lost += int(np.count_nonzero(losses == duel.rounds_to_win))
        going_on = np.flatnonzero(np.maximum(wins, losses) < duel.rounds_to_win)
        wins, losses, his = wins.take(going_on), losses.take(going_on), his.take(going_on)
        games, mine = len(going_on), _wrapped(his + 2)
        his = _wrapped(his + 1) if duel.habit is Habit.CYCLE else _roll(dice, 3, games)
    return lost


def _wrapped(throws: Small) -> Small:
    """Return `throws % 3` for 0 to 5, far sooner. In a byte, 1 - 3 wraps round to 254."""
    return np.minimum(throws, throws - 3)


def _roll(dice: Dice, sides: int, count: int) -> Small:
    rolls = np.empty(count, np.uint8)
    dice.roll_alike(sides, rolls)
    return rolls
