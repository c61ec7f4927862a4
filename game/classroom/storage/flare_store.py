"""The flares that a PC sends up while its child is stuck, in a round that is not saved yet.

Like a dent, a flare is an empty folder whose name says it all, so older releases pass over it. It
is never changed: a later flare takes its place, and the round's result ends them all.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from game.classroom.storage.marked_folders import MARK, make_inside, names_in
from game.classroom.storage.result_store import RESULTS_FOLDER
from game.rules.facts import Fact, Operation
from game.rules.families import family_of
from game.rules.questions import Hidden
from game.rules.quiz import Answer

FLARES_FOLDER = "stuck-1"
"""The number is the version of all that is inside it."""

_MOST_KEPT = 500
_KEPT_FOR = timedelta(days=1)
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)

# A folder's name cannot hold * or / on Windows.
_LETTERS = {
    Operation.ADD: "a",
    Operation.SUBTRACT: "s",
    Operation.MULTIPLY: "m",
    Operation.DIVIDE: "d",
}
_OPERATIONS = {letter: operation for operation, letter in _LETTERS.items()}

_NUMBER = r"-?\d{1,6}"
_MISS = re.compile(rf"({_NUMBER})([asmd])({_NUMBER}),([012]),({_NUMBER})?")
_GAME_AND_SHOTS = re.compile(r"_in-([a-z-]+),(\d{1,6})(?:_|$)")
_FLARE = re.compile(rf"{MARK}_{MARK}_{MARK}_(\d{{1,14}})_(stuck|fine)((?:_[^_]+)*)")


class Flare(NamedTuple):
    """How one round stood at one moment."""

    child: str
    """The mark of the pupil's id or, if they are on no list, of their name's tag."""
    round: str
    """The mark of the id that the round's result will have."""
    level: str
    """The mark of the name of the Quiz level whose sums are being asked."""
    sent: datetime
    is_stuck: bool
    """It is false once the child is getting them right again."""
    misses: tuple[Answer, ...] = ()
    """The latest few, the oldest first. How long they took is not kept."""
    activity: str = ""
    """The name of the game, or of the garden."""
    wrong_shots: int = 0


def send_flare(root: Path, flare: Flare) -> None:
    """Put a flare in a class folder, or raise `OSError`."""
    results = root / RESULTS_FOLDER
    make_inside(results, results / FLARES_FOLDER / _name_of(flare), shared=True)


def read_flares(root: Path) -> list[Flare]:
    """Return every flare, or raise `OSError`. A name of any other shape is someone else's."""
    return list(_flares_by_path(root).values())


def thin_out_flares(root: Path) -> None:
    """Keep only the newest, in a lab where no desk is ever opened. This needs no true clock."""
    with suppress(OSError):  # Children may not be allowed to delete. Then the desk does it.
        paths = list(_flares_by_path(root))
        if len(paths) > _MOST_KEPT:
            paths.sort(key=lambda path: path.stat().st_mtime_ns)
            for path in paths[: -_MOST_KEPT // 2]:
                path.rmdir()


def delete_old_flares(root: Path, now: datetime) -> None:
    """Delete those that are too far from now to be shown, or raise `OSError`."""
    delete_flares(root, lambda flare: abs(flare.sent - now) > _KEPT_FOR)


def delete_flares(root: Path, unwanted: Callable[[Flare], bool]) -> None:
    """Delete these flares, or raise `OSError`."""
    for path, flare in _flares_by_path(root).items():
        if unwanted(flare):
            with suppress(FileNotFoundError):  # Another PC has just deleted it.
                path.rmdir()


def _flares_by_path(root: Path) -> dict[Path, Flare]:
    folder = root / RESULTS_FOLDER / FLARES_FOLDER
    flares = {folder / name: _flare_named(name) for name in names_in(folder)}
    return {path: flare for path, flare in flares.items() if flare}


def _name_of(flare: Flare) -> str:
    sent = (flare.sent - _EPOCH) // _MILLISECOND
    heading = flare.child, flare.round, flare.level, str(sent)
    # A number of fifty digits, typed for fun, would make the name too long.
    misses = filter(_MISS.fullmatch, map(_spelling, flare.misses))
    game = [f"in-{flare.activity},{flare.wrong_shots}"] if flare.activity else []
    return "_".join((*heading, "stuck" if flare.is_stuck else "fine", *game, *misses))


def _spelling(miss: Answer) -> str:
    left, operation, right = miss.fact
    given = "" if miss.given is None else miss.given
    return f"{left}{_LETTERS[operation]}{right},{miss.hidden.value},{given}"


def _flare_named(name: str) -> Flare | None:
    found = _FLARE.fullmatch(name)
    if found is None:
        return None
    child, round_mark, level, sent, state, spellings = found.groups()
    misses = tuple(filter(None, map(_miss_spelt, spellings.split("_"))))
    moment = _EPOCH + int(sent) * _MILLISECOND
    game = _GAME_AND_SHOTS.match(spellings)
    activity, wrong_shots = (game[1], int(game[2])) if game else ("", 0)
    return Flare(child, round_mark, level, moment, state == "stuck", misses, activity, wrong_shots)


def _miss_spelt(spelling: str) -> Answer | None:
    found = _MISS.fullmatch(spelling)
    if found is None:
        return None
    left, letter, right, hidden, given = found.groups()
    fact = Fact(int(left), _OPERATIONS[letter], int(right))
    if not family_of(fact).has_answer(fact):
        return None
    return Answer(fact, None if given is None else int(given), 0, Hidden(int(hidden)))
