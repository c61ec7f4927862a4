"""The arcade hall: a cabinet for each game."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from game import __version__
from game.games import GAMES, game_named
from game.play import Origin, Start
from game.rules.sides import Side
from game.scenes import doors
from game.scenes.cabinets import LOOP_SECONDS, Cabinets
from game.scenes.name import NameScene, with_a_name, with_two_names
from game.scenes.news import reveal_news
from game.scenes.set_work import WorkCard, levels_to_do, scene_for
from game.stage.game import Game
from game.stage.parts import draw_save_status
from game.stage.scene import Push, Quit, Scene
from game.stage.siege_gauge import SiegeButton
from game.state import State
from game.system.language import _, language_in_use, language_names
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.form import Form
from game.ui.inputs import Hover, Input
from game.ui.layout import FILL, STAGE, around, columns, inset, rows
from game.ui.theme import BANNER, LILAC, MINT, SENTENCE, SUN
from game.wording import common

_TOP, _FLOOR, _FOOT = rows(inset(STAGE, 20, 16), 136, FILL, 66, gap=14)
_LEFT, _NAME, _RIGHT = columns(_TOP, 200, FILL, 200, gap=20)
_LOGO, _STATUS = rows(_NAME, FILL, 30)
_SMALL_LOGO, _WORK = columns(FRect(_LOGO.topleft, (_LOGO.width - 20, 86)), 200, FILL, gap=56)
_PLAYER, _MAP, _PALS, _PRIZES, _ROBOT, _QUIT = columns(_FOOT, FILL, 206, 200, 210, 176, 116, gap=12)
_GLOBE = FRect(_LEFT.topleft, (_LEFT.width, 66))
_STARS = FRect(_LEFT.x, _GLOBE.bottom + 10, 150, 60)
_GEAR = FRect(_RIGHT.right - 68, _RIGHT.y, 68, 66)
_VERSION = FRect(_GEAR.left - 94, _GEAR.centery - 15, 88, 30)
_FOR_TWO = FRect(_RIGHT.right - 210, _GEAR.bottom + 6, 210, 76)
_SIEGE = around((STAGE.centerx, _STATUS.centery - 1), 660, 56)


class TitleScene(Scene):
    """The first screen. Its cabinets are made from `GAMES`, so a new game gets one too."""

    backdrop = "hall"
    lively_seconds = LOOP_SECONDS  # This screen is left open all day, and must then rest.
    frames_a_second = 12  # A drawn cartoon's rate, which is enough for the cabinets' loops.

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._wants_the_work = False
        """The card was pressed, and the name is being asked for."""
        self._arrange()
        state.session.refresh()

    def _arrange(self) -> None:
        """Make all the widgets. It is done again whenever the language changes."""
        self.language = language_in_use()
        self.form = Form()
        add = self.form.add
        self._cabinets = Cabinets(self, GAMES, _FLOOR, self._choose)
        self._player = add(Button(_PLAYER, "", partial(self._open, NameScene), icon="fox/head"))
        add(Button(_FOR_TWO, _("2 players"), self._open_for_two, MINT, "icons/two-foxes"))
        open_the_map = partial(self._open_with_a_name, doors.star_map)
        add(Button(_MAP, _("Star map"), open_the_map, SUN, "icons/map"))
        open_the_garden = partial(self._open_with_a_name, doors.garden)
        add(Button(_PALS, _("My pals"), open_the_garden, SUN, "garden/paw"))
        open_the_prizes = partial(self._open_with_a_name, doors.prizes)
        add(Button(_PRIZES, _("My prizes"), open_the_prizes, LILAC, "icons/gift"))
        add(Button(_ROBOT, _("Robot plays"), partial(self._open, doors.robot), LILAC))
        if not self.state.settings.kiosk:
            add(Button(_QUIT, _("Quit"), partial(self.go, Quit())))
        own_name = language_names()[self.language]
        open_the_languages = partial(self._open, doors.languages)
        self._globe = add(Button(_GLOBE, own_name, open_the_languages, icon="icons/globe"))
        self._stars = add(Button(_STARS, "", partial(self._open, doors.stars), icon="icons/star"))
        open_the_options = partial(self._open, doors.options)
        add(Button(_GEAR, _("Options"), open_the_options, icon="icons/gear", show_label=False))
        self._siege = add(SiegeButton(_SIEGE, self.state, partial(self._open, doors.board)))
        self._work = add(WorkCard(_WORK, self.state, self.motion, self._start_the_work))
        self.on_return()

    def _open_with_a_name(self, make_scene: Callable[[State], Scene]) -> None:
        self._open(partial(with_a_name, then=make_scene))

    def _start_the_work(self) -> None:
        if not self.state.player:
            self._wants_the_work = True
            self._open(NameScene)
        elif levels := levels_to_do(self.state):
            self._open(partial(scene_for, levels[0]))
        else:
            self.state.notice = _("No work is waiting for you. Pick any game!")

    def _open_for_two(self) -> None:
        """Always ask who the friend is, since the last one may have gone long ago."""
        self.state.are_teams = False
        if self.state.player:
            self._open(partial(NameScene, then=doors.hall_for_two, side=Side.RIGHT))
        else:
            self.state.set_friend("")
            self._open(partial(with_two_names, then=doors.hall_for_two))

    def _hand_over(self, start: Start[Any]) -> None:
        """Ask a friend's name, on the way to where the last game was started from."""
        self.state.set_player("")
        self.on_return()
        if start.returns_to is Origin.STAR_MAP:
            self._open_with_a_name(doors.star_map)
        else:
            self._choose(game_named(start.level.game))

    def _open(self, make_scene: Callable[[State], Scene]) -> None:
        self.state.notice = ""
        self.go(Push(make_scene(self.state)))

    def _is_open(self, game: Game[Any]) -> bool:
        return self.state.session.offer.allows_game(game.name)

    def _choose(self, game: Game[Any]) -> None:
        if self._is_open(game):
            self._open(partial(doors.instructions, game=game, from_hall=True))
        else:
            self.state.notice = common.not_on_offer()

    def on_return(self) -> None:
        self._player.label = self.state.player or _("Who are you?")
        self._show_the_stars()
        if self._wants_the_work and self.state.player:
            self._start_the_work()
        self._wants_the_work = False

    def _show_the_work(self) -> None:
        """The card takes the focus when it has something new, so that Enter starts the work."""
        was_showing = self._work.visible, self._work.note
        self._work.update()
        is_news = self._work.visible and was_showing != (True, self._work.note)
        if is_news and not self._globe.focused:
            self.form.focus(self._work)
        elif self._work.focused and not self._work.visible:
            self.form.focus(self._player)

    def _show_the_stars(self) -> None:
        total = self.state.progress.star_total
        self._stars.label = str(total)
        self._stars.visible = total > 0
        if self._stars.focused and not self._stars.visible:
            self.form.focus(self._player)

    def guard(self) -> Scene | None:
        side = self.state.side_to_prove
        return None if side is None else doors.picture_password(self.state, side)

    def back(self) -> None:
        """There is nothing behind the title."""

    def handle(self, event: Input) -> None:
        if not isinstance(event, Hover):  # A window that opens under the pointer is hovered over.
            self.motion.wake(4 * LOOP_SECONDS)
        if not self._cabinets.take_shortcut(event):
            super().handle(event)

    def update(self, dt: float) -> None:
        self.state.let_the_friend_go()
        super().update(dt)
        self.state.follow_the_players_language()
        if self.language != language_in_use():
            was_chosen_here = self._globe.focused
            self._arrange()
            if was_chosen_here:
                self.form.focus(self._globe)
        if self.state.is_off_to_the_garden:
            self.state.is_off_to_the_garden = False
            self._open(doors.garden)
        if start := self.state.handed_over:
            self.state.handed_over = None
            self._hand_over(start)
        reveal_news(self)
        self._show_the_stars()
        if self.motion.now > 0.2:  # Getting ready for a game must not hold up the first frames.
            self._siege.update(self.motion.now)
            self.preload = ("how-to/*",)
            self.state.library.read_ahead((game.levels for game in GAMES), self.state.jobs)
        self._show_the_work()
        self._cabinets.update()

    def draw(self, canvas: Canvas) -> None:
        self._cabinets.draw(canvas, self._is_open)
        if self.state.notice:
            face, words = columns(inset(_LOGO, 16, 8), 90, FILL, gap=10)
            canvas.panel(_LOGO)
            canvas.icon("fox/head", face.center, 76)
            canvas.text(self.state.notice, words, SENTENCE)
        else:
            self._draw_the_logo(canvas)
            canvas.text(__version__, _VERSION, BANNER._replace(size=22))
            draw_save_status(canvas, self, _STATUS.center)

    def _draw_the_logo(self, canvas: Canvas) -> None:
        if self._work.visible:
            canvas.text("NUMBER\nARCADE", _SMALL_LOGO, BANNER._replace(size=38, colour=SUN))
        else:
            canvas.text("NUMBER ARCADE", _LOGO.move(0, -10), BANNER._replace(size=92, colour=SUN))
