"""When a child has earned the story's ending: with all five Barons beaten, and every cage open.

Any planet can be flown to at once, so the order is the child's own. The stretch beyond the ending
plays no part in it.
"""

from collections.abc import Collection

from game.learning.garden import cages
from game.learning.progress import Progress
from game.learning.star_map import BEYOND, PATH, STARS_TO_MOVE_ON, STORY_BARONS

LAST_BARON = STORY_BARONS[-1]
"""The last of the story. He comes back once more, beyond its ending."""


def barons_left(progress: Progress) -> list[str]:
    return [planet for planet in STORY_BARONS if not progress.has_finished(planet)]


def has_earned_the_ending(progress: Progress) -> bool:
    if LAST_BARON in progress.finished_under_old_rules:
        return True  # He alone was the end of the map then, and nothing is ever taken back.
    return not barons_left(progress) and not cages(progress)


def beats_the_last_baron(sums: str, stars: int) -> bool:
    return sums == LAST_BARON and stars >= STARS_TO_MOVE_ON


def plays_the_ending(progress: Progress, had_earned_it: bool, sums: str, stars: int) -> bool:
    """It plays after the game that earns it, and again after each win over the last Baron."""
    is_due = beats_the_last_baron(sums, stars) or not had_earned_it
    return is_due and has_earned_the_ending(progress)


def loose_ends(progress: Progress) -> list[str]:
    """Return the planets between the ending and a child who has beaten the last Baron.

    The Barons come first, from the hardest, since beating them may open cages too.
    """
    if not progress.has_finished(LAST_BARON) or has_earned_the_ending(progress):
        return []
    return [*reversed(barons_left(progress)), *cages(progress).values()]


def planet_that_glows(progress: Progress, on_offer: Collection[str] = PATH) -> str | None:
    """Return a loose end, or the next planet, or else one that still has a star to give.

    The ending can be earned on any planet. From wherever that was, the glow leads beyond it.
    """
    if has_earned_the_ending(progress):
        urgent = progress.next_planet(planet for planet in BEYOND if planet in on_offer)
    else:
        urgent = next((planet for planet in loose_ends(progress) if planet in on_offer), None)
    return urgent or progress.next_planet(on_offer) or progress.planet_to_better(on_offer)
