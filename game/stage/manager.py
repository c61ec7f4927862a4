"""Keeps the stack of scenes, and passes input, time and drawing to them.

The scenes are a stack, like a pile of cards. Opening a screen puts one on top, and going back takes
it off, which uncovers the one beneath just as it was left. So no scene has to know what opened it.

Only the top scene gets input and time. That is all there is to pausing: a game under a dialog is
not given any time, so nothing in it moves.
"""

from collections.abc import Callable

from game.stage.scene import Home, Pop, Push, Quit, Replace, Request, Scene
from game.state import State
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key, Press, Touch, Typed
from game.ui.shared_keyboard import SideKey


class SceneManager:
    """The stack of open scenes. The program ends when it is empty.

    `first_scene` makes the scene at the bottom, both at the start and on each return home.
    """

    def __init__(self, state: State, first_scene: Callable[[], Scene]) -> None:
        self._state = state
        self._first_scene = first_scene
        self._stack = [first_scene()]
        self._player_is_away = False

    @property
    def running(self) -> bool:
        return bool(self._stack)

    @property
    def scene(self) -> Scene:
        """The scene on top."""
        return self._stack[-1]

    def handle(self, event: Input) -> None:
        """Give one input to the top scene."""
        if _is_a_fresh_action(event):
            self.set_away(False)
            # A quick player never waits for an animation. It jumps to its end, and an update of
            # no time lets whatever it was leading up to happen. The input comes after that.
            self.scene.motion.cut_short()
            self.update(0)
        self.scene.motion.wake()
        self.scene.handle(event)
        self._tidy_up()

    def update(self, dt: float) -> None:
        """Let `dt` seconds pass in the top scene."""
        self.scene.update(dt)
        self._tidy_up()

    def set_away(self, away: bool) -> None:
        """Say whether the player is in another window."""
        self._player_is_away = away
        if away:
            self.scene.on_away()
        self._tidy_up()

    def draw(self, canvas: Canvas) -> None:
        """Draw the scenes that can be seen, from the bottom up, as a painter would."""
        # A scene with a backdrop hides all that is under it, so drawing starts at the highest one.
        # Any above it are dialogs, and each puts what is already drawn into the shade.
        lowest = max(index for index, scene in enumerate(self._stack) if scene.backdrop)
        for scene in self._stack[lowest:]:
            if scene.backdrop:
                canvas.backdrop(scene.backdrop)
            else:
                canvas.dim()
            scene.draw(canvas)
            scene.form.draw(canvas)
            scene.draw_on_top(canvas)
        self.scene.typed_choice.draw(canvas)
        canvas.pictures.preload(self._stack[lowest].preload)

    def navigate(self, request: Request) -> None:
        """Change the stack. Nothing else does, so every scene is told when it closes."""
        match request:
            case Push(scene):
                self._stack.append(scene)
            case Replace(scene):
                self._close_the_top_scene()
                self._stack.append(scene)
            case Pop():
                was_a_guard = self.scene.is_a_guard
                self._close_the_top_scene()
                self.scene.motion.wake()
                if not was_a_guard:
                    self.scene.on_return()
            case Home():
                self._close_every_scene()
                self._stack.append(self._first_scene())
            case Quit():
                self._close_every_scene()

    def _close_the_top_scene(self) -> None:
        self._stack.pop().on_close()

    def _close_every_scene(self) -> None:
        self._state.give_up()
        while self._stack:
            self._close_the_top_scene()

    def _tidy_up(self) -> None:
        """Act on what a scene has just done. This follows every input and every update."""
        # Saving here means that no game can forget to, and that a result is kept at the moment
        # it is won, even if the window is closed before the ending is shown.
        self._state.save_finished_game()
        self._state.watch_the_game()
        self._follow_requests()
        self._post_a_guard()
        self._start_or_stop_the_clock()

    def _follow_requests(self) -> None:
        # A scene only asks for a change, so it is never closed in the middle of its own method.
        # This is a loop since the scene that comes to the top may have a request of its own.
        while self.running and (request := self.scene.request):
            self.scene.request = None
            self.navigate(request)

    def _post_a_guard(self) -> None:
        # A password is asked for here, and not where a name is given, so no way in can miss it.
        if self.running and not self.scene.is_a_guard and (guard := self._stack[0].guard()):
            self.navigate(Push(guard))

    def _start_or_stop_the_clock(self) -> None:
        # Points for speed should not run down while the player cannot be playing.
        in_a_dialog = self.running and (self.scene.backdrop is None or self.scene.is_a_guard)
        if self._player_is_away or in_a_dialog:
            self._state.play_time.stop()
        else:
            self._state.play_time.resume()


def _is_a_fresh_action(event: Input) -> bool:
    """Tell a click or a key press from a moving mouse, or from a key that is only being held."""
    if isinstance(event, Key):
        return not event.repeated
    return isinstance(event, Press | Typed | SideKey | Touch)
