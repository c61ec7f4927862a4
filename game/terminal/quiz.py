"""The Quiz as text."""

from game.state import State
from game.terminal.console import ask_number
from game.wording import quiz


def play_quiz(state: State) -> None:
    game = state.begin_quiz()
    print(quiz.hello(state.player))
    while True:
        question = f"{quiz.question_number(game.number)}. {quiz.question(game.fact)}"
        answer = game.answer(ask_number(question))
        state.save_if_over()
        if answer.right:
            print(quiz.praise(game, state.player))
        else:
            print(quiz.correction(game.fact))
            print(quiz.explanation(game.fact))
        while game.must_retype:
            game.retype(ask_number(quiz.retype(game.fact)))
        if game.over:
            break
        game.next_question()
    if game.missed:
        print(quiz.missed_heading(), ", ".join(map(quiz.solved, game.missed)))
    print(quiz.score(game), quiz.score_message(game.tenths, state.player))
