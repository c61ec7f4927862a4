"""The screen at the end of a game. Every game's ending is built on this one."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic, NamedTuple

import pygame

from game.learning.news import Finale
from game.levels import LevelSettings
from game.play import Origin, Play, Rules
from game.stage.answer_bar import BAR
from game.stage.news_card import NewsCard
from game.stage.parts import draw_save_status
from game.stage.scene import Replace, Scene
from game.stage.siege_gauge import BESIDE_THE_CARD, DentCard
from game.state import State
from game.system.language import _
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.confetti import Confetti
from game.ui.inputs import Input, Key
from game.ui.layout import around, inset, row
from game.ui.motion import pop
from game.ui.theme import CREAM, LABEL, MINT, SUN
from game.ui.viewport import Point
from game.wording import common
from game.wording.typed import play_words

_FIRST_LOOK_SECONDS = 2
_WIDEST_ROW = 1250
_GAP = 26
_LONGEST_NOTE = 16


class WayOn(NamedTuple):
    """A button that leads away from an ending."""

    label: str
    action: Callable[[], object]
    also_called: tuple[str, ...] = ()
    icon: str | None = None


class EndingScene(Scene, ABC, Generic[Rules, LevelSettings]):
    """The end of a game: its result, perhaps stars and confetti, and a row of ways on.

    A game's own ending draws the result in `draw_result`, and chooses its buttons with `offer`.
    The first key shows the whole result, and only the next one leaves.
    """

    preload = ("hall/cabinet-*",)

    baron_got_away = False
    reveal_seconds = 1.4
    buttons_centre: Point = BAR.center
    button_width = 270
    save_status_centre: Point = (BAR.centerx, BAR.top - 22)
    news_centre: Point = (102, 102)

    def __init__(
        self, state: State, play: Play[Rules, LevelSettings], again: Callable[[], Scene]
    ) -> None:
        """`again` makes the scene that "Play again" opens."""
        super().__init__(state)
        state.save_finished_game()  # A game may open its ending before the manager has saved it.
        self.play = play
        self.reveal = self.motion.cue(self.reveal_seconds)
        """The animation in which the result appears."""
        self.play_again = WayOn(_("Play again"), lambda: self.go(Replace(again())), play_words())
        self.way_back = WayOn(_("Menu"), self.go_home)
        if play.start.returns_to is Origin.STAR_MAP:
            self.way_back = WayOn(_("Star map"), self.back)
        elif play.start.returns_to is Origin.CABINET:
            self.way_back = WayOn(_("Next"), self.back)
        if Finale() in play.news:  # The screen that it goes back to opens the finale.
            self.way_back = self.way_back._replace(label=_("See the ending"))
        self._news = NewsCard(self.motion, play.news, self.news_centre)
        self._dents = DentCard(state, self.motion)
        self._confetti: Confetti | None = None
        self.protect_result(_FIRST_LOOK_SECONDS)

    @abstractmethod
    def draw_result(self, canvas: Canvas) -> None:
        """Draw how the game went."""

    def offer(self, *ways: WayOn) -> None:
        """Add a button for each way on. The first is green, and Enter presses it.

        "Play again" shows whose go it would be, and a last button hands the game to a friend.
        """
        if self._can_be_handed_over:
            ways += (WayOn(_("Friend's turn"), self._hand_over, icon="icons/two-foxes"),)
        room = around(self.buttons_centre, _WIDEST_ROW, 76)
        if self._dents.is_shown:
            room = room.clip(BESIDE_THE_CARD)
        width = min(self.button_width, room.width / len(ways) - _GAP)
        places = row(len(ways), room.center, width, 76, _GAP)
        for way, area in zip(ways, places, strict=True):
            colour = MINT if way is ways[0] else CREAM
            button = self.form.add(Button(area, way.label, way.action, colour, way.icon))
            button.also_called = way.also_called
            if way is self.play_again and not self.is_for_two:
                button.note = _shortened(self.play.player)

    @property
    def _can_be_handed_over(self) -> bool:
        """Not where there is more for this child to come: a first game, or the finale."""
        is_on_its_own = self.play.start.returns_to in (Origin.HALL, Origin.STAR_MAP)
        return is_on_its_own and Finale() not in self.play.news

    def _hand_over(self) -> None:
        self.state.handed_over = self.play.start
        self.go_home()

    def celebrate(self, centre: Point, reach: float = 700) -> None:
        self._confetti = Confetti(self.motion, self.state.decoration, centre, reach)

    def handle(self, event: Input) -> None:
        is_escape = isinstance(event, Key) and event.code == pygame.K_ESCAPE
        if is_escape and self.take_first_look():
            return
        super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        self.draw_result(canvas)
        self._news.draw(canvas)
        self._dents.draw(canvas)
        draw_save_status(canvas, self, self.save_status_centre)

    def draw_on_top(self, canvas: Canvas) -> None:
        if self._confetti:
            self._confetti.draw(canvas)
        if not self.baron_got_away:  # A cheer for the class would hide how this game ended.
            self._dents.draw_victory(canvas)

    def draw_stars(self, canvas: Canvas, centre: Point, earned: int) -> None:
        """Draw three stars, the earned ones popping in one by one, and any new best."""
        for index, area in enumerate(row(3, centre, 84, 84, 4)):
            lift = 10 if index == 1 else 0
            spot = area.centerx, area.centery - lift
            canvas.sprite("icons/star-empty", spot, 1.35)
            if index < earned:
                grown = pop(self.reveal.part(0.25 * index, 0.25 * index + 0.4))
                canvas.sprite("icons/star", spot, 1.35, zoom=grown)
        if self.play.is_new_best:
            tag = around(centre, 250, 42).move(0, 60)
            canvas.box(tag, SUN, radius=21, outline=3)
            canvas.text(common.new_best(), inset(tag, 10, 6), LABEL)


def _shortened(name: str) -> str:
    """Cut a name that would be too small to read on a button."""
    return name if len(name) <= _LONGEST_NOTE else f"{name[: _LONGEST_NOTE - 1]}…"
