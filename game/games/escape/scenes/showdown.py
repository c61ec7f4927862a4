"""One round of the duel, acted out: the fists pump, the throws land, and the winner strikes."""

from game.rules.duel import Round, Throw, Winner
from game.ui.canvas import Canvas
from game.ui.layout import cells
from game.ui.motion import Motion, ease, hop, mix, pop, wobble
from game.ui.viewport import Area, Point

_BEAT_SECONDS = 0.36
_BEATS = len(Throw) + 1  # "Rock, paper, scissors", and one more to see what landed.
_SIZE = 1.5


class Showdown:
    """The animation of one round. The round has been played already, so it can be cut short."""

    def __init__(self, motion: Motion, played: Round) -> None:
        self.played = played
        self._motion = motion
        self._build_up = motion.effect(_BEATS * _BEAT_SECONDS)
        self.strike = motion.effect(0)
        self.decided = False
        """Whether the verdict may be shown."""

    @property
    def is_due(self) -> bool:
        return not self.decided and self._build_up.progress == 1

    @property
    def chanted(self) -> Throw:
        """The word of the chant that is being said."""
        return list(Throw)[min(int(self._build_up.progress * _BEATS), len(Throw) - 1)]

    def decide(self) -> None:
        self.decided = True
        self.strike = self._motion.effect(0.7)

    def draw(self, canvas: Canvas, arena: Area) -> None:
        beat, through = divmod(self._build_up.progress * _BEATS, 1)
        if not self.decided and beat < len(Throw):
            draw_fists(canvas, arena, 70 * hop(through) - 30)
            return
        landing = 1 if self.decided else mix(0.6, 1, pop(min(1, 2 * through)))
        mine, his = (half.center for half in cells(arena, 2))
        self._draw_throw(canvas, self.played.player, Winner.PLAYER, mine, landing)
        self._draw_throw(canvas, self.played.boss, Winner.BOSS, his, landing)

    def _draw_throw(
        self, canvas: Canvas, throw: Throw, side: Winner, spot: Point, zoom: float
    ) -> None:
        x, y = spot
        forward = 1 if side is Winner.PLAYER else -1
        lunge = hop(self.strike.part(0, 0.4))
        recoil = self.strike.part(0.2, 1)
        if self.decided and self.played.winner is side:
            canvas.glow(spot, 0.8)
            x += forward * 130 * lunge
        elif self.decided and self.played.winner is Winner.NOBODY:
            x += forward * (60 * lunge - 14 * wobble(recoil))
        elif self.decided:
            x = x - forward * 30 * ease(recoil)
            y = y + 30 * ease(recoil)
            zoom = mix(1, 0.6, ease(recoil))
        canvas.sprite(f"items/{throw}", (x, y), _SIZE, zoom=zoom)


def draw_fists(canvas: Canvas, arena: Area, lift: float = 0) -> None:
    for fist, half in zip(("fox", "baron"), cells(arena, 2), strict=True):
        canvas.sprite(f"items/fist-{fist}", (half.centerx, half.centery - lift), _SIZE)
