"""The Quiz as text."""

from game.games.quiz import words
from game.games.quiz.begin import QuizLevel, begin
from game.rules.quiz import QuizGame
from game.stage.terminal import Terminal
from game.wording import sums


def play_quiz(terminal: Terminal, level: QuizLevel) -> None:
    game, name = begin(terminal.state, level).rules, terminal.state.player
    terminal.say(words.hello(name))
    while True:
        question = f"{words.question_number(game.number)}. {game.question.asked}"
        game.answer(terminal.ask_number(question))
        if not game.settings.check:
            _give_feedback(terminal, game)
        if game.over:
            break
        game.next_question()
    if game.missed:
        terminal.say(words.missed_heading(), ", ".join(map(sums.solved, game.missed)))
    terminal.say(words.score(game), words.score_message(game.tenths, name))


def _give_feedback(terminal: Terminal, game: QuizGame) -> None:
    question, answer = game.question.asked, game.answers[-1]
    if answer.right:
        terminal.say(words.praise(game, terminal.state.player))
        return
    terminal.say(words.too_late() if answer.given is None else "", words.correction(question))
    terminal.say(sums.explanation(question))
    while game.must_retype:
        game.retype(terminal.ask_number(words.retype(question)))
