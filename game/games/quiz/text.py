"""The Quiz as text."""

from game.games.quiz import words
from game.games.quiz.begin import begin
from game.play import Start
from game.rules.quiz import QuizGame, QuizSettings
from game.stage.terminal import Terminal
from game.wording import sums


def play_quiz(terminal: Terminal, start: Start[QuizSettings]) -> None:
    game = begin(terminal.state, start).rules
    name = start.player
    terminal.say(words.hello(name))
    while True:
        question = f"{words.question_number(game.number)}. {game.question.asked}"
        game.answer(terminal.ask_number(question))
        if not game.settings.is_tables_check:
            _give_feedback(terminal, game, name)
        if game.over:
            break
        game.next_question()
    if game.missed:
        terminal.say(words.missed_heading(), ", ".join(map(sums.solved, game.missed)))
    terminal.say(words.score(game), words.score_message(game.tenths, name))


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
