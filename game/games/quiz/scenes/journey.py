"""The journey behind the sums: the stars, the rocket, and the Baron or the planet ahead."""

from game.games.quiz.scenes.places import AHEAD, ROCKET
from game.learning.star_map import STARS_TO_MOVE_ON
from game.rules.quiz import QuizGame
from game.stage.costume import draw_rocket
from game.stage.scene import Scene
from game.stage.space import Stars, draw_baron
from game.ui.canvas import Canvas
from game.ui.motion import ease, hop, mix, wobble
from game.ui.viewport import Point


class Journey:
    """All that moves when the rocket surges forward, as it does at each burst."""

    def __init__(self, scene: Scene, game: QuizGame, planet: str, has_the_baron: bool) -> None:
        self._scene = scene
        self._motion = scene.motion
        self._game = game
        self._planet = planet
        self._has_the_baron = has_the_baron
        self._stars = Stars(scene.motion, scene.state.decoration)
        self._surge = scene.motion.effect(0)

    def surge(self) -> None:
        self._surge = self._motion.effect(1)

    def update(self, dt: float) -> None:
        if not self._motion.resting:
            speed = 0.6 + 6 * hop(self._surge.progress)
            self._stars.update(dt * speed)

    def draw(self, canvas: Canvas, has_room_ahead: bool) -> None:
        self._stars.draw(canvas)
        if self._has_the_baron and has_room_ahead:
            self._draw_baron(canvas)
        lunge = 70 * hop(self._surge.progress)
        place = ROCKET.move(60 + lunge, 6 * self._motion.sway(2)).center
        mood = "" if self._surge.done else "cheer"
        draw_rocket(canvas, self._scene, place, 1.1, mood)

    def draw_planet(self, canvas: Canvas, centre: Point) -> None:
        """Bring the planet in from the right, with the last surge."""
        x, y = centre
        nearness = ease(self._surge.part(0.2, 1))
        canvas.icon(self._planet, (mix(1600, x, nearness), y), 420)

    def _draw_baron(self, canvas: Canvas) -> None:
        hit = self._surge.progress
        is_beaten = self._game.over and self._game.stars >= STARS_TO_MOVE_ON
        fled = 600 * hit**2 if is_beaten else 0
        x = AHEAD.right - 100 + 16 * wobble(hit) + fled
        y = AHEAD.centery + 90 + 12 * self._motion.sway(2.6) - fled / 2
        draw_baron(canvas, (x, y), "smug" if self._surge.done else "shocked", 0.7)
