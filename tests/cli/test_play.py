"""The command as a process: flags, streams, signals, and what it imports."""

import os
import signal
import subprocess
import sys

import pytest

from game.cli import main

COMMAND = [sys.executable, "-m", "game"]
TEXT_QUIZ = [*COMMAND, "play", "quiz", "--text", "--name", "Łukasz"]
PIPES = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--seed", "1e3"], "--seed: expected a whole number"),
        (["--lang", "xx"], "expected one of en, ar, de, es, fr, hi, it, pl, pt, tr, uk, zh"),
        (["play", "chess"], "invalid choice"),
        (["play", "quiz", "--name", "W" * 41], "1 to 40 characters"),
        (["play", "quiz", "--name", " "], "1 to 40 characters"),
        (["play", "quiz", "--level", "hard"], "quiz has no level 'hard'"),
        (["play", "quiz", "--with", "Omar"], "quiz is for one player; --with is for"),
        (["play", "tug", "--text"], "a game for two needs a window"),
        (["play", "tug", "--name", "Mia", "--with", "mia "], "give two players' names"),
        (["play", "tug", "--with", " "], "1 to 40 characters"),
        (["--seed", "1", "selfplay", "guess"], "put the options after 'selfplay'"),
    ],
)
def test_a_usage_error_is_one_line(capsys, arguments, message):
    assert main(arguments) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert message in line


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can have no display")
def test_with_no_display_it_names_text_mode(monkeypatch):
    for variable in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"):
        monkeypatch.delenv(variable, raising=False)
    ended = subprocess.run(COMMAND, capture_output=True, text=True, timeout=60)
    assert ended.returncode == 1
    assert "--text" in ended.stderr


@pytest.mark.slow
def test_a_console_that_cannot_print_the_name_does_not_crash(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    ended = subprocess.run(TEXT_QUIZ, input=b"\x81\xff\n", capture_output=True)
    assert ended.returncode == 0
    assert ended.stderr == b""
    assert b"Hello ?ukasz" in ended.stdout


@pytest.mark.slow
@posix_only
def test_ctrl_c_prints_no_traceback():
    def heed_ctrl_c():
        """A background job ignores Ctrl-C, and the programs that it starts would do the same."""
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(TEXT_QUIZ, **PIPES, preexec_fn=heed_ctrl_c) as process:
        while b"Question 1" not in process.stdout.readline():
            assert process.poll() is None
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130
        assert process.stderr.read() == b""


@pytest.mark.slow
@posix_only
def test_a_closed_pipe_prints_no_traceback():
    with subprocess.Popen(TEXT_QUIZ, **PIPES) as process:
        process.stdout.close()
        assert process.communicate(b"1\n" * 10)[1] == b""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        ("main(['play', 'quiz', '--text'])", {"pygame", "numpy", "chardet"}),
        ("main(['selfplay', 'guess', '--games', '100'])", {"pygame"}),
        ("import game.app.window", {"numpy", "jinja2", "openpyxl", "tqdm"}),
    ],
)
def test_large_libraries_load_only_where_they_are_used(code, unwanted):
    program = f"import sys; from game.cli import main; {code}; print(*sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", program], input="", text=True)
    loaded = set(printed.splitlines()[-1].split())
    assert "game.cli" in loaded
    assert not unwanted & loaded


def test_the_quiz_takes_a_level_or_sums_but_not_both(capsys):
    assert main(["play", "quiz", "--text", "--level", "doubles", "--sums", "times-2"]) == 2
    assert "give --level or --sums, not both" in capsys.readouterr().err
