"""Every command that prints, when what it prints has nowhere to go."""

import errno
import io
import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from game.cli import main

FULL_DISK = Path("/dev/full")
every_command = pytest.mark.parametrize(
    "command",
    [
        "--help",
        "levels",
        "play quiz --text",
        "selfplay guess",
        "selfplay guess --strategy noisy.py --games 2000",
        "selfplay escape --json",
        "class import names.txt",
        "class report --out report",
    ],
)


@pytest.fixture
def run(tmp_path, monkeypatch):
    (tmp_path / "names.txt").write_text("Ada Lovelace\n")
    (tmp_path / "noisy.py").write_text("def guess(low, high):\n    print(low)\n    return low\n")
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)

    def run(command, output):
        command = [sys.executable, "-m", "game", *command.split()]
        return subprocess.run(
            command, input="", stdout=output, stderr=subprocess.PIPE, cwd=tmp_path, text=True
        )

    return run


@pytest.mark.slow
@every_command
@pytest.mark.skipif(not FULL_DISK.exists(), reason=f"needs {FULL_DISK}")
def test_a_full_disk_gives_one_line(run, command):
    with FULL_DISK.open("w") as output:
        ended = run(command, output)
    assert "No space left on device" in ended.stderr
    assert len(ended.stderr.splitlines()) == 1
    assert ended.returncode == 2


@pytest.mark.slow
@every_command
def test_a_closed_pipe_gives_status_141_and_no_words(run, command):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "w") as output:
        ended = run(command, output)
    assert ended.stderr == ""
    assert ended.returncode == 141


def test_a_closed_pipe_on_windows_gives_the_same(tmp_path, capsys, monkeypatch):
    class ClosedPipe(io.TextIOWrapper):
        write = Mock(side_effect=OSError(errno.EINVAL, "Invalid argument"))

    with ClosedPipe((tmp_path / "pipe").open("wb")) as pipe, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", pipe)
        assert main(["levels"]) == 141
    assert capsys.readouterr().err == ""


def test_a_files_error_is_not_taken_for_a_closed_pipe(monkeypatch):
    error = OSError(errno.EINVAL, "Invalid argument", "what?.toml")
    monkeypatch.setattr("game.cli.levels.read_toml", Mock(side_effect=error))
    with pytest.raises(OSError, match="what"):
        main(["levels", "check", "what?.toml"])
