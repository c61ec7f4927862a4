"""Sentences are joined by a space, except in Chinese."""

import pytest

from game.stage.terminal import Terminal
from game.ui import theme
from game.ui.typesetter import Typesetter

JOINS = pytest.mark.parametrize(
    ("sentences", "joined"),
    [
        (["不是6。", "加油！", "好吗？", "3 + 4"], "不是6。加油！好吗？3 + 4"),
        (["No.", "Again!", "Ready?", "Go"], "No. Again! Ready? Go"),
    ],
    ids=["Chinese", "English"],
)


@JOINS
def test_on_the_screen(display, sentences, joined):
    [line] = Typesetter().set(" ".join(sentences), theme.body(30), (900, 50), 1).lines
    assert line.replace("\xa0", " ") == joined


@JOINS
def test_in_the_terminal(player, capsys, sentences, joined):
    Terminal(player.state).say(*sentences)
    assert capsys.readouterr().out == f"{joined}\n"
