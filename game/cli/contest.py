"""The commands for students' files: `selfplay contest` and `selfplay duel`.

A contest ranks a whole class's files. A duel tries one file against the built-in opponents.
"""

import json
import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.arguments import Commands, whole_number
from game.cli.runs import add_seed_and_json, plan_of, printing_for
from game.games.guess import GUESS
from game.rules.duel import Round
from game.rules.guess import Limit
from game.selfplay import MOST_GAMES, MOST_THROWS
from game.system.errors import InputError

if TYPE_CHECKING:
    from game.selfplay.contest.ranking import Ranking

_USUAL_GAMES = 1000
_USUAL_THROWS = 200
_THROWS_SHOWN = 30


def add_commands(games: Commands) -> None:
    _add_duel(games)
    _add_contest(games)


def _add_duel(games: Commands) -> None:
    duel = games.add_parser("duel", help="a file's throw(mine, theirs) meets five opponents")
    duel.set_defaults(run=_duel)
    duel.add_argument("file", type=Path, metavar="FILE.py")
    duel.add_argument(
        "--games",
        type=whole_number(1, MOST_THROWS),
        default=_USUAL_THROWS,
        metavar="N",
        help="throws a match",
    )
    add_seed_and_json(duel)


def _add_contest(games: Commands) -> None:
    contest = games.add_parser("contest", help="rank every student's .py file in a folder")
    contest.set_defaults(run=_contest)
    contest.add_argument("folder", type=Path, metavar="FOLDER")
    contest.add_argument("--game", choices=("guess", "duel"), default="guess", type=str.lower)
    contest.add_argument(
        "--games",
        type=whole_number(1, MOST_GAMES),
        metavar="N",
        help=f"games for each file (default: {_USUAL_GAMES}), "
        f"or throws a match (default: {_USUAL_THROWS})",
    )
    contest.add_argument("--out", type=Path, metavar="DIR", help="write a CSV file and a chart")
    add_seed_and_json(contest)


def _contest(options: Namespace) -> int:
    ranking = _guess_contest(options) if options.game == "guess" else _duel_contest(options)
    if options.json:
        print(ranking.as_json())
        if remarks := ranking.remarks():
            print(remarks, file=sys.stderr)
    else:
        print(ranking.as_text())
    if options.out:
        _write_files(ranking, options.out)
    return 0


def _guess_contest(options: Namespace) -> "Ranking":
    from game.selfplay.contest.entrants import find_entries
    from game.selfplay.contest.play import guess_contest
    from game.selfplay.contest.ranking import Ranking
    from game.selfplay.students.forms import GUESS_FORMS

    options.games = options.games or _USUAL_GAMES
    plan = plan_of(options)
    settings = replace(GUESS.levels.find().settings, limit=Limit.NONE)
    entries = find_entries(options.folder, GUESS_FORMS)
    entrants = guess_contest(entries, settings, plan)
    return Ranking.of_guess(entrants, entries.skipped, settings, plan)


def _duel_contest(options: Namespace) -> "Ranking":
    from game.selfplay.contest.entrants import find_entries
    from game.selfplay.contest.play import duel_contest
    from game.selfplay.contest.ranking import Ranking
    from game.selfplay.students.forms import DUEL_FORMS

    options.games = options.games or _USUAL_THROWS
    if options.games > MOST_THROWS:
        raise InputError(f"--games: a match has at most {MOST_THROWS:,} throws")
    plan = plan_of(options)
    entries = find_entries(options.folder, DUEL_FORMS)
    entrants = duel_contest(entries, plan)
    return Ranking.of_duel(entrants, entries.skipped, plan)


def _write_files(ranking: "Ranking", folder: Path) -> None:
    from game.selfplay.contest.chart import chart_of
    from game.selfplay.contest.entrants import CHART_FILE, RANKING_FILE
    from game.system.disk import replace_file

    files = {folder / RANKING_FILE: ranking.as_csv(), folder / CHART_FILE: chart_of(ranking)}
    try:
        for path, content in files.items():
            replace_file(path, content)
    except OSError as error:
        raise InputError(f"{folder}: cannot be written: {error.strerror}") from error


def _duel(options: Namespace) -> int:
    from game.selfplay.students.matches import BuiltInDuellist, Score, play_match
    from game.selfplay.students.opponents import OPPONENTS
    from game.selfplay.students.process import StudentProcess
    from game.selfplay.students.terms import IN_A_CONTEST

    seed = plan_of(options).seed
    # This is practice for a contest, so it has a contest's time limits. But prints are shown.
    terms = replace(IN_A_CONTEST, printing=printing_for(options))
    matches = {}
    with StudentProcess(options.file, terms) as student:
        student.load()
        for name, habit in OPPONENTS.items():
            matches[name] = play_match(student, BuiltInDuellist(habit), options.games, str(seed))

    if options.json:
        scores = {name: Score.of(rounds)._asdict() for name, rounds in matches.items()}
        print(json.dumps({"games": options.games, "seed": seed, "opponents": scores}))
    else:
        print(f"{options.games:,} throws a match, seed {seed}. Can you see each one's habit?")
        for name, rounds in matches.items():
            _print_match(name, rounds)
    if student.remark:
        sys.stdout.flush()  # So that the remark comes last, where it will be seen.
        print(student.remark, file=sys.stderr)
    return 0


def _print_match(opponent: str, rounds: list[Round]) -> None:
    """Print the score, and the first letter of each side's opening throws."""
    from game.selfplay.students.matches import Score

    score = Score.of(rounds)
    opening = rounds[:_THROWS_SHOWN]
    yours = " ".join(each.player[0].upper() for each in opening)
    theirs = " ".join(each.boss[0].upper() for each in opening)
    print(f"\nAgainst the {opponent}: won {score.won:,}, tied {score.tied:,}, lost {score.lost:,}")
    print(f"  {'You':<9} {yours}")
    print(f"  {opponent:<9} {theirs}")
