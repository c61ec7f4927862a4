"""When a child has earned the story's ending: by beating the Baron on his last two planets.

Any planet can be flown to at once, so the last alone would give the ending away in a minute. The
earlier Barons are not asked for, since an older child starts beyond them.
"""

from game.learning.progress import Progress
from game.learning.star_map import BARONS, STARS_TO_MOVE_ON

TABLES_BARON, LAST_BARON = BARONS[-2:]


def has_earned_the_ending(progress: Progress) -> bool:
    if LAST_BARON in progress.finished_under_old_rules:
        return True  # He alone was the end of the map then, and nothing is ever taken back.
    return progress.has_finished(TABLES_BARON) and progress.has_finished(LAST_BARON)


def has_one_baron_left(progress: Progress) -> bool:
    """Tell whether only the Baron of the times tables stands between a child and the ending."""
    return progress.has_finished(LAST_BARON) and not has_earned_the_ending(progress)


def plays_the_ending(progress: Progress, had_earned_it: bool, sums: str, stars: int) -> bool:
    """It plays after the game that earns it, and again after each win on the last planet."""
    beats_the_last_baron = sums == LAST_BARON and stars >= STARS_TO_MOVE_ON
    return has_earned_the_ending(progress) and (beats_the_last_baron or not had_earned_it)
