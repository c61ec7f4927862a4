"""How far across the sky each meteor is shown, so that none touches another.

A creature is taller than a lane. The two upper lanes overlap, and so do the two lower ones, so
neighbours there fly one behind the other. The rest are staggered, so as not to look like a list.
From left to right they are always in the order in which they will arrive.
"""

from collections.abc import Sequence

from game.games.meteors.scenes.places import BODY_HEIGHT, BODY_WIDTH, FARTHEST_X, LANE_Y

_STAGGER = 100
_CLEARANCE = 10


def are_neighbours(lane: int, other: int) -> bool:
    """Tell whether meteors in two lanes would touch, if they were level."""
    return abs(LANE_Y[lane] - LANE_Y[other]) < BODY_HEIGHT


def farthest_places(lanes: Sequence[int]) -> list[float]:
    """Return how far back each may be, and still leave room for those that follow it."""
    places: list[float] = [FARTHEST_X] * len(lanes)
    for ahead in reversed(range(len(lanes))):
        for behind in range(ahead + 1, len(lanes)):
            places[ahead] = min(places[ahead], places[behind] - _gap(lanes[ahead], lanes[behind]))
    return places


def spread_out(lanes: Sequence[int], wishes: Sequence[float]) -> list[float]:
    """Hold each back from the place that it wishes for, until it is clear of those ahead."""
    places = list(wishes)
    for behind in range(len(lanes)):
        for ahead in range(behind):
            places[behind] = max(places[behind], places[ahead] + _gap(lanes[ahead], lanes[behind]))
    return places


def _gap(lane: int, other: int) -> float:
    return BODY_WIDTH + _CLEARANCE if are_neighbours(lane, other) else _STAGGER
