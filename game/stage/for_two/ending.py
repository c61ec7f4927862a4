"""The end of a game for two: both names, each one's news, and a rematch."""

from collections.abc import Callable
from typing import Any

import pygame
from pygame import FRect

from game.play import Play
from game.rules.sides import Side
from game.stage.costume import draw_rocket
from game.stage.ending import EndingScene, WayOn
from game.stage.for_two.badges import draw_name_plate
from game.stage.news_card import NewsCard
from game.stage.parts import PAGE, draw_heading
from game.stage.scene import Scene
from game.state import State
from game.system.language import _
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key, Press
from game.ui.layout import FILL, STAGE, around, cells, inset, row, rows
from game.ui.motion import ease, mix, pop
from game.ui.shared_keyboard import GO, SideKey
from game.ui.theme import HEADING, LABEL, PLUM, WHITE
from game.wording import sums

_PICTURE, _BOTH_CARDS, _BUTTONS = rows(inset(PAGE, 0, 12).move(0, -14), FILL, 186, 76, gap=18)
_CARDS = cells(inset(_BOTH_CARDS, 20, 0), 2, gap=36)
_NEWS = ((_PICTURE.left + 100, _PICTURE.centery), (_PICTURE.right - 100, _PICTURE.centery))
_MOST_MISSES = 3
_DEAF_SECONDS = 2


class EndingForTwo(EndingScene[Any, Any]):
    """The ending of any game for two. A game may draw a picture of its own in `draw_picture`.

    `lines` says how each side did, and `details` may add to that in smaller type. Without a
    `winner`, `won` says whether both have cause to cheer.
    """

    is_for_two = True
    buttons_centre = _BUTTONS.center
    button_width = 330
    save_status_centre = (STAGE.centerx, STAGE.bottom - 16)
    news_centre = _NEWS[Side.LEFT]

    def __init__(
        self,
        state: State,
        play: Play[Any, Any],
        again: Callable[[], Scene],
        headline: str,
        lines: tuple[str, str],
        winner: Side | None = None,
        backdrop: str = "flight",
        won: bool = True,
        details: tuple[str, str] = ("", ""),
    ) -> None:
        super().__init__(state, play, again)
        self.backdrop = backdrop
        self.winner = winner
        self._headline = headline
        self._lines = lines
        self._details = details
        self._won = won
        self._misses = [_misses(play, side) for side in Side]
        self._friends_news = NewsCard(self.motion, play.friends_news, _NEWS[Side.RIGHT])
        self._still_answering: set[int] = set()
        self.protect_result(0)  # Two children's keys need more than one first look.
        if won:
            self.celebrate(_PICTURE.center)
        if winner is not None:
            self.play_again = self.play_again._replace(label=_("Rematch"))
        self.offer(self.play_again, WayOn(_("Menu"), self.back))

    def handle(self, event: Input) -> None:
        """Let either side's "go" press the button, unless it ends an answer that came too late."""
        is_too_soon = self.motion.now < _DEAF_SECONDS
        match event:
            case SideKey(side, key) if key != GO:
                self._still_answering.add(side)
            case SideKey(side) if is_too_soon or side in self._still_answering:
                self._still_answering.discard(side)
            case SideKey():
                super().handle(Key(pygame.K_RETURN))
            case Key(is_enter=True) if is_too_soon or self._still_answering:
                self._still_answering.clear()
            case Press() if is_too_soon:
                pass  # The buttons are where the pads were a moment ago.
            case _:
                super().handle(event)

    def draw_result(self, canvas: Canvas) -> None:
        self.draw_picture(canvas, _PICTURE)
        draw_heading(canvas, self._headline)
        for side in Side:
            self._draw_card(canvas, side, _CARDS[side])
        self._friends_news.draw(canvas)

    def draw_picture(self, canvas: Canvas, area: FRect) -> None:
        """Draw the two rockets, which fly in and face each other."""
        for side, outwards in zip(Side, (-1, 1), strict=True):
            is_winner = side is self.winner
            x = area.centerx + outwards * mix(800, 190, ease(self.reveal.part(0, 0.6)))
            y = area.centery + 24 + 8 * self.motion.sway(2, phase=side / 3)
            mood = "cheer" if is_winner or (self._won and self.winner is None) else ""
            size = 1.15 if is_winner else 1
            draw_rocket(canvas, self, (x, y), size, mood, side, flip=side is Side.RIGHT)
            if is_winner:
                canvas.sprite("icons/cup", (x, y - 132), 1.5, zoom=pop(self.reveal.part(0.5, 1)))

    def _draw_card(self, canvas: Canvas, side: Side, card: FRect) -> None:
        canvas.panel(card)
        draw_name_plate(canvas, side, self.play.start.names[side], around(card.midtop, 400, 66))
        misses = self._misses[side]
        inside = inset(card, 20, 26).move(0, 12)
        detail = self._details[side].replace("\n", " ") if misses else self._details[side]
        room_for_detail = 36 if misses else 72
        line, more, chips = rows(
            inside, FILL, room_for_detail if detail else 0, 46 if misses else 0, gap=3
        )
        canvas.text(self._lines[side], line, HEADING)
        if detail:
            canvas.text(detail, more, LABEL.coloured(PLUM))
        if misses:
            places = row(len(misses), chips.center, 176, chips.height, 8)
            for solved, area in zip(misses, places, strict=True):
                canvas.box(area, WHITE, radius=14, outline=3)
                canvas.text(solved, inset(area, 8, 4), LABEL)


def _misses(play: Play[Any, Any], side: Side) -> list[str]:
    """Return the last few sums that one player missed, with their right answers."""
    outcome = play.outcome_of(side)
    answers = outcome.answers if outcome else ()
    solved = dict.fromkeys(sums.solved(answer.fact) for answer in answers if not answer.right)
    return list(solved)[-_MOST_MISSES:]
