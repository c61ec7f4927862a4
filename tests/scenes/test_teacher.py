"""The teacher's screen, and what the children then see."""

import webbrowser
from random import Random

import pygame
import pytest
from pygame import Event

from game.games.quiz import QUIZ
from game.levels.class_levels import split_sums
from game.rules import GameName
from game.stage.scene import Home
from game.system.language import _
from game.system.settings import Settings, load_settings
from tests.classroom.helpers import play, quizzes_seen, stored
from tests.classroom.teacher import Teacher
from tests.scenes.helpers import click

CLASS_LIST = "Sam Okafor\nSam O'Neill\nZoë Marchand\n"


@pytest.fixture
def class_dir(tmp_path):
    return tmp_path / "class"


@pytest.fixture
def home(tmp_path):
    return tmp_path / "another-pc"


@pytest.fixture
def teacher(new_player, tmp_path, class_dir):
    teacher = new_player(data_dir=tmp_path / "staff", teacher=True)
    click(teacher, "Choose folder")
    teacher.enter(class_dir)
    teacher.settle()
    return teacher


@pytest.fixture
def new_child(new_player, class_dir):
    return lambda: new_player(settings=Settings(class_dir))


def import_class(teacher):
    pygame.scrap.put_text(CLASS_LIST)
    click(teacher, "Class list", "Paste a list", "Yes, add 3")


def play_a_quiz(child, label):
    click(child, "Quiz", "Find my name", label)
    while child.screen == "Question":
        child.enter(child.game.fact.answer)
    child.settle()


def test_the_class_folder_is_made_and_remembered(teacher, class_dir):
    assert teacher.screen == "Teacher"
    assert class_dir.is_dir()
    assert load_settings(teacher.state.data_dir)[0].class_dir == class_dir


def test_a_folder_that_cannot_be_used_is_refused(teacher, class_dir, tmp_path):
    (tmp_path / "file").touch()
    click(teacher, "Choose folder")
    teacher.enter(tmp_path / "file")
    teacher.settle()
    assert "a file is in the folder's way" in teacher.reads()
    assert teacher.screen == "ClassFolder"
    assert teacher.desk.class_dir == class_dir


def test_the_mouse_alone_finds_a_folder(teacher, tmp_path):
    (tmp_path / "2B").mkdir()
    click(teacher, "Choose folder", "Up", "2B", "Use this folder")
    assert teacher.desk.class_dir == tmp_path / "2B"


def test_the_way_up_is_readable_in_french(new_player):
    desk = new_player(settings=Settings(language="fr"), teacher=True)
    click(desk, _("Choose folder"))
    desk.reads()
    (up,) = [each for each in desk.arcade.canvas.captions if each.text == "Remonter"]
    assert up.stamp.words.size >= 20


def test_a_dropped_list_is_only_previewed_until_the_teacher_agrees(teacher, tmp_path):
    (tmp_path / "list.txt").write_text(CLASS_LIST, encoding="utf-16")
    teacher.send(Event(pygame.DROPFILE, file=str(tmp_path / "list.txt")))
    teacher.settle()
    assert all(teacher.button(name).is_on() for name in CLASS_LIST.splitlines())
    click(teacher, "Cancel")
    assert teacher.screen == "Teacher"
    assert teacher.desk.pupils == []


def test_a_bad_list_says_why(teacher, tmp_path):
    (tmp_path / "list.pdf").write_bytes(b"%PDF-1.4")
    teacher.send(Event(pygame.DROPFILE, file=str(tmp_path / "list.pdf")))
    teacher.settle()
    assert "is a PDF" in teacher.reads()


@pytest.mark.parametrize(
    ("name", "content", "why"),
    [
        ("list.txt", b"", "the file is empty"),
        ("list.csv", b"\xef\xbb\xbf \r\n,,\r\n", "the file is empty"),
        ("bad.xlsx", Random(1).randbytes(3000), "is damaged, or is not a class list"),
        ("photo.txt", b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "is not a class list"),
    ],
    ids=["empty", "blank", "noise", "picture"],
)
def test_a_file_with_no_list_in_it_gets_no_preview(teacher, tmp_path, name, content, why):
    (tmp_path / name).write_bytes(content)
    teacher.send(Event(pygame.DROPFILE, file=str(tmp_path / name)))
    teacher.settle()
    assert teacher.screen == "Teacher"
    assert why in teacher.reads()


def test_a_sum_with_a_decimal_comma_is_quoted_whole(teacher):
    import_class(teacher)
    click(teacher, "Back", "Set work", "Type sums")
    for before, bad in (("", "3,5 + 1"), ("", "1,5+2,5"), ("7x7,", "2 x 1,5"), ("", "-3,5 + 1")):
        teacher.press(pygame.K_a, pygame.KMOD_CTRL)
        teacher.enter(before + bad)
        teacher.settle()
        assert f'"{bad}" cannot be asked' in teacher.reads()
        assert ",5 is not a whole number" in teacher.reads()
    assert split_sums("7x7,7x8,1,000 + 1,-4+9") == ["7 × 7", "7 × 8", "1000 + 1", "-4 + 9"]


def test_from_a_class_list_to_a_report(teacher, new_child, monkeypatch):
    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    import_class(teacher)
    play_a_quiz(new_child(), "Sam O'N.")
    click(teacher, "Sam O'Neill")
    teacher.enter("Samuel O'Neill")
    teacher.settle()
    click(teacher, "Back", "Open report")
    folder = teacher.state.data_dir / "report"
    assert opened == [(folder / "report.html").as_uri()]
    assert "Samuel O'Neill" in (folder / "results.csv").read_text(encoding="utf-8-sig")


def test_removing_a_pupil_asks_first(teacher, new_child, class_dir):
    import_class(teacher)
    play_a_quiz(new_child(), "Zoë")
    click(teacher, "Zoë Marchand", "Remove…")
    assert "They go to the bin" in teacher.reads()
    teacher.click_at((640, 466))  # Where "Remove…" was.
    teacher.settle()
    assert len(teacher.desk.pupils) == 3
    click(teacher, "Zoë Marchand", "Remove…", "Remove")
    assert "Zoë Marchand" not in teacher.reads().splitlines()
    assert len(list(class_dir.glob("results/**/*.json"))) == 1


def test_a_typed_name_that_two_pupils_share_is_asked_about(teacher, new_child):
    import_class(teacher)
    child = new_child()
    click(child, "Quiz")
    child.enter("sam")
    child.wait(0)
    assert "Sam Ok." in child.reads()
    assert "Zoë" not in child.reads()
    click(child, "Sam Ok.")
    assert "Hello Sam Ok." in child.reads()


def test_typing_narrows_the_class_list(teacher, new_child):
    import_class(teacher)
    child = new_child()
    click(child, "Who are you?")
    child.type("ZOE")
    child.wait(0)
    assert "Zoë" in child.reads()
    assert "Sam" not in child.reads()


def test_a_pupil_can_be_added_by_hand(teacher, new_child):
    click(teacher, "Class list")
    teacher.enter("Jo Baker")
    teacher.settle()
    assert [pupil.label for pupil in new_child().state.session.pupils] == ["Jo"]


@pytest.mark.slow
def test_children_get_only_what_is_on_offer(teacher, new_child):
    click(teacher, "Choose games", "Escape", "Tables check", "Hide the clock")
    child = new_child()
    click(child, "Escape")
    assert child.screen == "Title"
    assert "put this game away" in child.reads()
    click(child, "Quiz")
    assert "Tables check" not in child.reads()
    assert "Practice" in child.reads()
    click(child, "Back", "Guess")
    child.enter("Jo")
    click(child, "Dive!")
    assert "0:00" not in child.reads()


def test_lab_settings_are_saved(teacher):
    click(teacher, "Lab settings", "Another…", "Français", "5 min")
    teacher.click_at((160, 245))
    teacher.settle()
    saved = load_settings(teacher.state.data_dir)[0]
    assert saved.language == "fr"
    assert saved.idle_minutes == 5
    assert saved.kiosk


def test_a_class_folder_that_is_gone_is_mentioned_quietly(new_player, tmp_path):
    (tmp_path / "file").touch()
    child = new_player(settings=Settings(tmp_path / "file" / "class"))
    child.type("3")
    child.enter("Jo")
    while child.screen == "Question":
        child.enter(child.game.fact.answer)
    child.settle()
    child.wait(2)
    assert "Your teacher will get it later." in child.reads()


def test_a_visitors_results_are_given_to_a_pupil(teacher, new_child, tmp_path, class_dir):
    import_class(teacher)
    play(tmp_path / "pc", class_dir, "Sammy")
    click(teacher, "Visitors")
    [tile] = [line for line in teacher.reads().splitlines() if line.startswith("Sammy: 1 game")]
    click(teacher, tile, "Sam Okafor", "Give")
    assert "Everyone who has played is on the class list." in teacher.reads()
    assert quizzes_seen(tmp_path / "other", class_dir, "Sam Ok.") == 1


def test_the_preview_says_whose_results_a_name_would_take(teacher):
    click(teacher, "Class list")
    teacher.enter("Sam")
    pygame.scrap.put_text("Sam Newboy")
    click(teacher, "Paste a list")
    assert "Sam Newboy is taken to be Sam" in teacher.reads()


def test_a_pc_left_at_the_title_follows_within_half_a_minute(teacher, new_child):
    child = new_child()
    click(teacher, "Choose games")
    for closed in (True, False):
        click(teacher, "Escape")
        child.wait(29)
        child.settle()
        assert ("Closed for now" in child.reads()) == closed
    click(teacher, "Back")
    import_class(teacher)
    child.wait(29)
    child.settle()
    assert len(child.state.session.pupils) == 3


def test_coming_back_to_the_title_reads_the_class_list_at_once(teacher, new_child):
    child = new_child()
    import_class(teacher)
    child.arcade.scenes.navigate(Home())
    child.settle()
    assert len(child.state.session.pupils) == 3


@pytest.mark.slow
def test_a_level_named_on_the_command_line_is_played_although_unticked(teacher, new_child):
    click(teacher, "Choose games", "Adding to 5")
    child = new_child()
    child.state.library.named_level = QUIZ.levels.find("adding-to-5")
    click(child, "Quiz")
    child.enter("Jo")
    assert child.state.play.level.name == "adding-to-5"


def test_a_class_is_removed_and_brought_back_with_every_star(teacher, new_player, class_dir, home):
    def stars_on_a_new_pc(name):
        return play(home / name, class_dir, "Zoë", games=0).progress.stars(GameName.QUIZ)

    import_class(teacher)
    play_a_quiz(new_player(settings=Settings(class_dir)), "Zoë")
    assert stars_on_a_new_pc("before") == 3

    click(teacher, "Back", "Classes", "Remove…", "Remove", "Back")
    assert teacher.desk.pupils == []
    assert stars_on_a_new_pc("meanwhile") == 0

    click(teacher, "Bin", "Bring back")
    assert len(teacher.desk.pupils) == 3
    assert stars_on_a_new_pc("after") == 3


def test_deleting_for_good_shows_what_will_go_and_survives_a_double_click(
    teacher, new_child, class_dir
):
    import_class(teacher)
    play_a_quiz(new_child(), "Zoë")
    click(teacher, "Zoë Marchand", "Remove…", "Remove", "Back", "Bin")
    place = teacher.button("Delete for good…").area.center
    for _click in range(2):
        teacher.click_at(place)
        teacher.settle()
    assert "1 pupil and 1 game will be deleted" in teacher.reads()
    assert len(stored(class_dir)) == 1

    click(teacher, "Delete for good")
    assert "The bin is empty" in teacher.reads()
    assert stored(class_dir) == []


def test_a_round_that_a_friend_played_can_be_removed(teacher, new_child, class_dir, home):
    import_class(teacher)
    play_a_quiz(new_child(), "Zoë")
    click(teacher, "Zoë Marchand", "Rounds…")
    assert "10 of 10 right" in teacher.reads()
    click(teacher, "Remove")
    assert "0 rounds" in teacher.reads()
    assert quizzes_seen(home, class_dir, "Zoë") == 0


def test_a_damaged_class_list_is_mended_from_the_desk(teacher, new_player, class_dir):
    import_class(teacher)
    (class_dir / "pupils.json").write_bytes(b"{")
    next_day = new_player(settings=Settings(class_dir), teacher=True)
    assert "is damaged" in next_day.reads()
    click(next_day, "Classes", "Mend the files")
    assert len(next_day.desk.pupils) == 3


def test_the_top_line_of_the_versions_undoes_the_latest_change(teacher):
    import_class(teacher)
    click(teacher, "Zoë Marchand", "Remove…", "Remove")
    teacher.press(pygame.K_ESCAPE)
    click(teacher, "Classes", "Earlier versions", "Undo…")
    assert "Undo this change?" in teacher.reads()
    click(teacher, "Undo")
    assert len(teacher.desk.pupils) == 3


def test_an_outage_does_not_look_like_an_empty_class(teacher, new_player, class_dir):
    import_class(teacher)
    away = class_dir.rename(class_dir.with_name("away"))
    next_day = new_player(settings=Settings(class_dir), teacher=True)
    assert "the network may be down" in next_day.reads()
    assert "None yet" not in next_day.reads()
    for label in ("Class list", "Bin", "Set work", "Open report"):
        click(next_day, label)
        assert next_day.screen == "Teacher"

    away.rename(class_dir)
    next_day.wait(6)
    next_day.settle()
    assert "the network may be down" not in next_day.reads()
    assert "3 in the class" in next_day.reads()


def test_a_pupil_whose_class_has_gone_joins_another_only_if_the_teacher_agrees(teacher, class_dir):
    import_class(teacher)
    colleague = Teacher(class_dir)
    colleague.add_class("2A")
    colleague.remove_pupil(colleague.pupil("Zoë Marchand"))
    colleague.remove_class()
    teacher.press(pygame.K_ESCAPE)
    click(teacher, "Classes", "2A")
    teacher.press(pygame.K_ESCAPE)
    click(teacher, "Bin", "Delete for good…", "Delete for good", "Bring back")
    assert "Bring Zoë Marchand back into 2A?" in teacher.reads()
    click(teacher, "Bring back")
    assert colleague.names() == ["Zoë Marchand"]


@pytest.mark.slow
@pytest.mark.parametrize("typed", ["Year 4", "year4", "4"])
def test_a_child_may_type_their_class(teacher, new_child, class_dir, typed):
    import_class(teacher)
    Teacher(class_dir).add_class("Year 4").add_pupil("Eve Stone")
    child = new_child()
    click(child, "Quiz", "Find my name")
    child.enter(typed)
    click(child, "Eve")
    assert child.state.player == "Eve"


def test_a_nickname_that_is_also_a_real_name_asks_which(teacher, new_child, class_dir, home):
    import_class(teacher)
    play(home, class_dir, "Zozo")
    colleague = Teacher(class_dir)
    colleague.join(colleague.visitors()[0], colleague.pupil("Zoë Marchand"))
    colleague.add_pupil("Zozo Park")
    child = new_child()
    click(child, "Quiz")
    child.enter("Zozo")
    click(child, "Zoë")
    assert child.state.player == "Zoë"


def test_the_preview_counts_only_the_pupils_who_are_new(teacher):
    import_class(teacher)
    pygame.scrap.put_text(CLASS_LIST + "Eve Stone\n")
    click(teacher, "Paste a list", "Yes, add 1")
    assert len(teacher.desk.pupils) == 4
