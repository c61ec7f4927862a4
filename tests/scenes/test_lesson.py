"""A lesson as it happens, on a child's screen and on the teacher's."""

from game.levels.sums import QUIZ_LEVELS
from game.rules import GameName
from tests.classroom.helpers import put_in, result
from tests.scenes.helpers import click
from tools.tour.quiz import fly


def test_today_shows_a_child_stuck_in_the_middle_of_a_quiz_and_what_they_said(child, open_desk):
    click(child, "Quiz", "Find my name", "Ada")
    for _miss in range(5):
        child.enter(99)
        child.read_on()
    child.settle()
    desk = open_desk("See today")
    assert "Ada Quill\nStuck: Quiz · Classic" in desk.reads()
    click(desk, "Ada Quill")
    for answer in child.game.answers:
        assert f"{answer.question}\nSaid 99. It is {answer.question.answer}." in desk.reads()

    fly(child)
    child.settle()
    desk = open_desk("See today")
    assert "Ada Quill\n5/10 · 1 done" in desk.reads()


def test_today_shows_a_child_stuck_in_the_middle_of_meteors(child, open_desk):
    click(child, "Meteors", "Find my name", "Ben")
    flight = child.game.flight
    while len(flight.logbook.answers) - flight.logbook.right < 5:
        child.wait(2.1)
        if flight.offer:
            flight.pick(1)
        elif flight.target:
            child.enter(flight.target.question.answer + (0 if flight.target.missed else 1))
    child.wait(1)
    child.settle()
    assert not child.state.play.saved
    assert "Ben Marsh\nStuck: Meteors" in open_desk("See today").reads()


def test_the_desk_lists_every_attempt_at_the_check_by_date(teacher, open_desk):
    work = teacher.set_work("tables-check")
    ten = result().answers
    before_it_was_set = result("Ada", level="tables-check", answers=ten, unplaced_misses=15)
    for_the_work = result(
        "Ada", day=7, level="tables-check", answers=(ten * 3)[:25], work=[work.id]
    )
    put_in(teacher.path, before_it_was_set, for_the_work, result("Ada", day=8))
    desk = open_desk("Set work", "Tables check, everyone: 1 of 2 done", "Ada Quill")
    assert "Tables check: 2 attempts" in desk.reads()
    assert (
        "25 out of 25\n14 September 2020, 09:00\n10 out of 25\n7 September 2020, 09:00"
        in desk.reads()
    )


def test_a_round_is_moved_from_one_pupils_list_to_anothers(teacher, open_desk):
    put_in(teacher.path, result("Ada"))
    desk = open_desk("Class list", "Ada Quill", "Rounds…", "Move…", "Ben Marsh")
    assert "0 rounds." in desk.reads()
    assert "That round is moved from Ada Quill to Ben Marsh." in desk.reads()
    click(desk, "Back", "Ben Marsh", "Rounds…")
    assert "played as Ada" in desk.reads()


def at_the_title(child):
    child.go_to_the_title()
    child.wait(0.3)
    child.settle()
    return child.reads()


def test_set_work_waits_on_the_title_after_any_game_and_enter_starts_each_piece(teacher, child):
    assert "From your teacher" not in at_the_title(child)
    teacher.set_work("doubles")
    teacher.set_work("times-7")
    teacher.change_offer(lambda offer: offer.with_game(GameName.QUIZ, False))
    click(child, "Guess", "Find my name", "Ada")
    for title in ("Doubles", "Times 7"):
        assert f"From your teacher\n{title}" in at_the_title(child)
        child.enter()
        assert child.state.play.level.title == title
        fly(child)
    assert "From your teacher" not in at_the_title(child)


def test_with_no_name_the_card_asks_for_one_and_starts_only_that_childs_work(teacher, child):
    teacher.set_work("doubles", (teacher.pupil("Ada Quill").id,))
    at_the_title(child)
    click(child, "From your teacher", "Back", "Who are you?", "Ada")
    assert child.screen == "Title"
    assert child.button("From your teacher").focused
    child.state.forget_player()
    click(child, "From your teacher", "Ben")
    assert "No work is waiting for you." in child.reads()
    child.state.forget_player()
    click(child, "From your teacher", "Ada")
    assert child.state.play.level.name == "doubles"


def test_the_titles_first_frames_open_no_level_file_for_the_card(teacher, child):
    teacher.set_work("doubles")
    child.state.set_player("Ada")
    child.restart()
    assert child.state.work_to_do == ["doubles"]
    assert not child.state.library.has_read(QUIZ_LEVELS)
