"""Times every frame of a tour of the children's screens, in a real 1080p window."""

import os
import statistics
import tempfile
import time
from pathlib import Path

import pygame
from pygame import Event

from game.app.window import Window
from tools.player import Player
from tools.tour import childrens_tour
from tools.virtual_screen import virtual_screen

_SIZE = (1920, 1080)
_SECONDS_A_KEY = 0.1  # Far quicker than a child, whose frames would mostly have nothing new.
_QUARTER_OF_A_FRAME = 1000 / 60 / 4


class TimedPlayer(Player):
    """Plays through the window's own frame, at its own pace."""

    draws_ahead = True

    def __init__(self, data_dir: Path, window: Window) -> None:
        self.milliseconds: list[float] = []
        self.scene_changes: list[float] = []
        self.moving_gaps: list[int] = []
        self._window, self._clock = window, pygame.Clock()
        super().__init__(data_dir, seed=7, size=_SIZE)

    def wait(self, seconds: float) -> None:
        self.step([], seconds)

    def step(self, events: list[Event], dt: float) -> None:
        self._frame(events)
        end = self.now + (_SECONDS_A_KEY if events else dt)
        while self.now < end:
            self._frame([])

    def _frame(self, events: list[Event]) -> None:
        pace = self._window.frames_a_second
        gap = self._clock.tick(pace)
        self.now += gap / 1000
        scene, began = self.scene, time.perf_counter()
        self._window.frame(self.arcade, pygame.event.get() + events, gap / 1000)
        self.milliseconds.append(1000 * (time.perf_counter() - began))
        if self.scene is not scene:
            self.scene_changes.append(self.milliseconds[-1])
        if pace == 60:
            self.moving_gaps.append(gap)


def main() -> None:
    with virtual_screen("1920x1080") as screen, tempfile.TemporaryDirectory() as home:
        os.environ["DISPLAY"] = screen.environment["DISPLAY"]
        player = TimedPlayer(Path(home), Window(fullscreen=False, locked=False, size=_SIZE))
        player.wait(0.5)
        player.milliseconds.clear()  # The first frame is part of the start-up benchmark.
        for _screen in childrens_tour(player, "Jo"):
            player.wait(1.5)
        player.close()
        pygame.display.quit()
    times, changes = player.milliseconds, player.scene_changes
    quick = sum(each < _QUARTER_OF_A_FRAME for each in times) / len(times)
    print("| At 1920×1080 | |\n|---|--:|")
    print(f"| Frames | {len(times):,} |")
    print(
        f"| Frames a second while things move | {1000 / statistics.mean(player.moving_gaps):.0f} |"
    )
    print(f"| Median frame | {statistics.median(times):.1f} ms |")
    print(f"| 99th percentile | {statistics.quantiles(times, n=100)[-1]:.1f} ms |")
    print(f"| Frames under {_QUARTER_OF_A_FRAME:.1f} ms | {quick:.1%} |")
    print(f"| Change of scene, median | {statistics.median(changes):.0f} ms |")
    print(f"| Slowest frame | {max(times):.0f} ms |")


if __name__ == "__main__":
    main()
