"""The fox and the Baron, who face each other across the throne room."""

from game.rules.duel import Winner
from game.stage.parts import draw_fox
from game.stage.scene import Scene
from game.ui.canvas import Canvas
from game.ui.motion import hop
from game.ui.viewport import Area

_FOX_POSES = {
    None: "idle",
    Winner.PLAYER: "cheer",
    Winner.BOSS: "shrug",
    Winner.NOBODY: "think",
}
_BOSS_MOODS = {
    None: "smug",
    Winner.PLAYER: "shocked",
    Winner.BOSS: "laugh",
    Winner.NOBODY: "cross",
}


class Duellists:
    """The two of them. Their faces show who had the better of the last throw or sum."""

    def __init__(self, scene: Scene, fox_area: Area, throne: Area) -> None:
        self._scene = scene
        self._fox_area = fox_area
        self._throne = throne
        self._winner: Winner | None = None
        self.reaction = scene.motion.effect(0)

    def get_ready(self) -> None:
        self._winner = None

    def react(self, winner: Winner) -> None:
        self._winner = winner
        self.reaction = self._scene.motion.effect(0.7)

    def draw(self, canvas: Canvas) -> None:
        x, y = self._throne.center
        bounce = 16 * hop(self.reaction.progress, 2)
        canvas.sprite(f"boss/{_BOSS_MOODS[self._winner]}", (x, y - bounce))
        pose = _FOX_POSES[self._winner]
        draw_fox(canvas, self._scene, self._fox_area.midbottom, pose, self.reaction)
