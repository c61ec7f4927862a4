"""Times frames in a real window: the busiest wave of Meteors, and each change of scene.

Machines differ twofold, so times are in units. One unit is the median frame of a bare pygame
window that copies one full-screen picture and shows it.
"""

import argparse
import gc
import json
import os
import resource
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, replace
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple, TypeVar

import pygame
from pygame import Event

from game.app.warm_up import import_the_screens
from game.app.window import Window
from game.cli import OBJECTS_BETWEEN_COLLECTIONS
from game.learning.ending import LAST_BARON
from game.levels.sums import QUIZ_LEVELS
from game.rules import GameName
from game.rules.meteors.waves import WAVES
from tools.player import Player
from tools.tour import childrens_tour
from tools.tour.meteors import fly_to_a_pick, fly_to_wave, pick
from tools.virtual_screen import virtual_screen

_LARGE = (1920, 1080)
_USUAL = (1280, 720)
_WAVE_SECONDS = 30
_LOOK_SECONDS = 0.6

Size = tuple[int, int]
Measured = TypeVar("Measured")


class SceneChange(NamedTuple):
    """How many seconds a scene took to show, and to show with all of its art sharp."""

    screen: str
    first_frame: float
    complete: float


class TimedPlayer(Player):
    """A player for whom every step is one of the window's own frames."""

    draws_ahead = True

    def __init__(self, data_dir: Path, size: Size) -> None:
        self.frames: list[float] = []
        self.scene_changes: list[SceneChange] = []
        self._window = Window(fullscreen=False, locked=False, size=size)
        self._clock = pygame.Clock()
        self._shown_at = 0.0
        super().__init__(data_dir, seed=7, size=size)

    def step(self, events: list[Event], dt: float) -> None:
        self.now += dt
        scene = self.scene
        began = time.perf_counter()
        self._window.frame(self.arcade, pygame.event.get() + events, dt)
        self._shown_at = time.perf_counter()
        self.frames.append(self._shown_at - began)
        if self.scene is not scene:
            screen = self.screen
            first_frame = self.frames[-1]
            self._clock.tick()
            while not self.arcade.canvas.is_complete:
                self._next_frame()
            self.scene_changes.append(SceneChange(screen, first_frame, self._shown_at - began))
            self.watch(_LOOK_SECONDS)

    def watch(self, seconds: float) -> None:
        """Let real time pass at the window's own pace. `wait` hurries through it."""
        end = time.perf_counter() + seconds
        self._clock.tick()
        while time.perf_counter() < end:
            self._next_frame()

    def _next_frame(self) -> None:
        self.step([], self._clock.tick(self._window.frames_a_second) / 1000)


@dataclass
class WaveFigures:
    """What was measured during the busiest wave."""

    frames: list[float]
    frames_a_second: float
    late_keys: int
    cpu: float
    megabytes: float


@contextmanager
def _playing(size: Size) -> Iterator[TimedPlayer]:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)  # These two are as the game has them.
    import_the_screens()
    with tempfile.TemporaryDirectory() as home:
        player = TimedPlayer(Path(home), size)
        player.watch(_LOOK_SECONDS)
        yield player
        player.close()
        player.arcade.canvas.close()


def _unit(size: Size) -> float:
    """Return the median frame of a bare pygame window, in seconds."""
    os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"  # As the game has it on X11.
    pygame.display.init()
    window = pygame.Window(size=size)
    clock = pygame.Clock()
    frames = []
    picture = window.get_surface().copy()
    for _frame in range(300):
        clock.tick(60)
        began = time.perf_counter()
        pygame.event.get()
        window.get_surface().blit(picture, (0, 0))
        window.flip()
        frames.append(time.perf_counter() - began)
    return statistics.median(frames)


def _busiest_wave(size: Size) -> WaveFigures:
    """Fly the last wave of the last Baron. Answer about once a second, and miss one in eight."""
    with _playing(size) as player:
        player.state.library.named_sums[GameName.METEORS] = QUIZ_LEVELS.find(LAST_BARON)
        player.type("4")
        player.enter("Jo")
        assert player.game.flight.course.lap == WAVES
        fly_to_wave(player, len(WAVES) - 1, seconds=1)
        game = fly_to_a_pick(player, seconds=1)
        game.settings = replace(game.settings, wave_sums=10 * _WAVE_SECONDS)
        pick(player)
        player.frames.clear()
        began = time.perf_counter()
        cpu_before = time.process_time()
        shots = 0
        late_keys = 0
        while (seconds := time.perf_counter() - began) < _WAVE_SECONDS:
            player.watch(0.6)
            shots += 1
            number = str(game.meteors[0].question.answer if shots % 8 else 999)
            for count, digit in enumerate(number, 1):
                before = _times_shown(player, number[:count])
                player.type(digit)
                if _times_shown(player, number[:count]) <= before:
                    late_keys += 1
                player.watch(0.15)
            player.enter()
        assert game.wave is WAVES[-1]
        assert not game.over
        return WaveFigures(
            player.frames,
            len(player.frames) / seconds,
            late_keys,
            (time.process_time() - cpu_before) / seconds,
            resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024,
        )


def _times_shown(player: Player, text: str) -> int:
    return sum(caption.text == text for caption in player.arcade.canvas.captions)


def _scene_changes(size: Size) -> list[SceneChange]:
    with _playing(size) as player:
        for _screen in childrens_tour(player, "Jo"):
            pass
        return player.scene_changes


def _alone(measure: Callable[[Size], Measured], size: Size) -> Measured:
    """Measure in a new process, so that nothing is left in a cache or in memory."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(measure, size).result()


def _measure() -> dict[str, float | str]:
    with virtual_screen("1920x1080") as screen:
        os.environ["DISPLAY"] = screen.environment["DISPLAY"]
        unit = _alone(_unit, _LARGE)
        wave = _alone(_busiest_wave, _LARGE)
        usual = _alone(_busiest_wave, _USUAL)
        changes = _alone(_scene_changes, _LARGE)
    frames = [each / unit for each in wave.frames]
    slowest = max(changes, key=lambda change: change.first_frame)
    first_frames = [change.first_frame / unit for change in changes]
    completions = [1000 * change.complete for change in changes]
    return {
        "unit_ms": 1000 * unit,
        "frames_a_second": wave.frames_a_second,
        "median_frame_units": statistics.median(frames),
        "p99_frame_units": statistics.quantiles(frames, n=100)[-1],
        "slowest_frame_units": max(frames),
        "late_keys": wave.late_keys,
        "scene_changes": len(changes),
        "median_scene_units": statistics.median(first_frames),
        "slowest_scene_units": max(first_frames),
        "slowest_scene": slowest.screen,
        "median_scene_complete_ms": statistics.median(completions),
        "slowest_scene_complete_ms": max(completions),
        "cpu_percent_1080p": 100 * wave.cpu,
        "cpu_percent_720p": 100 * usual.cpu,
        "peak_mb_720p": usual.megabytes,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true", help="print JSON, and not a table")
    options = parser.parse_args()
    figures = {
        name: round(value, 2) if isinstance(value, float) else value
        for name, value in _measure().items()
    }
    if options.json:
        print(json.dumps(figures))
    else:
        for name, value in figures.items():
            print(f"{name:28}{value:>12}")


if __name__ == "__main__":
    main()
