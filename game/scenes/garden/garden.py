"""The garden's screen: one pal at a time comes to the rug, and a hungry one asks a sum."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from game.learning.garden import Age, cages, free_pals, ornaments, pal_sprite
from game.learning.keepers import KEEPER_NAMED, KEEPERS
from game.learning.meals import BERRIES_IN_A_MEAL
from game.learning.results import GARDEN
from game.learning.visit import Visit
from game.levels import Level
from game.levels.sums import QUIZ_LEVELS
from game.play import Start
from game.rules import GameName
from game.rules.quiz import QuizSettings
from game.scenes.garden import lawn, words
from game.scenes.garden.cages import cage_areas, draw_cages, draw_planet_mark
from game.scenes.garden.growth import Growth
from game.scenes.garden.ornaments import draw_ornaments
from game.scenes.garden.places import ABOVE_THE_CAGES, RUG
from game.scenes.garden.rug import Rug
from game.scenes.garden.why import PalExplainsScene
from game.scenes.news import reveal_news
from game.stage.answer_bar import BAR, AnswerBar, draw_bar
from game.stage.news_card import pal_title
from game.stage.parts import TOP_BAR
from game.stage.scene import Push, Request, Scene
from game.state import State
from game.system.language import _
from game.ui.buttons import Button, Hotspot
from game.ui.canvas import Canvas
from game.ui.layout import FILL, around, columns, inset, row
from game.ui.motion import Effect
from game.ui.theme import BANNER, BERRY, CREAM, HEADING, MINT, SENTENCE, display
from game.wording.typed import play_words, yes_words

_BACK, _TITLE, _COUNT = columns(inset(TOP_BAR, 18, 16), 68, FILL, 196, gap=16)
_TITLE.width = ABOVE_THE_CAGES.left - _TITLE.left  # The ornaments hang in the rest.
_PAW, _HOW_MANY = columns(inset(_COUNT, 12, 6), 46, FILL, gap=6)
_WAY_ON = around(BAR.center, 340, 74)
_REFUSAL = around((BAR.centerx + 60, _COUNT.centery), 700, 76)
_PLANET = (RUG[0] + 140, RUG[1] - 96)
_SECONDS_AFTER_A_MEAL = 3
"""A pal who has just been fed talks for this long, and then the next hungry one comes."""


class Phase(Enum):
    """What the pal on the rug is doing."""

    ASKING = auto()
    """Waiting for the answer to its sum."""
    FED = auto()
    """Saying how soon it will grow."""
    WAITING = auto()
    """Saying where its sums are, since it has none to ask yet."""
    CAGED = auto()
    """Saying how to free it."""


class GardenScene(Scene):
    """The garden. `to_the_map` returns the request that shows the map, at a planet if given one."""

    backdrop = "garden"

    def __init__(self, state: State, to_the_map: Callable[[str | None], Request]) -> None:
        super().__init__(state)
        self._to_the_map = to_the_map
        self._rug = Rug(self.motion)
        self._bar = AnswerBar(self, _("Feed!"), self._answer)
        self._way_on = self.form.add(Button(_WAY_ON, "", self._go_on, MINT))
        self._way_on.also_called = play_words() + yes_words()
        self._hotspots: dict[str, Hotspot] = {}
        self._after_a_meal: Effect | None = None
        self.add_back_button()
        self._begin_a_visit()
        self._call_the_first_pal()

    def update(self, dt: float) -> None:
        super().update(dt)
        # The child's history loads in the background, and may come after the garden has opened.
        if self._visit.progress is not self.state.progress:
            self._end_the_visit()
            self._begin_a_visit()
            self._call_the_first_pal()
        reveal_news(self)
        is_time = self._after_a_meal and self._after_a_meal.done
        # A click that is on its way to the button must not land on the keypad.
        if is_time and not self._way_on.hovered and self.request is None:
            self._call(self._hungry[0])

    def on_return(self) -> None:
        was_moving_on = self._after_a_meal is not None
        self._call(self._rug.name)
        if was_moving_on:
            self._move_on_soon()

    def on_close(self) -> None:
        self._end_the_visit()

    def _begin_a_visit(self) -> None:
        state = self.state
        self._visit = Visit(state.progress, state.session.today, self._sums_of, state.rng)
        level = Level(GameName.METEORS, GARDEN, title="", objective="", settings=None)
        state.begin(self._visit, Start(level, state.player), Visit.outcome)
        self._bar.offer_minus(self._visit.goes_below_zero)
        self._cages = cages(state.progress)
        self._add_hotspots()

    def _end_the_visit(self) -> None:
        self._visit.over = True
        self.state.save_finished_game()

    def _add_hotspots(self) -> None:
        """Let each pal be clicked, or called by typing its name."""
        self.form.remove(list(self._hotspots.values()))
        areas = {name: lawn.home_area(name) for name in free_pals(self.state.progress)}
        areas |= zip(self._cages, cage_areas(len(self._cages)), strict=True)
        self._hotspots = {
            name: self.form.add(Hotspot(area, pal_title(name), partial(self._call, name)))
            for name, area in areas.items()
        }

    def _call_the_first_pal(self) -> None:
        self._call(next(iter(self._hungry_pals()), KEEPERS[0].name))

    def _hungry_pals(self) -> list[str]:
        """Those still growing come first. None asks while both games of sums are put away."""
        offer = self.state.session.offer
        allowed = offer.allows_game(GameName.QUIZ) or offer.allows_game(GameName.METEORS)
        hungry = self._visit.hungry() if allowed else []
        return sorted(hungry, key=lambda name: self._growth(name).age is Age.CROWNED)

    def _call(self, name: str) -> None:
        """Bring a pal to the rug. Only this changes the phase, so the widgets always suit it."""
        self._rug.call(name)
        self._after_a_meal = None
        self._hungry = self._hungry_pals()
        self.refusal = ""
        if name in self._cages:
            self._phase = Phase.CAGED
        elif name in self._hungry:
            self._phase = Phase.ASKING
            self.question = self._visit.ask(name)
            self._asked_at = self.state.play_time.elapsed()
        elif self._visit.berries(name) == BERRIES_IN_A_MEAL:
            self._phase = Phase.FED
        else:
            self._phase = Phase.WAITING
        self._bar.field.fill("")
        self._bar.show(self._phase is Phase.ASKING)
        self._way_on.visible = self._phase is not Phase.ASKING
        if self._way_on.visible:
            self._way_on.label = self._way_on_label()
            self.form.focus(self._way_on)

    def _way_on_label(self) -> str:
        if self._phase is not Phase.FED:
            return _("Fly there!")
        return _("Next pal") if self._hungry else _("Star map")

    def _go_on(self) -> None:
        if self._phase is not Phase.FED:
            self.go(self._to_the_map(self._planet))
        elif self._hungry:
            self._call(self._hungry[0])
        else:
            self.go(self._to_the_map(None))

    def _answer(self, number: int) -> None:
        name = self._rug.name
        ages_before = self._ages()
        ornaments_before = ornaments(self._visit.meals)
        seconds = self.state.play_time.elapsed() - self._asked_at
        answer = self._visit.answer(self.question, number, seconds)
        if not answer.right:
            self.go(Push(PalExplainsScene(self.state, pal_sprite(name, ages_before[name]), answer)))
            return
        self._rug.throw_a_berry()
        if self._ages() != ages_before or ornaments(self._visit.meals) != ornaments_before:
            # Saving now makes it news, to be celebrated at once.
            self._end_the_visit()
            self._begin_a_visit()
        self._call(name)
        if self._phase is Phase.FED:
            self.protect_result(0.6)
            self._move_on_soon()

    def _move_on_soon(self) -> None:
        """With no clocks, the next pal comes only when the child asks."""
        seconds = self.state.timing_of().limit(_SECONDS_AFTER_A_MEAL)
        if self._hungry and seconds:
            self._after_a_meal = self.motion.effect(seconds)

    def _ages(self) -> dict[str, Age]:
        return {name: self._growth(name).age for name in free_pals(self.state.progress)}

    def _growth(self, name: str) -> Growth:
        return Growth.of(name, self._visit.meals)

    def _sums_of(self, planet: str) -> QuizSettings:
        return self.state.library.own_level(QUIZ_LEVELS, planet).settings

    @property
    def _planet(self) -> str:
        """The planet that the pal on the rug would like the child to fly to."""
        name = self._rug.name
        return self._cages.get(name) or KEEPER_NAMED[name].planets[0]

    def draw(self, canvas: Canvas) -> None:
        canvas.text(_("My pals"), _TITLE, BANNER.left)
        canvas.box(_COUNT, CREAM, outline=4)
        canvas.icon("garden/paw", _PAW.center, 42)
        canvas.text(f"{len(KEEPERS) - len(self._cages)} / {len(KEEPERS)}", _HOW_MANY, HEADING)
        for hotspot in self._hotspots.values():
            if hotspot.focused:
                canvas.sprite("garden/rays", hotspot.area.center, 0.55)
        draw_ornaments(canvas, self.motion, ornaments(self._visit.meals), bool(self._cages))
        draw_cages(canvas, self.motion, self._cages, chosen=self._rug.name)
        for keeper in KEEPERS:
            self._draw_home(canvas, keeper.name)
        self._draw_the_rug(canvas)
        draw_bar(canvas)

    def draw_on_top(self, canvas: Canvas) -> None:
        self._rug.draw_berry(canvas)

    def _draw_home(self, canvas: Canvas, name: str) -> None:
        if name in self._cages:
            lawn.draw_empty_home(canvas, name)
            return
        growth = self._growth(name)
        if name != self._rug.name:
            is_hovered = self._hotspots[name].hovered
            lawn.draw_pal_at_home(
                canvas, self.motion, name, growth.age, name in self._hungry, is_hovered
            )
        lawn.draw_name_tag(canvas, name, growth)

    def _draw_the_rug(self, canvas: Canvas) -> None:
        rug = self._rug
        if self._phase is Phase.CAGED:
            canvas.sprite(f"pals/{rug.name}-caged", (RUG[0] - 40, RUG[1] - 88), 0.92)
            draw_planet_mark(canvas, self._planet, _PLANET, 110)
            for place in row(2, (_PLANET[0], _PLANET[1] + 72), 44, 44, 2):
                canvas.icon("icons/star", place.center, 44)
        else:
            rug.draw_pal(canvas, self._growth(rug.name), self._visit.berries(rug.name))
        if self._phase is Phase.ASKING:
            rug.draw_bubble(canvas, str(self.question), display(72))
        else:
            rug.draw_bubble(canvas, self._sentence(), SENTENCE)
        if self.refusal:
            canvas.panel(_REFUSAL)
            canvas.text(self.refusal, inset(_REFUSAL, 20, 6), SENTENCE.coloured(BERRY))

    def _sentence(self) -> str:
        if self._phase is Phase.FED:
            return words.after_a_meal(self._growth(self._rug.name))
        planet = _(self.state.library.own_level(QUIZ_LEVELS, self._planet).title)
        if self._phase is Phase.CAGED:
            return words.how_to_free(planet)
        return words.where_my_sums_are(planet)
