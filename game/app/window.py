"""The real window, and the loop that paces it."""

import os
import signal
import sys
from collections.abc import Callable
from functools import partial

import pygame
from pygame import Event, Surface

from game.app.arcade import Arcade
from game.app.safety_net import SafetyNet
from game.app.warm_up import import_the_screens
from game.stage.scene import Push, Scene
from game.state import State
from game.system.error_log import log_bug
from game.system.errors import NoDisplayError
from game.system.jobs import Jobs
from game.system.resources import resource
from game.ui.canvas import Canvas
from game.ui.sprites import Sprites
from game.ui.viewport import STAGE_HEIGHT, STAGE_WIDTH, Viewport

_SDL_SETTINGS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_IME_SHOW_UI": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
}
_STILL_FPS = 30
_HIDDEN_FPS = 4
_MOVING_SECONDS = 0.25  # For this long after a change, another is expected.
_STILL_AFTER_SECONDS = 1
_STILL_LOOK_SECONDS = 0.12  # How often a still screen is checked for changes.
_FIRST_PICTURE_SECONDS = 2
_RESIZE_SETTLES_SECONDS = 0.15
_SHARE_OF_A_LARGE_SCREEN = 2 / 3
_UNSEEN_DRIVERS = ("offscreen", "dummy")


def run(
    state: State,
    fullscreen: bool,
    first_scene: Callable[[], Scene],
    on_top: Callable[[], Scene] | None = None,
) -> None:
    """Open the window, and play until it is closed. `on_top` skips the first scene at the start."""
    # SDL would turn this into a click on the close button, which a kiosk ignores.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    window = Window(fullscreen, locked=state.settings.kiosk)
    # The art has jobs of its own, so that no save waits for a picture.
    art_jobs = Jobs(partial(log_bug, state.data_dir), keep_threads=True)
    arcade = Arcade(state, Canvas(resource("assets", "art"), art_jobs), first_scene)
    if on_top:
        arcade.scenes.navigate(Push(on_top()))
    net = SafetyNet(arcade)
    clock = pygame.Clock()
    dt = 0.0
    try:
        with net:  # Threads paint the first backdrop and sprites, while this draws the rest.
            window.draw_unseen(arcade)
            art_jobs.wait(_FIRST_PICTURE_SECONDS)
            window.frame(arcade, [], dt)
        art_jobs.run("code", import_the_screens)
        # The main loop. Each time round is one frame.
        while arcade.scenes.running:
            with net:
                events = pygame.event.get()  # All that the player has done since the last frame.
                window.frame(arcade, events, dt)
            # `tick` sleeps until the next frame is due, and says how long this one really took.
            # Things move by that time, so the game has one speed on a slow PC and on a fast one.
            dt = clock.tick(window.frames_a_second) / 1000
    finally:
        arcade.canvas.close()
        pygame.display.quit()


class Window:
    """The window on the desktop. It draws a frame only when there may be something new to see.

    With `locked`, it stays full screen.
    """

    def __init__(self, fullscreen: bool, locked: bool, size: tuple[int, int] | None = None) -> None:
        _open_display()
        self._window = pygame.Window("Number Arcade", size or _first_size(), resizable=True)
        self._window.minimum_size = (STAGE_WIDTH // 2, STAGE_HEIGHT // 2)
        self._locked = locked
        self._fullscreen = False
        if fullscreen or locked:
            self._toggle_fullscreen()
        self._size = self._window.get_surface().size
        self._window.set_icon(Sprites(resource("assets", "art")).load("app-icon", 0.25))
        self._layout = Viewport(self._size)
        """The size that scenes are drawn for. It lags behind while an edge is being dragged."""
        self._since_resize = 0.0
        self._since_change = 0.0
        self._since_draw = 0.0
        self._moving_fps = _STILL_FPS
        self._hidden = False
        self._damaged = True
        """The window has lost its picture, so all of it must be painted again."""
        pygame.key.start_text_input()

    @property
    def frames_a_second(self) -> int:
        if self._hidden:
            return _HIDDEN_FPS
        if self._since_change < _MOVING_SECONDS:
            return self._moving_fps
        return min(self._moving_fps, _STILL_FPS)

    def draw_unseen(self, arcade: Arcade) -> None:
        """Draw a frame without showing it, which gets its pictures ready."""
        arcade.draw(self._layout)

    def frame(self, arcade: Arcade, events: list[Event], dt: float) -> None:
        """Do one frame's work: let time pass, take the input, and show the result."""
        for event in events:
            self._notice(event)
        surface = self._window.get_surface()
        arcade.step(events, dt, Viewport(surface.size))
        if not arcade.scenes.running or self._hidden:
            return
        self._moving_fps = arcade.scenes.scene.frames_a_second
        self._follow_resize(surface, dt)
        self._since_change += dt
        self._since_draw += dt
        # A lab leaves the game open all day, so a screen that has come to rest is seldom drawn.
        is_still = self._since_change > _STILL_AFTER_SECONDS and not events and not self._damaged
        if not is_still or self._since_draw >= _STILL_LOOK_SECONDS:
            with arcade.canvas.undisturbed():
                self._show(arcade, surface)

    def _follow_resize(self, surface: Surface, dt: float) -> None:
        self._since_resize += dt
        if surface.size != self._size:
            self._size = surface.size
            self._since_resize = 0
            self._damaged = True
        if self._layout.size != self._size and self._since_resize >= _RESIZE_SETTLES_SECONDS:
            self._layout = Viewport(self._size)
            self._damaged = True

    def _show(self, arcade: Arcade, surface: Surface) -> None:
        self._since_draw = 0
        arcade.draw(self._layout)
        if self._paint(arcade.canvas, surface):
            # The picture was painted out of sight. This shows it all at once, with no flicker.
            self._window.flip()
            self._since_change = 0
            self._damaged = False

    def _paint(self, canvas: Canvas, surface: Surface) -> bool:
        """Paint the frame, and tell whether any pixel changed."""
        if self._layout.size == surface.size:
            return canvas.paint(surface, everything=self._damaged)
        if self._damaged:
            # While an edge is being dragged, scaling is far cheaper than drawing all anew.
            stale = Surface(self._layout.size, 0, surface)
            canvas.paint(stale, everything=True)
            pygame.transform.scale(stale, surface.size, surface)
        return self._damaged

    def _notice(self, event: Event) -> None:
        match event.type:
            case pygame.KEYDOWN if event.key == pygame.K_F11 and not self._locked:
                self._toggle_fullscreen()
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self._hidden = True
            case pygame.WINDOWRESTORED | pygame.WINDOWSHOWN | pygame.WINDOWMAXIMIZED:
                self._hidden = False
                self._damaged = True
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self._damaged = True

    def _toggle_fullscreen(self) -> None:
        self._fullscreen = not self._fullscreen
        if self._fullscreen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()


def _open_display() -> None:
    for name, value in _SDL_SETTINGS.items():
        os.environ.setdefault(name, value)
    try:
        pygame.display.init()  # Not pygame.init(): many lab PCs have no sound device.
    except pygame.error as error:
        raise NoDisplayError(str(error)) from error
    driver = pygame.display.get_driver()
    # With no screen, SDL falls back on a window that nobody could see or close.
    if driver in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplayError("no screen was found")
    # With no GPU, OpenGL costs four times the memory. Windows avoids it by itself, and on
    # Wayland and macOS SDL has no other way to show a picture.
    if driver == "x11":
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def _first_size() -> tuple[int, int]:
    """Return the stage's size, more on a large screen, or less to leave room for the task bar."""
    width, height = pygame.display.get_desktop_sizes()[0]
    if width >= STAGE_WIDTH and height >= STAGE_HEIGHT + 80:
        scale = max(1, Viewport((width, height)).scale * _SHARE_OF_A_LARGE_SCREEN)
    else:
        scale = min((width - 20) / STAGE_WIDTH, (height - 80) / STAGE_HEIGHT)
    return round(STAGE_WIDTH * scale), round(STAGE_HEIGHT * scale)
