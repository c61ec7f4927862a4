"""Renders every screen to PNG: `python -m tools.screenshots [--size 800x600] [--lang fr]`."""

import argparse
import tempfile
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import pygame

from game.system.language import ENGLISH, languages, use_language
from game.system.settings import Settings
from tools.player import Player, open_hidden_display
from tools.tour import childrens_tour
from tools.tour.care import childs_tour
from tools.tour.teacher import teachers_tour


def every_screen(
    home: Path, size: tuple[int, int], name: str, language: str
) -> Iterator[tuple[str, Player]]:
    """A teacher sets up a class, and then a child plays in it. All animation has ended."""
    yield from teachers_screens(home, size, language)
    yield from childrens_screens(home, size, name, language)


def teachers_screens(
    home: Path, size: tuple[int, int], language: str = ENGLISH
) -> Iterator[tuple[str, Player]]:
    teacher = Player(home, size=size, settings=Settings(language=language), teacher=True)
    for screen in teachers_tour(teacher):
        yield screen, teacher
    teacher.close()


def childrens_screens(
    home: Path, size: tuple[int, int], name: str, language: str
) -> Iterator[tuple[str, Player]]:
    """Play in the class that `teachers_screens` has left in `home`."""
    use_language(language)
    child = Player(
        home, seed=7, size=size, settings=Settings(home / "Shared" / "Class 2B", language)
    )
    for screen in chain(childrens_tour(child, name), childs_tour(child)):
        child.wait(0.7)
        child.scene.motion.cut_short()
        yield screen, child
    child.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("build/screens"))
    parser.add_argument("--size", default="1280x720")
    parser.add_argument("--lang", choices=languages(), default="en")
    parser.add_argument("--name", default="Jo")
    options = parser.parse_args()
    width, height = map(int, options.size.split("x"))
    options.out.mkdir(parents=True, exist_ok=True)
    window = open_hidden_display()
    with tempfile.TemporaryDirectory() as home:
        for screen, player in every_screen(Path(home), (width, height), options.name, options.lang):
            pygame.image.save(player.picture(), options.out / f"{screen}.png")
    window.destroy()
    print(f"The pictures are in {options.out}")


if __name__ == "__main__":
    main()
