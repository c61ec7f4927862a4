"""One lab PC for test_thirty_pcs: saves quizzes, and prints a line once each is saved."""

import sys
from pathlib import Path

from game.classroom.sync.status import SaveStatus
from tests.classroom.helpers import PATIENCE, Pc


def main(data_dir, class_dir, prefix, count):
    session = Pc(Path(data_dir), Path(class_dir))
    for number in range(int(count)):
        session.play_quiz(f"Pupil {prefix[0]}", level=f"{prefix}-{number}")
        assert session.jobs.wait(PATIENCE)
        assert session.status in (
            SaveStatus.SAVED,
            SaveStatus.QUEUED,
        )
        print(f"{prefix}-{number}", flush=True)
    sys.stdin.read()  # Stay alive, so that a PC that is to be killed cannot finish first.
    session.close(PATIENCE)


if __name__ == "__main__":
    main(*sys.argv[1:])
