"""Scores the game's learner model on a file of real answers: `python -m tools.score_learner FILE`.

The file has the columns child, left, op, right, correct and seconds, with each child's rows in
the order answered. Each answer is predicted from that child's earlier ones.
"""

import argparse
import csv
import io
import json
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import groupby
from pathlib import Path

from game.learning.learner import Learner
from game.rules.questions import read_question
from game.rules.quiz import Answer
from game.system.errors import InputError
from game.system.textfile import decode, read_limited

_COLUMNS = ("child", "left", "op", "right", "correct", "seconds")
_UNKNOWN_SECONDS = 5.0


def read_answers(path: Path) -> Iterator[tuple[str, Answer]]:
    """Yield each answer in the file, with the child who gave it."""
    text = decode(read_limited(path, 500_000_000, "500 MB"))
    rows = csv.DictReader(io.StringIO(text), restval="")
    if missing := [column for column in _COLUMNS if column not in (rows.fieldnames or ())]:
        raise InputError(f"{path}: the first line has no column {', '.join(missing)}")
    for row in rows:
        try:
            fact = read_question(f"{row['left']} {row['op']} {row['right']}").fact
            if row["correct"].strip() not in ("0", "1"):
                raise ValueError("correct must be 0 or 1")
            seconds = float(row["seconds"].strip() or _UNKNOWN_SECONDS)
        except ValueError as error:
            raise InputError(f"{path}: line {rows.line_num}: {error}") from error
        yield row["child"], Answer(fact, fact.answer if int(row["correct"]) else None, seconds)


def predictions(path: Path) -> list[tuple[float, bool]]:
    """Return the chance that the model gave each answer, and whether it was right."""
    learners: defaultdict[str, Learner] = defaultdict(Learner)
    pairs = []
    for child, answer in read_answers(path):
        pairs.append((learners[child].chance(answer.fact), answer.right))
        learners[child].add_round([answer], date.min)
    return pairs


def auc(pairs: Sequence[tuple[float, bool]]) -> float:
    """Return how often a right answer was given a better chance than a wrong one."""
    wrong_so_far = 0
    wins = 0.0
    for _chance, tied in groupby(sorted(pairs), key=lambda pair: pair[0]):
        marks = [right for _chance, right in tied]
        wins += marks.count(True) * (wrong_so_far + marks.count(False) / 2)
        wrong_so_far += marks.count(False)
    if wrong_so_far in (0, len(pairs)):
        raise InputError("the file needs both right and wrong answers")
    return wins / (wrong_so_far * (len(pairs) - wrong_so_far))


def log_loss(pairs: Sequence[tuple[float, bool]]) -> float:
    """Return how surprised the model was, on average. Less is better."""
    surprises = (-math.log(max(chance if right else 1 - chance, 1e-12)) for chance, right in pairs)
    return sum(surprises) / len(pairs)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    try:
        pairs = predictions(parser.parse_args(arguments).file)
        print(json.dumps({"auc": auc(pairs), "log_loss": log_loss(pairs), "answers": len(pairs)}))
    except (InputError, UnicodeError) as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
