"""Keeps the stack of scenes, and passes input, time and drawing to them."""

from collections.abc import Callable, Mapping

from game.scenes.routes import Home, Pop, Push, Quit, Replace, Request, Route
from game.scenes.scene import Scene
from game.state import State
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key, Press, Typed

SceneTable = Mapping[Route, Callable[[State], Scene]]


class SceneManager:
    """Builds a fresh scene for each request. It has finished when no scene is left."""

    def __init__(self, state: State, table: SceneTable, home: Route) -> None:
        self._state, self._table, self._home = state, table, home
        self._stack: list[tuple[Route, Scene]] = []
        self._open(home)

    @property
    def running(self) -> bool:
        return bool(self._stack)

    @property
    def route(self) -> Route:
        return self._stack[-1][0]

    @property
    def scene(self) -> Scene:
        return self._stack[-1][1]

    def handle(self, given: Input) -> None:
        if isinstance(given, Press | Typed) or (isinstance(given, Key) and not given.repeated):
            # What an animation was leading up to happens now, and the input comes after it.
            self.scene.motion.cut_short()
            self.update(0)
        self.scene.motion.wake()
        self.scene.handle(given)
        self._follow_request()

    def update(self, dt: float) -> None:
        self.scene.update(dt)
        self._follow_request()

    def draw(self, canvas: Canvas) -> None:
        scenes = [scene for _, scene in self._stack]
        base = max(index for index, scene in enumerate(scenes) if scene.backdrop)
        for scene in scenes[base:]:
            if scene.backdrop:
                canvas.backdrop(scene.backdrop)
            else:
                canvas.dim()
            scene.draw(canvas)
            scene.form.draw(canvas)
            scene.draw_on_top(canvas)
        canvas.pictures.expect(scenes[base].coming)

    def navigate(self, request: Request) -> None:
        match request:
            case Push(route):
                self._open(route)
            case Replace(route):
                self._close()
                self._open(route)
            case Pop():
                self._close()
                self.scene.motion.wake()
                self.scene.on_return()
            case Home() | Quit():
                while self._stack:
                    self._close()
                if isinstance(request, Home):
                    self._open(self._home)

    def _follow_request(self) -> None:
        request, self.scene.request = self.scene.request, None
        if request:
            self.navigate(request)

    def _open(self, route: Route) -> None:
        self._stack.append((route, self._table[route](self._state)))

    def _close(self) -> None:
        self._stack.pop()[1].on_close()
