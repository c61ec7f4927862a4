"""The sea that a number is hidden in. It shows only what the replies have told."""

from game.games.guess.scenes.number_line import draw_cursor, draw_flags, draw_line
from game.games.guess.scenes.places import DEPTHS, Depths
from game.games.guess.scenes.submarine import ECHO_SHARE, PING_SECONDS, Submarine
from game.games.guess.scenes.view import View
from game.games.guess.scenes.water import SHALLOW_LIFE, draw_dark, draw_sea_life
from game.rules.guess import GuessGame, Reply, middle
from game.rules.sides import Side
from game.stage.scene import Scene
from game.ui.canvas import Canvas
from game.ui.layout import around
from game.ui.motion import Glide, pop
from game.ui.theme import WHITE

_DARKENING_SECONDS = 0.4
_NEAR_THE_TIP = 24


class Sea:
    """The picture of one game: the number line, the lit water and the submarine."""

    def __init__(
        self,
        scene: Scene,
        game: GuessGame,
        robot: bool = False,
        depths: Depths = DEPTHS,
        side: Side = Side.LEFT,
    ) -> None:
        motion = scene.motion
        self._motion = motion
        self.game = game
        self.view = View(motion, game, depths)
        self.submarine = Submarine(scene, self.view, middle(game.low, game.high), robot, side)
        self.life = SHALLOW_LIFE
        self.aim: int | None = None
        """The number that the next ping would try."""
        self._light_from = Glide(motion, game.low, plays_on=True)
        self._light_to = Glide(motion, game.high + 1, plays_on=True)

    def aim_at(self, number: int | None) -> None:
        """Send the submarine to a number. It goes no farther than the ends of the range."""
        lowest = self.game.settings.minimum
        highest = self.game.settings.maximum
        if number is not None:
            self.submarine.go_to(max(lowest, min(number, highest)))
        self.aim = number if number == self.submarine.number else None

    def number_at(self, x: float) -> int:
        """Return the number that a click means. Near the tip's bulb, it means the tip."""
        tip = self.game.tip
        if tip is not None and abs(x - self.view.x(tip + 0.5)) < _NEAR_THE_TIP:
            return tip
        return self.view.number_at(x)

    def ping(self, reply: Reply) -> None:
        """Catch up with the game after a guess."""
        self.aim = None
        self.submarine.ping(reply)
        self._move_light()
        self.view.zoom_if_needed(self.game)

    def widen(self, game: GuessGame) -> None:
        """Go on to another game, zooming out so that it is seen to be wider."""
        self.game = game
        self._move_light()
        self.view.show(game.low, game.high + 1)

    def _move_light(self) -> None:
        echo_seconds = ECHO_SHARE * PING_SECONDS
        self._light_from.to(self.game.low, _DARKENING_SECONDS, after=echo_seconds)
        self._light_to.to(self.game.high + 1, _DARKENING_SECONDS, after=echo_seconds)

    def draw(self, canvas: Canvas) -> None:
        game = self.game
        view = self.view
        flags = view.depths.flags
        line = view.depths.line
        window = canvas.viewport.visible
        left = view.x(self._light_from.value)
        right = view.x(self._light_to.value)
        draw_sea_life(canvas, self._motion, self.life)
        if self._light_from.value > game.settings.minimum:
            draw_dark(canvas, window.left, left)
        if self._light_to.value < game.settings.maximum + 1:
            draw_dark(canvas, right, window.right)
        draw_line(canvas, view, game, left, right)
        self.submarine.draw(canvas)
        echo = self.submarine.pinged.part(ECHO_SHARE, 0.7)
        x = self.submarine.centre[0]
        if game.won:
            canvas.sprite("sea/pearl", (x, flags.bottom - 30), 1.6, zoom=pop(echo))
        else:
            draw_flags(canvas, view, game)
        if game.tip is not None:
            spot = view.x(game.tip + 0.5), flags.bottom - 42 + 5 * self._motion.sway(1.2)
            canvas.sprite("icons/bulb", spot, zoom=pop(echo))
        if self.aim is None:
            canvas.box(around((x, line.centery), 16, line.height + 10), WHITE, radius=8, outline=4)
        else:
            canvas.sprite("sea/sonar", (x, flags.centery - 10), opacity=0.35)
            draw_cursor(canvas, view, x, self.aim)
