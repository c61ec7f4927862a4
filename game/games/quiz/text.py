"""The Quiz as text."""

from game.games.quiz import words
from game.games.quiz.begin import begin
from game.levels import Level
from game.rules.quiz import QuizSettings
from game.stage.console import Console
from game.wording import sums


def play_quiz(console: Console, level: Level[QuizSettings]) -> None:
    game = begin(console.state, level).rules
    console.say(words.hello(console.state.player))
    while True:
        question = f"{words.question_number(game.number)}. {sums.question(game.fact)}"
        answer = game.answer(console.ask_number(question))
        if answer.right:
            console.say(words.praise(game, console.state.player))
        else:
            console.say(words.correction(game.fact))
            console.say(sums.explanation(game.fact))
        while game.must_retype:
            game.retype(console.ask_number(words.retype(game.fact)))
        if game.over:
            break
        game.next_question()
    if game.missed:
        console.say(sums.missed_heading(), ", ".join(map(sums.solved, game.missed)))
    console.say(words.score(game), words.score_message(game.tenths, console.state.player))
