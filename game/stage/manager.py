"""Keeps the stack of scenes, and passes input, time and drawing to them."""

from collections.abc import Callable

from game.stage.scene import Home, Pop, Push, Quit, Replace, Request, Scene
from game.state import State
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key, Press, Typed


class SceneManager:
    """It has finished when no scene is left."""

    def __init__(self, state: State, first_scene: Callable[[], Scene]) -> None:
        self._state, self._first_scene = state, first_scene
        self._stack = [first_scene()]
        self._away = False

    @property
    def running(self) -> bool:
        return bool(self._stack)

    @property
    def scene(self) -> Scene:
        return self._stack[-1]

    def handle(self, event: Input) -> None:
        if isinstance(event, Press | Typed) or (isinstance(event, Key) and not event.repeated):
            self.set_away(False)
            # What an animation was leading up to happens now, and the input comes after it.
            self.scene.motion.cut_short()
            self.update(0)
        self.scene.motion.wake()
        self.scene.handle(event)
        self._settle()

    def update(self, dt: float) -> None:
        self.scene.update(dt)
        self._settle()

    def set_away(self, away: bool) -> None:
        """Say whether the player is in another window."""
        self._away = away
        if away:
            self.scene.on_away()
        self._settle()

    def draw(self, canvas: Canvas) -> None:
        base = max(index for index, scene in enumerate(self._stack) if scene.backdrop)
        for scene in self._stack[base:]:
            if scene.backdrop:
                canvas.backdrop(scene.backdrop)
            else:
                canvas.dim()
            scene.draw(canvas)
            scene.form.draw(canvas)
            scene.draw_on_top(canvas)
        self.scene.typed_choice.draw(canvas)
        canvas.pictures.preload(self._stack[base].preload)

    def navigate(self, request: Request) -> None:
        match request:
            case Push(scene):
                self._stack.append(scene)
            case Replace(scene):
                self._stack.pop().on_close()
                self._stack.append(scene)
            case Pop():
                self._stack.pop().on_close()
                self.scene.motion.wake()
                self.scene.on_return()
            case Home() | Quit():
                self._state.give_up()
                while self._stack:
                    self._stack.pop().on_close()
                if isinstance(request, Home):
                    self._stack.append(self._first_scene())

    def _settle(self) -> None:
        """Save a game that has ended, change scene if asked, and stop or start the clock."""
        self._state.save_finished_game()
        while self.running and (request := self.scene.request):
            self.scene.request = None
            self.navigate(request)
        in_dialog = self.running and self.scene.backdrop is None
        if self._away or in_dialog:
            self._state.play_time.stop()
        else:
            self._state.play_time.resume()
