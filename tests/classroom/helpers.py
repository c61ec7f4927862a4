"""Finished games, saved results and lab PCs, made to order."""

import shutil
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

from game.classroom.pupils.class_list import Choices, collect, load
from game.classroom.stamps import new_id
from game.classroom.storage.result_store import ResultStore
from game.classroom.sync.session import Session
from game.learning.results import Outcome, Result
from game.rules import GameName
from game.rules.facts import Fact, Operation, all_facts
from game.rules.families import TOPICS
from game.rules.families.beyond import KINDS
from game.rules.quiz import Answer
from game.system.jobs import Jobs

FIXTURES = Path(__file__).parents[1] / "fixtures"
PATIENCE = 60  # Seconds. It is reached only when something hangs.
LONG_AGO = datetime(2020, 9, 7, 9, tzinfo=UTC)
TOPIC = {topic.id: topic for topic in TOPICS}


class Pc(Session):
    """A running game's session, which keeps a list of the bugs in its jobs."""

    def __init__(self, data_dir, class_dir, **options):
        self.bugs = []
        self.jobs = Jobs(self.bugs.append)
        super().__init__(data_dir, class_dir, self.jobs, **options)

    def settle(self):
        assert self.jobs.wait(PATIENCE)
        return self

    def play_quiz(self, player, level="classic"):
        if player != self._histories[0].player:
            self.follow(player)
        self.save(GameName.QUIZ, level, Outcome(**PERFECT))


def fact(question):
    left, operation, right = question.split()
    return Fact(int(left), Operation(operation), int(right))


def answers(facts, *, right):
    return [Answer(each, each.answer + (0 if right else 1), 2.0) for each in facts]


PERFECT = {
    "seconds": 20.0,
    "score": 10,
    "stars": 3,
    "answers": tuple(answers(all_facts()[5::46], right=True)),
}


def result(player="Jo", *, day=0, **changes):
    made = Result(
        id=new_id(),
        player=player,
        pupil_id=None,
        game=GameName.QUIZ,
        level="classic",
        finished=LONG_AGO + timedelta(days=day),
        **PERFECT,
    )
    for kind in KINDS:
        if changes.get("level", "").rpartition("/")[2] == kind.name:
            made = replace(made, answers=tuple(answers(kind.facts[:10], right=True)))
    return replace(made, **changes)


def put_in(folder, *results):
    """Write results straight into a class folder, as if their PCs had."""
    store = ResultStore(folder)
    store.create()
    for each in results:
        store.add(each)


def stored(folder):
    return ResultStore(folder).read()


def keep_only_the_results(share):
    """Lose all of the teacher's files, and every earlier version of them."""
    shutil.rmtree(share / "versions")
    for path in share.glob("*.json"):
        path.unlink()


def drop(share):
    """Leave an empty mount point, and return where the share's files are meanwhile."""
    away = share.rename(share.with_name("away"))
    share.mkdir()
    return away


def play(data_dir, class_dir, player, games=1, **options):
    """Start the game, finish some quizzes and leave. Return the closed session."""
    pc = Pc(data_dir, class_dir, **options)
    pc.follow(player)
    pc.settle()
    for _ in range(games):
        pc.play_quiz(player)
    pc.close(PATIENCE)
    assert pc.bugs == []
    return pc


def quizzes_seen(data_dir, class_dir, player):
    return play(data_dir, class_dir, player, games=0).progress.played(GameName.QUIZ)


def read_list(source, **picked):
    choices = Choices(**picked)
    return collect(load(source, choices), choices)


def files_in(folder):
    """Return the contents of every file in a folder, by its path there."""
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def files_that_mention(name, folder):
    return [path for path, content in files_in(folder).items() if name.encode() in content]
