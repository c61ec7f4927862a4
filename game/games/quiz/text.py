"""The Quiz as text."""

from game.games.quiz import words
from game.games.quiz.begin import QuizLevel, begin
from game.rules.quiz import QuizGame
from game.stage.console import Console
from game.wording import sums


def play_quiz(console: Console, level: QuizLevel) -> None:
    game, name = begin(console.state, level).rules, console.state.player
    console.say(words.hello(name))
    while True:
        question = f"{words.question_number(game.number)}. {game.question.asked}"
        game.answer(console.ask_number(question))
        if not game.settings.check:
            _give_feedback(console, game)
        if game.over:
            break
        game.next_question()
    if game.missed:
        console.say(words.missed_heading(), ", ".join(map(sums.solved, game.missed)))
    console.say(words.score(game), words.score_message(game.tenths, name))


def _give_feedback(console: Console, game: QuizGame) -> None:
    question, answer = game.question.asked, game.answers[-1]
    if answer.right:
        console.say(words.praise(game, console.state.player))
        return
    console.say(words.too_late() if answer.given is None else "", words.correction(question))
    console.say(sums.explanation(question))
    while game.must_retype:
        game.retype(console.ask_number(words.retype(question)))
