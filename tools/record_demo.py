"""Records the README's animation from real play: `python -m tools.record_demo`."""

import tempfile
from pathlib import Path

import pygame
from PIL import Image

from game.levels.sums import QUIZ_LEVELS
from game.rules import GameName
from game.rules.guess import middle
from tools.player import Player, open_hidden_display
from tools.tour import fights
from tools.tour.meteors import fly_to_a_pick, fly_to_wave, pick, shoot

_FILE = Path("docs/pictures/play.gif")
_SECONDS_A_FRAME = 0.1


class Actor(Player):
    """A player who is filmed. Only what happens during `film` is recorded."""

    def __init__(self, data_dir: Path) -> None:
        super().__init__(data_dir, seed=10, size=(640, 360))
        self.frames: list[Image.Image] = []

    def film(self, seconds: float) -> None:
        for _frame in range(round(seconds / _SECONDS_A_FRAME)):
            self.wait(_SECONDS_A_FRAME)
            pixels = pygame.image.tobytes(self.picture(), "RGB")
            self.frames.append(Image.frombytes("RGB", self.viewport.size, pixels))

    def answer(self, text: object, seconds: float) -> None:
        self.type(text)
        self.film(0.3)
        self.enter()
        self.film(seconds)

    def cut_to(self, cabinet: str) -> None:
        self.go_to_the_title()
        self.type(cabinet)
        self.enter("" if self.state.player else "Jo")


def _act(actor: Actor) -> None:
    actor.film(1.2)
    actor.state.library.named_sums[GameName.METEORS] = QUIZ_LEVELS.find("mixed-tables")
    actor.cut_to("4")
    fly_to_a_pick(actor)
    actor.film(1.6)
    pick(actor)
    flight = fly_to_wave(actor, 5)
    for _shot in range(3):
        actor.film(0.4)
        actor.answer(flight.meteors[0].question.answer, 0.4)
    while actor.screen != "Fight":
        shoot(actor)
    actor.wait(1)
    for _hit in range(2):
        actor.film(0.5)
        fights.hit(actor)
        actor.film(0.7)

    actor.go_to_the_title()
    actor.click("My pals")
    actor.film(1.6)
    actor.go_to_the_title()
    actor.click("Star map")
    for _planet in range(2):
        actor.press(pygame.K_RIGHT)
        actor.film(0.55)

    actor.cut_to("1")
    actor.click("Dive!")
    guess = actor.game
    for _ping in range(3):
        actor.answer(middle(guess.low, guess.high), 0.7)

    actor.cut_to("2")
    castle = actor.game
    actor.answer(3, 0.4)
    secret = castle.room.secret
    actor.answer(secret, 1.3)
    for door in (1, 2):
        actor.read_on()
        actor.enter(door)
        actor.enter(castle.room.secret)
    actor.read_on()
    actor.answer(4, 0.5)
    actor.type("2")
    actor.film(2)

    actor.cut_to("3")
    quiz = actor.game
    actor.film(0.6)
    actor.answer(quiz.fact.answer, 1)
    actor.answer(quiz.fact.answer + 1, 2.4)


def main() -> None:
    window = open_hidden_display()
    with tempfile.TemporaryDirectory() as home:
        actor = Actor(Path(home))
        _act(actor)
        actor.close()
    window.destroy()
    # With one palette for all frames, the parts that stand still take no room in the file.
    samples = actor.frames[::12]
    width, height = actor.viewport.size
    pixels = b"".join(sample.tobytes() for sample in samples)
    strip = Image.frombytes("RGB", (width, height * len(samples)), pixels)
    palette = strip.quantize(255, kmeans=2)
    first, *rest = (
        frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in actor.frames
    )
    first.save(_FILE, save_all=True, append_images=rest, duration=1000 * _SECONDS_A_FRAME, loop=0)
    print(f"{_FILE}: {_FILE.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
