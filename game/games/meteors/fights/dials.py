"""The strip along the top of a fight: the hearts, what to do, and what is left of the machine."""

from pygame import FRect

from game.rules.fights.battle import HEARTS, Battle
from game.rules.fights.events import Event, Hit, Mended
from game.stage.parts import TOP_BAR
from game.ui.canvas import Canvas
from game.ui.layout import FILL, cells, columns, inset
from game.ui.motion import Motion, hop
from game.ui.theme import CORAL, HEADING, PLUM, SUN, WHITE

_PAUSE, _HEARTS, _BANNER, _MACHINE = columns(inset(TOP_BAR, 18, 16), 68, 250, FILL, 300, gap=14)
_BARS, _BADGE = columns(inset(_MACHINE, 14, 18), FILL, 50, gap=10)


class Dials:
    """The dials. The machine has a bar for each phase, and they empty from left to right."""

    def __init__(self, motion: Motion, battle: Battle) -> None:
        self._motion = motion
        self._battle = battle
        self._mended = motion.effect(0)
        self._dented = motion.effect(0)
        self._last_damage = 0

    def react(self, event: Event) -> None:
        match event:
            case Mended():
                self._mended = self._motion.effect(0.8)
            case Hit(is_double=is_double):
                self._dented = self._motion.effect(0.5)
                self._last_damage = 2 if is_double else 1

    def draw(self, canvas: Canvas, sentence: str, colour: str = SUN) -> None:
        self._draw_hearts(canvas)
        canvas.box(_BANNER, colour, radius=24, outline=4)
        canvas.text(sentence, inset(_BANNER, 16, 3), HEADING)
        self._draw_machine(canvas)

    def _draw_hearts(self, canvas: Canvas) -> None:
        hearts = self._battle.hearts
        canvas.pill(_HEARTS)
        for index, place in enumerate(cells(inset(_HEARTS, 14, 0), max(hearts, HEARTS))):
            jump = 20 * hop(self._mended.progress, 2) if index == hearts - 1 else 0
            sprite = "icons/heart" if index < hearts else "icons/heart-empty"
            canvas.icon(sprite, (place.centerx, place.centery - jump), 46)

    def _draw_machine(self, canvas: Canvas) -> None:
        """The part that a hit has just taken stays white for a moment."""
        canvas.pill(_MACHINE)
        strength, damage = self._strength_and_damage()
        just_taken = 0 if self._dented.done else self._last_damage
        for bar, hits in zip(cells(_BARS, len(strength), gap=6), strength, strict=True):
            canvas.box(bar, PLUM, radius=8)
            for colour, gone in ((WHITE, damage - just_taken), (CORAL, damage)):
                if gone < hits:
                    width = bar.width * min(1 - gone / hits, 1)
                    canvas.box(FRect(bar.right - width, bar.y, width, bar.height), colour, radius=8)
            damage -= hits
        canvas.icon("fights/badge", _BADGE.center, 72)

    def _strength_and_damage(self) -> tuple[list[int], int]:
        """Return the hits that each phase takes, and the hits so far."""
        return self._battle.strength, self._battle.damage
