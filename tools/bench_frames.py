"""Times frames in a real window: the busiest wave of Meteors, and each change of scene.

Machines differ twofold, so times are in units. One unit is the median frame of a bare pygame
window that copies one full-screen picture and shows it.
"""

import os
import resource
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, replace
from multiprocessing import get_context
from pathlib import Path
from typing import TypeVar

import pygame
from pygame import Event

from game.app.window import Window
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


class TimedPlayer(Player):
    """A player for whom every step is one of the window's own frames."""

    draws_ahead = True

    def __init__(self, data_dir: Path, size: Size) -> None:
        self.frames: list[float] = []
        self.scene_changes: defaultdict[str, list[float]] = defaultdict(list)
        self._window = Window(fullscreen=False, locked=False, size=size)
        self._clock = pygame.Clock()
        super().__init__(data_dir, seed=7, size=size)

    def step(self, events: list[Event], dt: float) -> None:
        self.now += dt
        scene = self.scene
        began = time.perf_counter()
        self._window.frame(self.arcade, pygame.event.get() + events, dt)
        self.frames.append(time.perf_counter() - began)
        if self.scene is not scene:
            self.scene_changes[self.screen].append(self.frames[-1])
            self.watch(_LOOK_SECONDS)

    def watch(self, seconds: float) -> None:
        """Let real time pass at the window's own pace. `wait` hurries through it."""
        end = time.perf_counter() + seconds
        self._clock.tick()
        while time.perf_counter() < end:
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
    """Answer about once a second, and miss one in eight."""
    with _playing(size) as player:
        player.type("4")
        player.enter("Jo")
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


def _scene_changes(size: Size) -> dict[str, list[float]]:
    with _playing(size) as player:
        for _screen in childrens_tour(player, "Jo"):
            pass
        return dict(player.scene_changes)


def _alone(measure: Callable[[Size], Measured], size: Size) -> Measured:
    """Measure in a new process, so that nothing is left in a cache or in memory."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(measure, size).result()


def main() -> None:
    with virtual_screen("1920x1080") as screen:
        os.environ["DISPLAY"] = screen.environment["DISPLAY"]
        unit = _alone(_unit, _LARGE)
        wave = _alone(_busiest_wave, _LARGE)
        usual = _alone(_busiest_wave, _USUAL)
        by_scene = _alone(_scene_changes, _LARGE)
    frames = [each / unit for each in wave.frames]
    changes = [each / unit for times in by_scene.values() for each in times]
    rows = {
        "One unit, at 1920×1080": f"{1000 * unit:.2f} ms",
        "Busiest wave: frames a second": f"{wave.frames_a_second:.0f}",
        "Median frame": f"{statistics.median(frames):.1f} units",
        "Frames under 2 units": f"{sum(each < 2 for each in frames) / len(frames):.1%}",
        "Slowest frame": f"{max(frames):.1f} units",
        "Keys that missed the next frame": wave.late_keys,
        f"Change of scene, median of {len(changes)}": f"{statistics.median(changes):.1f} units",
        "Slowest change of scene": f"{max(changes):.0f} units",
        "CPU in play, of one core, at 1920×1080": f"{wave.cpu:.0%}",
        "CPU in play at 1280×720": f"{usual.cpu:.0%}",
        "Peak memory in play at 1280×720": f"{usual.megabytes:.0f} MB",
    }
    print("| | |")
    print("|---|--:|")
    for name, value in rows.items():
        print(f"| {name} | {value} |")
    medians = {name: statistics.median(times) / unit for name, times in by_scene.items()}
    slowest = sorted(medians, key=medians.__getitem__, reverse=True)[:8]
    print("\nSlowest to open:", ", ".join(f"{name} {medians[name]:.0f}" for name in slowest))


if __name__ == "__main__":
    main()
