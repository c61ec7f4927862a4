"""Fills a class folder with made-up pupils and their results, to try the report on."""

import argparse
import tempfile
import time
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from random import Random

from game.classroom.pupils.names import PupilName, split_name
from game.classroom.pupils.pupil import Pupil
from game.classroom.stamps import new_id, now
from game.classroom.storage.result_store import ResultStore
from game.classroom.teacher.changes.classes import add_class
from game.classroom.teacher.changes.pupils import import_pupils
from game.classroom.teacher.class_folder import ClassFolder
from game.games.guess import GUESS
from game.games.guess.begin import outcome as guess_outcome
from game.games.quiz import QUIZ
from game.games.quiz.begin import outcome as quiz_outcome
from game.learning.learner import Learner
from game.learning.practice import plan
from game.learning.results import Result
from game.learning.star_map import PATH
from game.levels import DEFAULT
from game.rules import GameName
from game.rules.guess import GuessGame, GuessSettings
from tools.simulated_pupil import SimulatedPupil
from tools.troubled_class import troubled_class

_NAMES = """Zoë Marchand, Sam Okafor, Sam O'Neill, Ana Sofía Núñez, Jean-Luc Côté, Amara Diallo,
    Ben Whitlock, Chloe Tran, Dev Raman, Elif Aydın, Finn Gallagher, Grace Mbeki, Hugo Lindqvist,
    Isla Munro, Jonah Feld, Kaito Mori, Leila Haddad, Łukasz Wrona, Maya Castell, Noor Rahimi,
    Oscar Penrose, Priya Nair, Quinn Abbott, Rosa Benedetti, Theo van Dijk, Uma Sethi,
    Viktor Halas, Willa Oakes, Yusuf Demir, Mei Zhou"""
_GUESS = GUESS.levels.find().settings
_QUIZZES = {level.name: level.settings for level in QUIZ.levels.read_all()[0]}
_NEVER_PLAY = 2


def make_class(path: Path, result_count: int, weeks: int, class_count: int = 1) -> None:
    """Share the results equally between the classes. The first class is the same in any school."""
    with tempfile.TemporaryDirectory() as data_dir:
        folder = ClassFolder(Path(data_dir), path)
        folder.set_up()
        for number in range(class_count):
            if class_count > 1:
                name = f"{number // 2 + 1}{'AB'[number % 2]}"
                folder.change(partial(add_class, new_id(), name))
            own = folder.read().setup.school.classes[-1]
            folder.change(partial(import_pupils, own, _names_of_class(number)))
        setup = folder.read().setup
    for number, own in enumerate(setup.school.classes):
        pupils = sorted(setup.pupils_of(own.id), key=lambda pupil: pupil.full_name)
        count = len(range(number, result_count, class_count))
        _play_all(path, pupils, count, weeks, Random(number + 1))


def _names_of_class(number: int) -> list[PupilName]:
    """Each class has the same given names, with the family names moved along by one."""
    names = [split_name(name) for name in _NAMES.split(",")]
    families = [name.family for name in names[number:] + names[:number]]
    return [PupilName(name.given, family) for name, family in zip(names, families, strict=True)]


def _play_all(path: Path, pupils: list[Pupil], result_count: int, weeks: int, rng: Random) -> None:
    players = rng.sample(pupils, len(pupils) - _NEVER_PLAY)
    for index, pupil in enumerate(players):
        count = len(range(index, result_count, len(players)))
        weeks_away = 3 if index == 0 else 0
        ages = (timedelta(weeks=rng.uniform(weeks_away, weeks)) for _ in range(count))
        _play(ResultStore(path), pupil, sorted(now() - age for age in ages), rng)


def _play(store: ResultStore, pupil: Pupil, moments: list[datetime], rng: Random) -> None:
    taught = rng.choice(PATH[4:30])
    child = SimulatedPupil(taught, rng)
    learner = Learner()
    near = PATH[max(0, PATH.index(taught) - 3) : PATH.index(taught) + rng.choice((1, 2, 3, 6))]
    for moment in moments:
        if rng.random() < 0.15:
            game = GameName.GUESS
            name = DEFAULT
            outcome = guess_outcome(_play_guess(_GUESS, rng))
        else:
            game = GameName.QUIZ
            name = rng.choice((*near, "practice", "practice"))
            sums = _QUIZZES[name]
            planned = (
                plan(learner, sums.pool, sums.questions, moment.date(), rng)
                if sums.practice
                else []
            )
            outcome = quiz_outcome(child.play_quiz(sums, planned))
            learner.add_round(outcome.answers, moment.date())
        who = {"id": new_id(), "player": pupil.label, "pupil_id": pupil.id}
        store.add(Result.of(outcome, game=game, level=name, finished=moment, **who))


def _play_guess(settings: GuessSettings, rng: Random) -> GuessGame:
    game = GuessGame(settings, rng, time.monotonic)
    while not game.over:
        game.guess(rng.randint(game.low, game.high))
    return game


def make_troubled_class(path: Path, seed: int) -> dict[str, str]:
    """Make one class with troubles planted in it. Return each troubled pupil's, by their name."""
    make_class(path, result_count=0, weeks=0)
    with tempfile.TemporaryDirectory() as data_dir:
        pupils = ClassFolder(Path(data_dir), path).read().setup.roster.pupils
    store = ResultStore(path)
    troubles = {}
    for pupil, made_up in zip(pupils, troubled_class(seed, now()), strict=True):
        for result in made_up.results:
            store.add(replace(result, player=pupil.label, pupil_id=pupil.id))
        if made_up.trouble:
            troubles[pupil.full_name] = made_up.trouble.name
    return troubles


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a folder that does not exist yet")
    parser.add_argument("--results", type=int, default=1500)
    parser.add_argument("--classes", type=int, default=1)
    parser.add_argument("--weeks", type=int, default=12)
    parser.add_argument(
        "--troubles", type=int, metavar="SEED", help="one class, with troubles planted and printed"
    )
    options = parser.parse_args()
    if options.folder.exists():
        parser.error(f"{options.folder} exists; made-up results must not join real ones")
    if options.troubles is None:
        make_class(options.folder, options.results, options.weeks, options.classes)
    else:
        for name, trouble in make_troubled_class(options.folder, options.troubles).items():
            print(f"{name}: {trouble}")


if __name__ == "__main__":
    main()
