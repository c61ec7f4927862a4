"""`selfplay contest` ranks a class's files, and `selfplay duel` tries one against opponents."""

import json
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from game.cli.arguments import Commands, whole_number
from game.cli.runs import add_seed_and_json, plan_of
from game.games.guess import GUESS
from game.rules.guess import Limit
from game.selfplay import MOST_GAMES, MOST_THROWS
from game.system.errors import InputError

_GAMES, _THROWS, _THROWS_SHOWN = 1000, 200, 30


def add_commands(games: Commands) -> None:
    duel = games.add_parser("duel", help="a file's throw(mine, theirs) meets five opponents")
    duel.set_defaults(run=_duel)
    duel.add_argument("file", type=Path, metavar="FILE.py")
    throws = whole_number(1, MOST_THROWS)
    duel.add_argument("--games", type=throws, default=_THROWS, metavar="N", help="throws a match")
    add_seed_and_json(duel)

    contest = games.add_parser("contest", help="rank every .py file in a folder")
    contest.set_defaults(run=_contest)
    contest.add_argument("folder", type=Path, metavar="FOLDER")
    contest.add_argument("--game", choices=("guess", "duel"), default="guess", type=str.lower)
    contest.add_argument(
        "--games",
        type=whole_number(1, MOST_GAMES),
        metavar="N",
        help=f"games for each file (default: {_GAMES}), or throws a match (default: {_THROWS})",
    )
    contest.add_argument("--out", type=Path, metavar="DIR", help="write a CSV file and a chart")
    add_seed_and_json(contest)


def _contest(options: Namespace) -> int:
    from game.selfplay import contest
    from game.selfplay.contest_results import Ranking
    from game.selfplay.tally import best_possible_mean
    from game.system.disk import replace_files

    options.games = games = options.games or (_GAMES if options.game == "guess" else _THROWS)
    entrants, plan = contest.entrants_in(options.folder), plan_of(options)
    if options.game == "guess":
        settings = replace(GUESS.levels.find().settings, limit=Limit.NONE)
        entrants = contest.guess_contest(entrants, settings, plan)
        title = f"Guess from {settings.minimum} to {settings.maximum}: {games:,} games each"
        best = best_possible_mean(settings.size)
        note = f"Luck moves each mean a little. In the long run, the best possible is {best:.1f}."
    else:
        if games > MOST_THROWS:
            raise InputError(f"--games: a match has at most {MOST_THROWS:,} throws")
        entrants = contest.duel_contest(entrants, plan)
        title = f"Rock, paper, scissors: {games:,} throws a match"
        note = "The lead is the throws won, less those lost, in all of a file's matches."
    ranking = Ranking(options.game, games, plan.seed, entrants, title, note)
    print(ranking.as_json() if options.json else ranking.as_table())
    if options.out:
        files = {"ranking.csv": ranking.as_csv(), "ranking.svg": ranking.as_svg()}
        try:
            replace_files({options.out / name: content for name, content in files.items()})
        except OSError as error:
            raise InputError(f"{options.out}: cannot be written: {error.strerror}") from error
    return 0


def _duel(options: Namespace) -> int:
    from game.selfplay.bot import Bot
    from game.selfplay.matches import BuiltInDuellist, FileDuellist, Score, play_match
    from game.selfplay.opponents import OPPONENTS

    seed = plan_of(options).seed
    with Bot(options.file) as bot:
        matches = {
            name: play_match(FileDuellist(bot), BuiltInDuellist(habit), options.games, f"{seed}")
            for name, habit in OPPONENTS.items()
        }
    if options.json:
        scores = {name: Score.of(rounds)._asdict() for name, rounds in matches.items()}
        print(json.dumps({"games": options.games, "seed": seed, "opponents": scores}))
        return 0
    print(f"{options.games:,} throws a match, seed {seed}. Can you see each one's habit?")
    for name, rounds in matches.items():
        won, tied, lost = Score.of(rounds)
        print(f"\nAgainst the {name}: won {won:,}, tied {tied:,}, lost {lost:,}")
        print(f"  {'You':<9}", *(each.player[0].upper() for each in rounds[:_THROWS_SHOWN]))
        print(f"  {name:<9}", *(each.boss[0].upper() for each in rounds[:_THROWS_SHOWN]))
    return 0
