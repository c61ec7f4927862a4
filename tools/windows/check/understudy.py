"""A second game, run from the source, that is given the same keys and clicks as the exe.

The exe shows only pixels. Its understudy has the same seed and a copy of the same folders, so it
knows the answers, where each button is, and what the exe ought to be showing. A trial can then
wait for some words to appear, however slow the PC is.
"""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pygame

from game.system.language import ENGLISH, use_language
from game.system.settings import Settings, load_settings
from game.ui.viewport import Point
from tools.player import Player
from tools.windows.check.lab_pc import LabPC
from tools.windows.check.likeness import is_shown
from tools.windows.check.screen import Screen, wait_for
from tools.windows.check.winning import SEED, SEED_FLAG

_X_KEYS = {pygame.K_RETURN: "Return", pygame.K_ESCAPE: "Escape", pygame.K_RIGHT: "Right"}
_BOX_SIDE = 30
_BOX_FROM_THE_LEFT = 32


class Understudy(Player):
    """A `Player` whose every key and click also goes to the window on a real screen."""

    def __init__(self, screen: Screen, data_dir: Path, settings: Settings) -> None:
        self._screen = screen
        super().__init__(data_dir, SEED, screen.look().size, settings)

    def press(self, key: int, mod: int = 0, text: str = "", scancode: int = 0) -> None:
        if text:
            self._screen.type(text, pause=False)
        else:
            self._screen.press(_X_KEYS[key])
        super().press(key, mod, text, scancode)
        self.settle()

    def click_at(self, point: Point, pause: float = 0.7) -> None:
        self._screen.click(self.viewport.to_pixels(point))
        super().click_at(point, pause)
        self.settle()

    def click(self, label: str, pause: float = 0.7) -> None:
        """Wait for a button to appear, if it has words on it, and then click it."""
        self.wait(pause)
        if label in self.reads().splitlines():
            self.see(label)
        super().click(label, 0)

    def see(self, words: str) -> None:
        """Wait until the exe shows these words, as they are drawn here. They must keep still."""
        self.wait(0)
        shown = self.reads()
        places = [each.stamp.rect for each in self.arcade.canvas.captions if each.text == words]
        assert places, f"the understudy has no {words!r} in {self.screen}: {shown}"
        self._see_area(places[0], repr(words))

    def see_box(self, label: str) -> None:
        """Wait until a check box is ticked, or is empty, as it is here."""
        area = self.button(label).area
        side = self.viewport.length(_BOX_SIDE)
        box = pygame.Rect(0, 0, side, side)
        box.center = self.viewport.to_pixels((area.left + _BOX_FROM_THE_LEFT, area.centery))
        self._see_area(box, f"the box beside {label!r}")

    def _see_area(self, pixels: pygame.Rect, name: str) -> None:
        expected = self.picture()
        wait_for(name, lambda: is_shown(expected, pixels, self._screen.look()))


@contextmanager
def understudied(pc: LabPC, *arguments: str, language: str = ENGLISH) -> Iterator[Understudy]:
    """Open the game, and its understudy at the title. `arguments` are for the exe alone."""
    with tempfile.TemporaryDirectory() as scratch:
        class_dir = shutil.copytree(pc.class_folder, Path(scratch, "class"))
        data_dir = Path(scratch, "data")
        if pc.data_folder:
            shutil.copytree(pc.data_folder, data_dir)
        settings = replace(load_settings(data_dir)[0], class_dir=class_dir, language=language)
        with pc.window("Number Arcade.exe", *arguments, *SEED_FLAG, "--lang", language):
            use_language(language)
            player = Understudy(pc.screen, data_dir, settings)
            try:
                yield player
            finally:
                player.close()
                use_language(ENGLISH)
