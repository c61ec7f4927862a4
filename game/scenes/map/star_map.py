"""The path of planets. The next one glows, and one press flies there."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

import pygame

from game.games import GAMES
from game.games.quiz import QUIZ
from game.games.quiz.begin import first_flight_level
from game.learning.ending import has_earned_the_ending, loose_ends, planet_that_glows
from game.learning.first_flight import FIRST_FLIGHT
from game.learning.garden import cages
from game.learning.news import NotYet
from game.learning.prizes import next_prize
from game.learning.star_map import (
    BARONS,
    BEYOND,
    EXAMPLES,
    PATH,
    STARS_TO_MOVE_ON,
    STRETCHES,
    stretch_of,
)
from game.levels import DEFAULT, Level
from game.play import Origin, Start
from game.rules.quiz import QuizSettings
from game.scenes.how_to import objective_for
from game.scenes.map.challenge import draw_challenge
from game.scenes.map.facts import FactsScene
from game.scenes.map.prizes import PrizesScene, how_to_win
from game.scenes.map.stars import StarsScene
from game.scenes.news import reveal_news
from game.stage.answer_bar import BAR, WORLD, draw_bar
from game.stage.costume import draw_rocket
from game.stage.game import Game
from game.stage.news_card import pal_title
from game.stage.parts import TOP_BAR
from game.stage.scene import Pop, Push, Request, Scene
from game.stage.space import planet_sprite
from game.state import State
from game.system.language import _
from game.ui.buttons import Button, Choice, Stepper
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key, Press
from game.ui.layout import FILL, around, cells, columns, inset, row
from game.ui.motion import Glide, mix
from game.ui.theme import BANNER, CORAL, CREAM, HEADING, LILAC, MINT, NOTE, SLATE, SUN
from game.ui.viewport import Point
from game.wording import common
from game.wording.typed import as_typed_words, play_words, ready_words

_OTHER_GAMES = [game for game in GAMES if game.asks_sums and game is not QUIZ]
"""The Quiz wins a planet's stars. These games can be played on its sums too."""

_BACK, _TITLE, _PRIZE, _PALS, _STARS = columns(
    inset(TOP_BAR, 18, 16), 68, FILL, 450, 200, 130, gap=14
)
_PRIZE_PICTURE, _PRIZE_WORDS = columns(inset(_PRIZE, 18, 4), 80, FILL, gap=8)
_PRIZES, _FACTS, _SIGNS, _GAMES, _FLY = columns(
    inset(BAR, 14, 11), 160, 160, FILL, min(216 * len(_OTHER_GAMES), 260), 256, gap=16
)
# A long sign such as "1000" gets a wider button, so that it need not shrink.
_EACH_SIGN = columns(_SIGNS, *(max(56, 21 * len(each.sign)) for each in STRETCHES), gap=5)
_EARLIER, _LATER = (around((x, WORLD.bottom - 44), 76, 66) for x in (56, WORLD.right - 56))
_FIGHT = around((WORLD.centerx + 200, 142), 250, 70)
_SPACING = 236
_CAGE_HEIGHT = 200
_CAGE_COLUMN_HEIGHT = 250
_LONE_CAGE_SIZE = 0.56
_SHARED_CAGE_SIZE = 0.45
_STEPS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}


def _example(level: Level[QuizSettings]) -> str:
    """Return the sum that is written on a planet. A teacher's level shows the first of its own."""
    if level.name in EXAMPLES:
        return EXAMPLES[level.name]
    if level.settings.sums:
        return level.settings.sums[0].short.replace(" ", "").replace("-", "−")
    return "?"


class StarMapScene(Scene):
    """The map. Each planet is a stop on one long path, which slides past the rocket.

    It opens at the planet named `at`, or else at the one that glows.
    """

    def __init__(self, state: State, at: str | None = None) -> None:
        super().__init__(state)
        self._lay_out()
        self._suggested = self._suggestion()
        self._chosen = self._names.index(at) if at in self._names else self._suggested
        self._view = Glide(self.motion, self._chosen)
        self._add_buttons()
        self._choose(self._chosen)
        self.update(0)

    def _add_buttons(self) -> None:
        add = self.form.add
        self._fly = add(Button(_FLY, _("Fly there!"), self._fly_the_quiz, MINT))
        self._fly.also_called = play_words() + ready_words()
        places = cells(_GAMES, len(_OTHER_GAMES), gap=8)
        self._other_games = {
            game: add(Button(area, game.title(), partial(self._fly_with, game), SUN, game.icon))
            for game, area in zip(_OTHER_GAMES, places, strict=True)
        }
        self._fight = add(
            Button(_FIGHT, _("Fight him!"), self._fight_the_baron, CORAL, "fights/hit-star")
        )
        add(Button(_PRIZES, _("My prizes"), partial(self._open, PrizesScene), LILAC))
        self._facts = add(Button(_FACTS, _("My sums"), self._open_facts, LILAC))
        for index, area in enumerate(_EACH_SIGN):
            go_there = partial(self._go_to_stretch, index)
            add(Choice(area, STRETCHES[index].sign, go_there, partial(self._is_in, index)))
        step_back = partial(self._step, -1)
        add(Stepper(_EARLIER, "Earlier", step_back, icon="icons/back", show_label=False))
        step_on = partial(self._step, 1)
        add(Stepper(_LATER, "Later", step_on, icon="icons/next", show_label=False))
        add(Button(_PALS, _("My pals"), self._open_the_garden, SUN, "garden/paw"))
        self._stars = add(Button(_STARS, "", partial(self._open, StarsScene), icon="icons/star"))
        self.add_back_button()

    def _lay_out(self) -> None:
        """List the stops. Set work that is not on the path goes before the first flight."""
        state = self.state
        self._laid_out_for = state.session.setup, state.session.work
        levels = {level.name: level for level in state.library.levels(QUIZ.levels)}
        levels[FIRST_FLIGHT] = first_flight_level(state.library)
        self._set_work = [work.level for work in state.session.work if work.level in levels]
        extras = dict.fromkeys(name for name in self._set_work if name not in PATH)
        self._names = [name for name in (*extras, FIRST_FLIGHT, *PATH) if name in levels]
        self._stops = [levels[name] for name in self._names]
        self.typed_choice.other_words = {
            as_typed_words(_(level.title)): partial(self._choose, stop)
            for stop, level in enumerate(self._stops)
        }

    @property
    def planet(self) -> Level[QuizSettings]:
        """The planet in view."""
        return self._stops[self._chosen]

    def place_of(self, stop: float) -> Point:
        x = WORLD.centerx + (stop - self._view.value) * _SPACING
        y = 326 + 44 * math.sin(stop * 1.9)  # A wave makes the path wind.
        return x, y

    def on_return(self) -> None:
        self.form.focus(self._fly)

    def handle(self, event: Input) -> None:
        if isinstance(event, Key) and event.code in _STEPS and self._fly.focused:
            self._step(_STEPS[event.code])
        elif isinstance(event, Press) and (stop := self._stop_at(event.at)) is not None:
            if event.double:
                return  # Its first half has chosen the planet, and the child has not seen it yet.
            if stop == self._chosen:
                self._fly_the_quiz()
            else:
                self._choose(stop)
        else:
            super().handle(event)

    def update(self, dt: float) -> None:
        """Catch up with the child's history, which loads in the background and then grows."""
        super().update(dt)
        names = self._names
        session = self.state.session
        if (session.setup, session.work) != self._laid_out_for:
            self._lay_out()
        suggested = self._suggestion()
        if suggested != self._suggested or names != self._names:
            self._suggested = suggested
            self._choose(suggested)
        self._cages = cages(self.state.progress)
        self._stars.label = str(self.state.progress.star_total)
        on_a_planet = self.planet.name != FIRST_FLIGHT
        self._fight.visible = self.planet.name in BARONS and self._is_open(self.planet.name)
        self._facts.visible = on_a_planet
        self._fly.icon = planet_sprite(self.planet)
        for game, button in self._other_games.items():
            button.visible = on_a_planet and session.offer.allows_game(game.name)
        if not (self.form.focused and self.form.focused.visible):
            self.form.focus(self._fly)
        if self.state.is_off_to_the_garden:
            self.state.is_off_to_the_garden = False
            self._open_the_garden()
        if NotYet() in self.state.news:  # Its button promises to go after him.
            self._choose(suggested)
        reveal_news(self)

    def _suggestion(self) -> int:
        """Return the stop that glows: set work, the first flight, a Baron, or the next planet."""
        progress = self.state.progress
        if to_do := [name for name in self.state.work_to_do if name in self._names]:
            return self._names.index(to_do[0])
        if progress.is_new_to_the_map and self._is_open(FIRST_FLIGHT):
            return self._names.index(FIRST_FLIGHT)
        on_offer = [name for name in self._names if self._is_open(name)]
        name = planet_that_glows(progress, on_offer)
        return self._names.index(name) if name else len(self._names) - 1

    def _is_open(self, name: str) -> bool:
        return name in self._set_work or self.state.session.offer.allows_level(QUIZ.name, name)

    def _stop_at(self, point: Point) -> int | None:
        stops = range(len(self._stops))
        return next((stop for stop in stops if math.dist(point, self.place_of(stop)) < 95), None)

    def _choose(self, stop: int) -> None:
        self._chosen = stop
        self.refusal = ""
        self._view.to(stop, 0.45)
        self.backdrop = f"map-{self._stretch + 1}"
        self.form.focus(self._fly)

    @property
    def _stretch(self) -> int:
        return stretch_of(self.planet.name) or 0

    def _is_in(self, stretch: int) -> bool:
        return stretch == self._stretch

    def _step(self, step: int) -> None:
        self._choose(min(max(self._chosen + step, 0), len(self._stops) - 1))

    def _go_to_stretch(self, stretch: int) -> None:
        names = [each.level for each in STRETCHES[stretch].planets if each.level in self._names]
        stars = self.state.progress.planet_stars
        unfinished = [name for name in names if stars[name] < STARS_TO_MOVE_ON]
        if names:
            first = (unfinished or names)[0]
            self._choose(self._names.index(first))

    def _open(self, make_scene: Callable[[State], Scene]) -> None:
        self.go(Push(make_scene(self.state)))

    def _open_the_garden(self) -> None:
        from game.scenes.garden.garden import GardenScene  # The title does not wait for it to load.

        self.go(Push(GardenScene(self.state, self._come_back_to)))

    def _come_back_to(self, planet: str | None) -> Request:
        """Get ready for the garden to close, at the planet that a pal has asked for."""
        if planet in self._names:
            self._choose(self._names.index(planet))
        return Pop()

    def _open_facts(self) -> None:
        self.go(Push(FactsScene(self.state, self.planet)))

    def _fly_the_quiz(self) -> None:
        offer = self.state.session.offer
        allowed = offer.allows_game(QUIZ.name) or self.planet.name in self._set_work
        if allowed:
            self._take_off(QUIZ, self.planet)
        else:
            self.refuse(common.not_on_offer())

    def _fly_with(self, game: Game[Any]) -> None:
        self._take_off(game, self.state.library.own_level(game.levels, DEFAULT))

    def _fight_the_baron(self) -> None:
        """This has no clock, so it is on offer even where the teacher has hidden Meteors."""
        from game.games.meteors.fights.on_the_map import fight_on

        self.go(Push(fight_on(self.state, self.planet)))

    def _take_off(self, game: Game[Any], level: Level[Any]) -> None:
        if self._is_open(self.planet.name):
            start = Start(level, self.state.player, self.planet, returns_to=Origin.STAR_MAP)
            self.go(Push(game.first_scene(self.state, start)))
        else:
            self.refuse(common.not_on_offer())

    def draw(self, canvas: Canvas) -> None:
        middle = int(self._view.value)
        near = range(max(0, middle - 3), min(len(self._stops), middle + 5))
        for stop in near:
            self._draw_way_from(canvas, stop)
        for stop in near:
            self._draw_planet(canvas, stop)
        x, y = self.place_of(self._view.value)
        beside_baron = 150 if self.planet.name in BARONS else 0
        draw_rocket(canvas, self, (x - beside_baron, y - 135 + 5 * self.motion.sway(2)), 0.55)
        if self.planet.name == BEYOND[0] and not self.state.progress.has_finished(BEYOND[-1]):
            draw_challenge(canvas, self.motion)
        is_to_do = self.planet.name in self.state.work_to_do
        title = _("From your teacher") if is_to_do else _(STRETCHES[self._stretch].title)
        canvas.text(title, _TITLE, BANNER.left)
        self._draw_next_prize(canvas)
        note = around((WORLD.centerx, _LATER.centery + 10), 860, 44)
        canvas.pill(note)
        canvas.text(self.refusal or self._aim(), inset(note, 20, 4), NOTE.coloured(CREAM))
        draw_bar(canvas)

    def _aim(self) -> str:
        if self.planet.name in BARONS and self.planet.name in loose_ends(self.state.progress):
            return _("Beat every Baron and free every pal to see the ending!")
        if caged := [pal_title(name) for name in self._caged_on(self.planet.name)]:
            if len(caged) == 1:
                return _("Win two stars here to free {pal}!").format(pal=caged[0])
            sentence = _("Win two stars here to free {pals} and {pal}!")
            return sentence.format(pals=common.listed(caged[:-1]), pal=caged[-1])
        return objective_for(self.planet, self.state.timing_of())

    def _caged_on(self, planet: str) -> list[str]:
        return [name for name, where in self._cages.items() if where == planet]

    def _draw_way_from(self, canvas: Canvas, stop: int) -> None:
        if stop + 1 < len(self._stops):
            x, y = self.place_of(stop)
            next_x, next_y = self.place_of(stop + 1)
            for share in (0.38, 0.5, 0.62):
                dot = around((mix(x, next_x, share), mix(y, next_y, share)), 14, 14)
                canvas.box(dot, SUN if stop < self._suggested else SLATE)

    def _draw_planet(self, canvas: Canvas, stop: int) -> None:
        level = self._stops[stop]
        x, y = self.place_of(stop)
        if stop == self._suggested:
            canvas.glow((x, y), 0.8)
        if level.name in BARONS:
            canvas.icon(self._baron_on(level.name), (x, y - 122), 120)
        size = 210 if stop == self._chosen else 160
        opacity = 1 if self._is_open(level.name) else 0.4
        canvas.icon(planet_sprite(level), (x, y), size, opacity)
        self._draw_cages(canvas, level.name, (x + size * 0.5, y - size * 0.5 - 14))
        if not 70 < x < WORLD.right - 70:
            return  # Its words would be cut by the edge of the window.
        canvas.text(_example(level), around((x, y), 124, 52), BANNER)
        label = around((x, y + size / 2 + 18), 216, 38)
        canvas.pill(label)
        canvas.text(_(level.title), inset(label, 12, 2), NOTE.coloured(CREAM))
        if not self._is_open(level.name):
            canvas.icon("icons/lock", (x + 56, y - 56), 52)
        if level.name in self._set_work:
            mark = "flag" if level.name in self.state.work_to_do else "tick"
            canvas.icon(f"icons/{mark}", (x + size * 0.36, y - size * 0.36), size * 0.36)
        if level.name != FIRST_FLIGHT:
            self._draw_stars(canvas, level.name, (x, label.bottom + 24))

    def _baron_on(self, planet: str) -> str:
        """He makes friends only at the ending."""
        progress = self.state.progress
        if not progress.has_finished(planet):
            return "boss/smug"
        return "boss/friendly" if has_earned_the_ending(progress) else "boss/shocked"

    def _draw_cages(self, canvas: Canvas, planet: str, corner: Point) -> None:
        """Several cages are smaller, and hang one under another in the gap after the planet."""
        names = self._caged_on(planet)
        x, y = corner
        size = _LONE_CAGE_SIZE
        if len(names) > 1:
            size = min(_SHARED_CAGE_SIZE, _CAGE_COLUMN_HEIGHT / (len(names) * _CAGE_HEIGHT))
            x += 26
        y += 4 * self.motion.sway(2.4)
        for index, name in enumerate(names):
            canvas.sprite(f"pals/{name}-caged", (x, y + index * size * _CAGE_HEIGHT), size)

    def _draw_stars(self, canvas: Canvas, planet: str, centre: Point) -> None:
        progress = self.state.progress
        stars = max(progress.planet_stars[planet], progress.best_stars(QUIZ.name, planet))
        for index, place in enumerate(row(3, centre, 40, 40, 2)):
            won = index < stars
            canvas.icon("icons/star" if won else "icons/star-empty", place.center, 40)

    def _draw_next_prize(self, canvas: Canvas) -> None:
        if prize := next_prize(self.state.progress):
            canvas.pill(_PRIZE)
            canvas.icon(prize.sprite, _PRIZE_PICTURE.center, 54)
            style = HEADING.coloured(CREAM) if not prize.feat else NOTE.coloured(CREAM)
            canvas.text(how_to_win(prize, self.state.progress), _PRIZE_WORDS, style)
