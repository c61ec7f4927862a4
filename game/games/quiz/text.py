"""The Quiz as text."""

from collections.abc import Callable

from game.games.quiz import words
from game.games.quiz.begin import begin, begin_warm_up
from game.play import Start
from game.rules.quiz import QuizGame, QuizSettings
from game.rules.tables_check import GAP_SECONDS
from game.stage.terminal import Terminal
from game.wording import sums
from game.wording.common import listed


def play_quiz(terminal: Terminal, start: Start[QuizSettings]) -> None:
    name = start.player
    terminal.say(words.hello(name))
    if start.level.settings.is_a_full_check:
        terminal.say(words.warm_up_begins())
        warm_up = begin_warm_up(terminal.state, start).rules
        _ask_every_sum(terminal, warm_up, name, words.warm_up_number)
        terminal.ask(f"{words.check_begins()} {words.press_enter()}")
    game = begin(terminal.state, start).rules
    _ask_every_sum(terminal, game, name, words.question_number)
    if game.missed:
        terminal.say(words.missed_heading(), listed(map(sums.solved, game.missed)))
    terminal.say(words.score(game), words.score_message(game.tenths, name))


def _ask_every_sum(
    terminal: Terminal, game: QuizGame, name: str, heading: Callable[[int], str]
) -> None:
    while True:
        answer = game.answer(terminal.ask_number(f"{heading(game.number)}. {game.question.asked}"))
        if not game.settings.is_tables_check:
            _give_feedback(terminal, game, name)
        elif answer.given is None:  # A terminal cannot stop the typing when the time runs out.
            terminal.say(words.too_late())
        if game.over:
            return
        if game.settings.is_tables_check:
            terminal.rest(GAP_SECONDS)
        game.next_question()


def _give_feedback(terminal: Terminal, game: QuizGame, name: str) -> None:
    question = game.question.asked
    answer = game.answers[-1]
    if answer.right:
        terminal.say(words.praise(game, name))
        return
    terminal.say(words.too_late() if answer.given is None else "", words.correction(question))
    terminal.say(sums.explanation(question))
    while game.must_retype:
        game.retype(terminal.ask_number(words.retype(question)))
