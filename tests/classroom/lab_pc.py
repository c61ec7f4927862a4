"""One lab PC for test_thirty_pcs: saves quizzes, and prints a line once each is saved."""

import sys
from pathlib import Path

from game.classroom.session import SaveStatus, Session
from tests.classroom.helpers import PATIENCE, quiz


def main(data_dir, class_dir, prefix, count):
    session = Session(Path(data_dir), Path(class_dir))
    game = quiz()
    for number in range(int(count)):
        session.save(game, f"{prefix}-{number}", f"Pupil {number % 3}")
        assert session.wait(PATIENCE) and session.status is not SaveStatus.UNSAVED
        print(f"{prefix}-{number}", flush=True)
    sys.stdin.read()  # Stay alive, so that a PC that is to be killed cannot finish first.
    session.close(PATIENCE)


if __name__ == "__main__":
    main(*sys.argv[1:])
