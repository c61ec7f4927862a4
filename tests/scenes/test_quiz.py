"""The Quiz, played through real events."""

from game.games.quiz import words as quiz
from game.wording import sums


def start(player, level="Classic"):
    player.type("3")
    player.click(level)
    player.type("Jo")
    player.wait(0)
    player.settle()
    player.enter()
    return player.game


def test_ten_right_answers_by_mouse(player):
    game = start(player)
    assert "Hello Jo" in player.reads()
    for number in range(1, 11):
        assert {f"Question {number}", f"{game.fact} = ?"} <= set(player.reads().splitlines())
        for label in (*str(game.fact.answer), "Check"):
            player.click(label)
        assert quiz.praise(game, "Jo") in player.reads()
    player.click("Next")
    assert "You scored 10 out of 10.\nPerfect, Jo!" in player.reads()


def test_each_miss_is_explained_and_listed(player):
    game = start(player)
    for _ in range(10):
        player.enter(21)
        assert f"The correct answer is {game.fact.answer}." in player.reads()
        assert sums.explanation(game.fact) in player.reads()
        player.enter(game.fact.answer)  # Too late to count: it only presses Next.
        assert sums.solved(game.answers[-1].fact) in player.reads()
    assert "You scored 0 out of 10." in player.reads()
    assert all(sums.solved(answer.fact) in player.reads() for answer in game.answers)


def test_practice_wants_the_answer_typed_and_asks_again_on_another_day(new_player):
    monday = new_player()
    game = start(monday, "Practice")
    missed = game.fact
    for entry in (21, "", 22):
        monday.enter(entry)
        assert f"Type {missed.answer} to go on." in monday.reads()
    while monday.screen == "Question":
        monday.enter(game.fact.answer)
    assert game.score == 9
    monday.close()

    tuesday = new_player(seed=2)
    game = start(tuesday, "Practice")
    while not game.over:
        tuesday.enter(game.fact.answer)
    assert missed in [answer.fact for answer in game.answers]
    tuesday.enter()
    tuesday.click("Menu")
    tuesday.click("My stars")
    assert "Sums collected: 18" in tuesday.reads()
    assert "Best in Practice: 10" in tuesday.reads()
