"""The robot plays a few games in the sea, slowly enough to follow, or a guess at a time."""

from collections import Counter, deque
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random

import pygame

from game.games.guess import words as guess_words
from game.games.guess.scenes.card import REPLY_ICONS, Card
from game.games.guess.scenes.gauges import GAUGES
from game.games.guess.scenes.places import WATER, depths_in
from game.games.guess.scenes.sea import Sea
from game.rules.guess import GuessGame
from game.scenes.robot import words
from game.scenes.robot.log import GuessLog
from game.scenes.robot.mistake import MistakeScene
from game.scenes.robot.results import RobotResultsScene
from game.scenes.robot.run import RobotRun
from game.selfplay.strategies import built_in, secrets_from
from game.selfplay.students.process import record_games
from game.selfplay.tally import Tally
from game.stage.answer_bar import BAR, WORLD, draw_bar
from game.stage.scene import Push, Replace, Scene
from game.state import State
from game.system.language import _, pgettext
from game.ui.buttons import Button, Choice, Stepper
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key, Typed
from game.ui.layout import FILL, cells, columns, inset
from game.ui.theme import CREAM, LABEL, MINT, SUN
from game.wording import common

# Seconds a move. Faster would flash the card.
_SLOW = 2.2
_NORMAL = 1.1
_FAST = 0.35
_STEERING_SHARE = 0.4  # The last part of each move is spent on the way to the next guess.

_PAUSE, _STEP, _PACES, _SKIP = columns(inset(BAR, 14, 10), 220, 220, FILL, 180, gap=26)
_LOG_WIDTH = 450
_LOG = columns(inset(WORLD, 14, 12), FILL, _LOG_WIDTH)[1]
_SEA = depths_in(columns(WATER, FILL, _LOG_WIDTH + 20)[0])
_FOR_THE_CARD = _SEA._replace(card=_SEA.card.inflate(520, 0))  # It would keep wide margins.
_WHICH_GAME, _GUESSES, _OVER_THE_LOG = columns(GAUGES, FILL, FILL, _LOG_WIDTH, gap=14)


def _without_long_repeats(guesses: list[int]) -> Iterator[int]:
    """Yield each number three times at most. By then a stuck loop has made its point."""
    asked: Counter[int] = Counter()
    for guess in guesses:
        asked[guess] += 1
        if asked[guess] <= 3:
            yield guess


class RobotWatchScene(Scene):
    """The robot at the helm. Each move is a wait, a glide to the next guess, and a ping.

    A pause only stops the wait from running down. A step makes the next move with no wait.
    """

    backdrop = "sea"

    def __init__(self, state: State, run: RobotRun, paused: bool = False) -> None:
        super().__init__(state)
        self.run = run
        seed = state.rng.randrange(10**9)
        self._secrets = secrets_from(seed)  # As a student's file is given them.
        self._script: list[deque[int]] | None = None
        self._mistake = ""
        self._guess: int | None = None
        strategy = run.strategy
        if isinstance(strategy, Path):
            self._next_guess: Callable[[int, int], int | None] = self._scripted_guess
            record = partial(record_games, strategy, run.settings, run.games, seed)
            state.jobs.run(self, record, self._take_script, self._take_failure)
        else:
            self._next_guess = built_in(strategy, Random(seed))
        self._pace = _NORMAL
        self._wait = _NORMAL
        self._is_step_wanted = False
        self._pause_button = self.form.add(Stepper(_PAUSE, "", self._pause_or_go_on, SUN))
        self._pause_button.note = pgettext("a key", "Space")
        self._set_paused(paused)
        step = self.form.add(Stepper(_STEP, words.step(), self._step, SUN))
        step.note = pgettext("a key", "Right arrow")
        paces = {_("Slow"): _SLOW, _("Normal"): _NORMAL, _("Fast"): _FAST}
        for (label, pace), area in zip(paces.items(), cells(_PACES, 3, gap=16), strict=True):
            self.form.add(
                Choice(area, label, partial(self._set_pace, pace), partial(self._is_at, pace))
            )
        self.form.add(Button(_SKIP, _("Skip"), self._skip, MINT))
        self._new_game()
        self._log = GuessLog(self.form, _LOG, self._game, partial(self._set_paused, True))
        self.add_back_button()

    def _take_script(self, recorded: tuple[list[list[int]], str]) -> None:
        """A student's file plays ahead in a process of its own, and is shown from its record."""
        games, self._mistake = recorded
        self._script = [deque(_without_long_repeats(guesses)) for guesses in games]

    def _take_failure(self, error: Exception) -> None:
        """Treat a file that could not be run as one that failed before its first guess."""
        self._take_script(([[]], str(error)))

    def _scripted_guess(self, _low: int, _high: int) -> int | None:
        """Return the file's next guess, or `None` if it is not recorded yet or the file failed."""
        if not self._script:
            return None
        guesses = self._script[self._number - 1]
        if not guesses:
            self.go(Push(MistakeScene(self.state, self._mistake)))
            return None
        return guesses.popleft()

    def on_return(self) -> None:
        self.back()

    def handle(self, event: Input) -> None:
        """These keys work wherever the focus is. A presenter's clicker sends Page Down and Up."""
        if self.typed_choice.is_open:
            super().handle(event)
            return
        match event:
            case Typed(" "):
                self._pause_or_go_on()
            case Key(pygame.K_RIGHT | pygame.K_PAGEDOWN, repeated=repeated):
                if not repeated:  # A held key would flash the card.
                    self._step()
            case Key(pygame.K_UP | pygame.K_PAGEUP):
                self._log.turn_page(-1)
            case Key(pygame.K_DOWN):
                self._log.turn_page(1)
            case _:
                super().handle(event)

    def _set_paused(self, paused: bool) -> None:
        self._is_paused = paused
        self._pause_button.label = _("Keep playing") if paused else _("Pause")
        self._pause_button.colour = MINT if paused else SUN

    def _pause_or_go_on(self) -> None:
        self._set_paused(not self._is_paused)

    def _step(self) -> None:
        self._set_paused(True)
        self._is_step_wanted = True
        self._play_on()

    def _set_pace(self, pace: float) -> None:
        self._pace = pace
        self._wait = min(self._wait, pace)

    def _is_at(self, pace: float) -> bool:
        return pace == self._pace

    def _skip(self) -> None:
        """The results screen plays the games that are left, unless the file fails in one."""
        if self._mistake:
            self.go(Push(MistakeScene(self.state, self._mistake)))
        else:
            self.go(Replace(RobotResultsScene(self.state, self.run)))

    def _new_game(self) -> None:
        self._game = GuessGame(self.run.settings, self._secrets, self.state.play_time.elapsed)
        self._number = self.run.tally.games + 1
        self._sea = Sea(self, self._game, robot=True, depths=_SEA)
        strategy = self.run.strategy
        name = words.strategy_name(strategy)
        self._card = Card(self.motion, name, words.strategy_idea(strategy), depths=_FOR_THE_CARD)

    def _move(self, number: int) -> None:
        game = self._game
        reply = game.guess(number)
        advice = guess_words.still_possible(game.low, game.high)
        self._guess = None
        self._log.add(number, reply)
        if reply.refused:
            self._sea.aim_at(None)
            headline = _("{guess}? That is no help.").format(guess=words.guess(number))
            self._card.say("icons/question", headline, advice)
            return
        self._sea.ping(reply)
        if game.over:
            self.run.tally += Tally.of_game(game)
            self._wait += self._pace
            lost = _("Out of guesses! It was {secret}.").format(secret=common.number(game.secret))
            advice = guess_words.guesses(game.guesses_made) if game.won else lost
        self._card.say(REPLY_ICONS[reply], guess_words.reply(reply, number, game), advice)

    def update(self, dt: float) -> None:
        super().update(dt)
        if not self._is_paused:
            self._wait -= dt
        if self._is_step_wanted or not self._is_paused:
            self._play_on()

    def _play_on(self) -> None:
        """Steer and move, if it is time to. A step may have to wait for a file's guesses."""
        game = self._game
        wait = 0 if self._is_step_wanted else self._wait
        if self._guess is None and not game.over and wait <= _STEERING_SHARE * self._pace:
            self._guess = self._next_guess(game.low, game.high)
            self._sea.aim_at(self._guess)
        if wait > 0 or (self._guess is None and not game.over):
            return
        self._is_step_wanted = False
        self._wait = self._pace
        self.motion.wake()
        if self._guess is not None:
            self._move(self._guess)
        elif self.run.tally.games < self._games_to_show:
            self._new_game()
            self._log.follow(self._game)
        else:
            self._skip()

    @property
    def _games_to_show(self) -> int:
        """A file that fails leaves a record of fewer games than were asked for."""
        return len(self._script) if self._script else self.run.games

    def draw(self, canvas: Canvas) -> None:
        self._sea.draw(canvas)
        self._card.draw(canvas)
        self._log.draw(canvas)
        draw_bar(canvas)
        which = _("Game {number} of {total}").format(number=self._number, total=self.run.games)
        guesses = guess_words.guesses(self._game.guesses_made)
        for text, area in ((which, _WHICH_GAME), (guesses, _GUESSES)):
            canvas.pill(area)
            canvas.text(text, inset(area, 18, 6), LABEL.coloured(CREAM))
