"""Meteors under way."""

from game.games.meteors import words
from game.games.meteors.begin import begin
from game.games.meteors.scenes.dials import Dials
from game.games.meteors.scenes.fire_prompt import FirePrompt
from game.games.meteors.scenes.result import MeteorsResultScene
from game.games.meteors.scenes.sky import LANE_Y, PRIZE_ICONS, SKY, Sky, sprite_of
from game.play import Start
from game.rules.meteors.flight import Meteor, MeteorsSettings, Shot
from game.rules.meteors.waves import BARON, Kind, Prize, Wave
from game.rules.numbers import read_whole_number
from game.stage.answer_bar import AnswerBar, draw_bar
from game.stage.costume import draw_rocket
from game.stage.play_scene import PlayScene
from game.stage.scene import Replace
from game.stage.space import (
    BOLT_SECONDS,
    Bolt,
    Burst,
    Effects,
    Notice,
    Stars,
    draw_baron,
    space_backdrop,
)
from game.state import State
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key, Press
from game.ui.layout import around
from game.ui.motion import Effect, ease, mix, wobble
from game.ui.theme import CORAL, CREAM, HEADING, MINT, SLATE, SUN
from game.ui.viewport import Point
from game.wording import sums
from game.wording.language import _

_ROCKET_X, _NOSE_X = 170, 275
_SAUCER_X, _OFF_STAGE_X = 1140, 1500
_STEERING = 9  # Each second the rocket closes this many times its gap to the target's lane.


class MeteorsScene(PlayScene):
    preload = ("meteors/*", "space/pilot*")

    def __init__(self, state: State, start: Start[MeteorsSettings]) -> None:
        super().__init__(state, start)
        self.play = begin(state, start)
        game = self._game = self.play.rules
        self.backdrop = space_backdrop(start.planet)
        self._best = state.progress.best(start.level.game, start.saved_as)
        self._stars = Stars(self.motion, state.decoration)
        self._sky, self._effects = Sky(self.motion, game), Effects()
        self._dials = Dials(self.motion, game, self._best)
        self._dials.announce(words.news(game.wave.novelty, state.player))
        self._rocket_y, self._wave_number = LANE_Y[1], 1
        self._bump = self._cheer = self._baron_move = self._baron_hurt = self.motion.effect(0)
        self._ending: Effect | None = None
        self._loaded: int | None = None
        """A number that was sent while the gun was cooling. It is fired when it can be."""
        self._paused = False
        self._bar = AnswerBar(self, _("Fire!"), self._load)
        self._prompt = FirePrompt(self.motion, self._bar.button.area)
        self._missed_with = ""
        self._miss_shown = self.motion.effect(0)
        self.add_back_button().icon = "icons/pause"

    def back(self) -> None:
        if self._game.over:
            self.go(Replace(MeteorsResultScene(self.state, self.play)))
        else:
            self._paused = True
            self.pause()

    def on_away(self) -> None:
        if not self._game.over:
            self.back()

    def on_return(self) -> None:
        self._paused = False
        self._game.replace_sums()
        self._unload()
        self.form.focus(self._bar.field)

    def refuse(self, message: str) -> None:
        self._dials.announce(message)

    def handle(self, event: Input) -> None:
        skipping = isinstance(event, Press) or (isinstance(event, Key) and event.is_enter)
        if self._game.over and skipping and not self._bar.field.text:
            self.back()
        else:
            super().handle(event)

    def update(self, dt: float) -> None:
        super().update(dt)
        game = self._game
        self.motion.wake()
        self._stars.update(dt * (0.3 if game.is_slowed else 0.7 + 0.3 * game.multiplier))
        self._advance(dt)
        self._prompt.update(self._bar.field.text)
        self._fire_if_ready()
        self._sky.follow()
        self._dials.follow()
        self._bar.button.colour = SLATE if game.gun_wait else MINT
        if target := game.target:
            closing = 1 if self.motion.reduced else min(1, _STEERING * dt)
            self._rocket_y = mix(self._rocket_y, LANE_Y[target.lane], closing)
        if game.over and self._ending is None:
            self._ending = self._baron_move = self.motion.effect(1.8)
        elif self._ending and self._ending.done:
            self.back()

    def _advance(self, dt: float) -> None:
        """Digits go with their meteor: they burst it at the last moment, or are rubbed out."""
        game = self._game
        typed = self._loaded
        if typed is None:
            typed = read_whole_number(self._bar.field.text)
        had_a_meteor = [each for each in game.meteors if each.question.answer == typed]
        wave_before, score_before = game.wave, game.score
        for arrived in game.advance(dt, typed):
            if isinstance(arrived, Shot):
                self._show_shot(arrived, wave_before, score_before)
            else:
                self._show_bump(arrived)
            if not any(each in game.meteors for each in had_a_meteor):
                self._unload()

    def _unload(self) -> None:
        self._loaded = None
        self._bar.field.fill("")

    def _load(self, number: int) -> None:
        self._loaded = number
        self._fire_if_ready()

    def _fire_if_ready(self) -> None:
        game = self._game
        if self._loaded is None or game.gun_wait or game.over:
            return
        number, self._loaded = self._loaded, None
        if game.is_just_too_late(number):
            return
        wave_before, score_before = game.wave, game.score
        shot = game.fire(number)
        if not shot.hit:
            self._missed_with = _("Not {number}!").format(number=number)
            self._miss_shown = self.motion.effect(1)
        self._show_shot(shot, wave_before, score_before)

    def _show_shot(self, shot: Shot, wave_before: Wave, score_before: int) -> None:
        game, meteor = self._game, shot.meteor
        place = self._sky.place(meteor) if meteor else (_OFF_STAGE_X, self._rocket_y)
        self._effects.add(Bolt(self.motion, (_NOSE_X, self._rocket_y), place))
        if meteor and shot.hit:
            self._show_hit(shot, meteor, place)
        elif meteor:
            self._sky.shake(meteor)
        from_baron = (_SAUCER_X, SKY.centery) if wave_before is BARON else None
        self._sky.follow(place if shot.hit and meteor and meteor.kind is Kind.BIG else from_baron)
        if game.wave_number != self._wave_number:
            self._wave_number = game.wave_number
            self._dials.announce(words.news(game.wave.novelty, self.state.player))
            if BARON in (wave_before, game.wave):
                self._baron_move = self.motion.effect(0.9)
        elif game.settings.endless and self._best and score_before <= self._best < game.score:
            self._dials.announce(_("You passed your best!"))

    def _show_hit(self, shot: Shot, meteor: Meteor, place: Point) -> None:
        rng = self.state.decoration
        self._cheer = self.motion.effect(0.6)
        self._effects.add(
            Burst(self.motion, rng, place, sprite_of(meteor), str(meteor.question.answer))
        )
        self._say(f"+{shot.points}", (max(place[0] - 160, _NOSE_X + 60), place[1] - 30), SUN)
        for other in shot.blasted:
            self._effects.add(Burst(self.motion, rng, self._sky.place(other), sprite_of(other), ""))
        if meteor.prize:
            self._dials.announce(words.prize(meteor.prize))
        if meteor.kind is Kind.PIE:
            self._baron_hurt = self.motion.effect(0.8)

    def _show_bump(self, meteor: Meteor) -> None:
        place = self._sky.place(meteor)
        self._bump = self.motion.effect(0.9)
        self._effects.add(Burst(self.motion, self.state.decoration, place, "", ""))
        card = (place[0] + 30, place[1])
        self._effects.add(Notice(self.motion, sums.solved(meteor.question.fact), card, CREAM, 2.5))

    def _say(self, text: str, place: Point, colour: str) -> None:
        self._effects.add(Notice(self.motion, text, place, colour, 1, delay=BOLT_SECONDS))

    def draw(self, canvas: Canvas) -> None:
        self._stars.draw(canvas)
        self._draw_baron(canvas)
        self._draw_rocket(canvas)
        if not self._paused:
            self._effects.draw(canvas)
        self._sky.draw(canvas, show_sums=not self._paused)
        self._dials.draw(canvas)
        draw_bar(canvas)
        self._prompt.draw(canvas)

    def _draw_rocket(self, canvas: Canvas) -> None:
        game, bumped = self._game, not self._bump.done
        leaving = self._ending.progress**3 if self._ending and not self.motion.reduced else 0
        x = _ROCKET_X - 26 * wobble(self._bump.progress) + leaving * (1400 if game.won else -400)
        y = self._rocket_y + 4 * self.motion.sway(1.7)
        mood = "ouch" if bumped or game.shields == 0 else "" if self._cheer.done else "cheer"
        draw_rocket(canvas, self, (x, y), 0.85, mood)
        if bumped:
            canvas.sprite("meteors/bubble", (x + 80, y), 0.85)
        if not self._miss_shown.done:
            card = around((_ROCKET_X, y + (110 if y < SKY.centery - 50 else -120)), 230, 58)
            canvas.box(card, CORAL, outline=4)
            canvas.text(self._missed_with, card.inflate(-20, -6), HEADING)
        if game.gun_wait:
            canvas.sprite("icons/clock", (x + 130, y), 0.7)
        elif game.is_slowed:
            canvas.sprite(PRIZE_ICONS[Prize.SLOW], (x + 130, y - 50))

    def _draw_baron(self, canvas: Canvas) -> None:
        game, moved = self._game, self._baron_move.progress
        here = game.wave is BARON and not game.won
        chased_off = game.won or (game.wave_number > 1 and not game.over)
        fleeing = chased_off and not self._baron_move.done
        if not (here or fleeing):
            return
        coming = ease(moved) if not game.over else 1
        x = mix(_OFF_STAGE_X, _SAUCER_X, coming if here else 1 - moved**2)
        x += 18 * wobble(self._baron_hurt.progress)
        y = SKY.centery + 70 + 14 * self.motion.sway(2.6) - (0 if here else 420 * moved**2)
        mood = "smug" if self._bump.done and not game.over else "laugh"
        draw_baron(canvas, (x, y), mood if here and self._baron_hurt.done else "shocked")
        hits = game.settings.baron_hits
        for index in range(game.baron_hits_left):
            canvas.box(
                around((x + 24 * (index - (hits - 1) / 2), y + 74), 20, 20), CORAL, outline=3
            )
