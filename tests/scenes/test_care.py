"""A child's own settings and the passwords, from the teacher's clicks to the child's screen."""

import pygame
import pytest

from game.classroom.passwords import Pin
from game.classroom.sync.session import REFRESH_SECONDS
from game.classroom.teacher.changes import care
from game.games.meteors import METEORS
from game.games.quiz import QUIZ
from game.games.tug import TUG
from game.play import Start
from game.rules.timing import Timing
from game.stage.scene import Push
from game.state import State
from game.system.language import _, language_in_use, use_language
from game.system.settings import Settings
from game.system.signs import Signs
from tests.classroom.helpers import stored
from tests.scenes.helpers import click


@pytest.fixture
def ada(teacher):
    return teacher.pupil("Ada Quill")


@pytest.fixture
def new_pc(new_player, teacher, tmp_path):
    def start(login="pc", **options):
        return new_player(data_dir=tmp_path / login, settings=Settings(teacher.path), **options)

    return start


@pytest.fixture
def with_pictures(teacher, ada):
    teacher.change(care.set_pictures, ada, ("owl", "mole"))
    teacher.change(care.set_pictures, teacher.pupil("Ben Marsh"), ("zebra", "bunny"))
    teacher.change(care.use_picture_passwords, teacher.own(), True)


def begin(pc, name, game, level="classic"):
    pc.state.set_player(name)
    pc.settle()
    start = Start(game.levels.find(level), name)
    pc.arcade.scenes.navigate(Push(game.first_scene(pc.state, start)))


def test_the_teacher_sets_everything_with_the_mouse(new_pc, teacher, ada):
    desk = new_pc(teacher=True)
    click(desk, "Class list", "Ada Quill", "Own settings…", "More time", "Less movement")
    click(desk, "Another…", "Français", "Change…", "Owl", "Mole", "Back")
    click(desk, "Picture passwords", "Ask each child in this class for their two secret pictures")
    click(desk, "Back", "Back", "Lab settings", "Signs…", "A dot", "A colon")
    setup = teacher.setup()
    assert setup.care_for(ada.id).timing is Timing.MORE_TIME
    assert setup.care_for(ada.id).less_movement
    assert setup.care_for(ada.id).language == "fr"
    assert setup.pictures_of(ada.id) == ("owl", "mole")
    assert setup.asks_pictures_of(ada.id)
    assert setup.signs == Signs("·", ":")
    assert "42 : 7 = 6" in desk.reads()


# Clocks.


@pytest.mark.parametrize(
    ("timing", "seconds", "is_in_time"),
    [
        (Timing.USUAL, 7, False),
        (Timing.MORE_TIME, 11, True),
        (Timing.MORE_TIME, 13, False),
        (Timing.NO_CLOCK, 30, True),
    ],
)
def test_a_timed_quiz_follows_the_child(new_pc, teacher, ada, timing, seconds, is_in_time):
    teacher.change(care.set_timing, ada, timing)
    pc = new_pc()
    begin(pc, "Ada", QUIZ, "tables-check")
    while pc.screen != "Question" or pc.game.settings.questions != 25:  # The warm-up.
        pc.enter(pc.game.fact.answer if pc.screen == "Question" and not pc.game.answered else "")
        pc.wait(3.5 if pc.game.answered else 0)
    pc.wait(seconds)
    assert pc.game.answered != is_in_time
    pc.enter(pc.game.fact.answer)
    pc.go_to_the_title()
    pc.settle()
    (result,) = stored(teacher.path)
    assert result.answers[0].right == is_in_time
    assert result.timing is timing


def test_a_level_with_no_clock_is_not_labelled(new_pc, teacher, ada):
    teacher.change(care.set_timing, ada, Timing.NO_CLOCK)
    pc = new_pc()
    begin(pc, "Ada", QUIZ)
    pc.enter(pc.game.fact.answer)
    pc.go_to_the_title()
    pc.settle()
    assert [result.timing for result in stored(teacher.path)] == [Timing.USUAL]


@pytest.mark.slow
def test_meteors_wait_for_her_and_not_for_the_next_child(new_pc, teacher, ada):
    teacher.change(care.set_timing, ada, Timing.NO_CLOCK)
    pc = new_pc()
    for name, is_hit in (("Ada", False), ("Ben", True)):
        begin(pc, name, METEORS)
        shields = pc.game.flight.shields.left
        pc.game.flight.advance(300)
        assert (pc.game.flight.shields.left < shields) == is_hit
        pc.go_to_the_title()
    pc.settle()
    timings = {result.player: result.timing for result in stored(teacher.path)}
    assert timings == {"Ada": Timing.NO_CLOCK, "Ben": Timing.USUAL}


def test_one_child_with_no_clocks_takes_the_clock_off_the_rope(new_pc, teacher, ada):
    teacher.change(care.set_timing, ada, Timing.NO_CLOCK)
    pc = new_pc()
    pc.start_for_two(TUG, "Ben", "Ada")
    assert "1:" not in pc.reads()
    assert pc.game.advance(1000) == []


@pytest.mark.slow
def test_guess_shows_her_no_seconds_and_scores_as_ever(new_pc, teacher, ada):
    teacher.change(care.set_timing, ada, Timing.NO_CLOCK)
    pc = new_pc()
    click(pc, "Guess", "Find my name", "Ada")
    while pc.game is None:
        pc.enter()
    pc.wait(2)
    assert "0:0" not in pc.reads()
    pc.enter(pc.game.secret)
    pc.wait(4)
    assert "Bonus" in pc.reads()
    assert "second" not in pc.reads()
    assert pc.game.score == pc.game.settings.points(1, 2).total


# Movement and language.


def test_her_movement_and_language_end_when_the_next_child_sits_down(new_pc, teacher, ada):
    teacher.change(care.set_less_movement, ada, True)
    teacher.change(care.set_language, ada, "fr")
    pc = new_pc()
    click(pc, "Who are you?", "Ada")
    assert pc.scene.motion.reduced
    assert "Quitter" in pc.reads()
    click(pc, "Ada", "Ben")
    assert not pc.scene.motion.reduced
    assert "Quitter" not in pc.reads()


def test_the_instructions_change_to_her_language_and_back(new_pc, teacher, ada):
    teacher.change(care.set_language, ada, "fr")
    pc = new_pc()
    click(pc, "Who are you?", "Ada")
    pc.type(3)
    click(pc, "Pas moi")
    assert "Find my name" in pc.reads()


def test_a_language_that_she_chooses_follows_her_and_nobody_else(new_pc):
    first = new_pc("first")
    click(first, "Who are you?", "Ada", "English", "Español", "Ada", "Ben")
    assert language_in_use() == "en"
    second = new_pc("second")
    click(second, "Who are you?", "Ada")
    assert "Salir" in second.reads()


def language_on_a_new_pc(new_pc, name):
    use_language("en")
    click(new_pc(f"{name}'s next PC"), "Who are you?", name)
    return language_in_use()


def test_a_language_chosen_before_any_name_is_the_next_childs(new_pc):
    pc = new_pc()
    click(pc, "English", "Español")
    click(pc, _("Who are you?"), "Ada")
    assert "Salir" in pc.reads()
    click(pc, "Ada", "Ben")
    assert "Quit" in pc.reads()
    assert language_on_a_new_pc(new_pc, "Ada") == "es"
    assert language_on_a_new_pc(new_pc, "Ben") == "en"


@pytest.mark.usefixtures("with_pictures")
def test_a_waiting_language_goes_only_to_a_child_who_knows_their_pictures(new_pc, teacher):
    pc = new_pc()
    click(pc, "English", "Español")
    click(pc, _("Who are you?"), "Ben")
    pc.press(pygame.K_ESCAPE)
    click(pc, _("Who are you?"), "Ada")
    assert stored(teacher.path) == []
    click(pc, _("Owl"), _("Mole"))
    assert [(each.player, each.language.code) for each in stored(teacher.path)] == [("Ada", "es")]


def test_a_waiting_language_outranks_older_ones_that_load_late(new_pc, monkeypatch):
    click(new_pc("first"), "Who are you?", "Ada", "English", "Deutsch", "Deutsch", "Français")
    use_language("en")
    monkeypatch.setattr(State, "loaded_progress", lambda state: state.progress)
    pc = new_pc()
    click(pc, "English", "Español")
    click(pc, _("Who are you?"), "Ada")
    pc.wait(0.1)
    pc.settle()
    assert language_on_a_new_pc(new_pc, "Ada") == "es"


def test_an_idle_kiosk_forgets_a_waiting_language(new_player, teacher):
    pc = new_player(settings=Settings(teacher.path, kiosk=True))
    click(pc, "English", "Español")
    pc.step([], 181)
    click(pc, "Who are you?", "Ada")
    assert language_in_use() == "en"
    assert stored(teacher.path) == []


def test_the_pcs_language_never_becomes_a_childs_own(new_player, teacher):
    use_language("es")
    click(new_player(settings=Settings(teacher.path, language="es")), _("Who are you?"), "Ada")
    assert stored(teacher.path) == []


def test_the_desk_shows_the_language_that_she_chose(new_pc):
    click(new_pc("hers"), "Who are you?", "Ada", "English", "Español")
    desk = new_pc(teacher=True)
    click(desk, "Class list", "Ada Quill", "Own settings…")
    assert desk.button("Español").chosen()
    assert not desk.button("Same as the PC").chosen()
    click(desk, "Same as the PC")
    assert desk.button("Same as the PC").chosen()
    assert language_on_a_new_pc(new_pc, "Ada") == "en"


# Picture passwords.


@pytest.mark.usefixtures("with_pictures")
class TestPicturePasswords:
    def test_a_typed_name_needs_the_right_two_in_order(self, new_pc):
        pc = new_pc()
        click(pc, "Quiz")
        pc.enter("ada quill")
        click(pc, "Mole", "Owl")
        assert "Have another go" in pc.reads()
        click(pc, "Owl", "Mole")
        assert pc.screen == "Question"

    def test_not_me_leaves_no_name_and_no_game(self, new_pc, teacher):
        pc = new_pc()
        click(pc, "Quiz")
        pc.enter("Ada")
        pc.wait(21)
        click(pc, "Not me")
        assert pc.screen == "Title"
        assert pc.state.player == ""
        assert stored(teacher.path) == []

    def test_a_name_given_before_the_list_arrives_is_asked_when_it_does(self, new_pc, teacher):
        away = teacher.path.rename(teacher.path.with_name("away"))
        pc = new_pc()
        pc.state.set_player("Ada")
        away.rename(teacher.path)
        pc.state.session.update(REFRESH_SECONDS)
        pc.settle()
        assert pc.screen == "PicturePassword"

    def test_the_friend_is_asked_too_but_not_again_on_swapping_sides(self, new_pc):
        pc = new_pc()
        click(pc, "2 players", "Ada", "Owl", "Mole", "Ben", "Owl", "Mole")
        assert pc.screen == "PicturePassword"
        click(pc, "Zebra", "Bunny", "Swap sides")
        assert pc.screen == "HallForTwo"
        assert pc.state.names == ("Ben", "Ada")

    def test_a_friend_who_has_gone_leaves_nothing_behind(self, new_pc, teacher):
        teacher.change(care.set_less_movement, teacher.pupil("Ben Marsh"), True)
        pc = new_pc()
        click(pc, "2 players", "Ada", "Owl", "Mole", "Ben", "Zebra", "Bunny")
        assert pc.scene.motion.reduced
        click(pc, "Back")
        pc.wait(0)
        assert pc.screen == "Title"
        assert not pc.scene.motion.reduced
        click(pc, "2 players", "Done")
        assert pc.screen == "PicturePassword"

    def test_she_is_asked_again_after_another_child(self, new_pc):
        pc = new_pc()
        click(pc, "Who are you?", "Ada", "Owl", "Mole", "Ada", "Ben", "Zebra", "Bunny")
        click(pc, "Ben", "Ada")
        assert pc.screen == "PicturePassword"

    def test_the_ring_is_never_on_a_hidden_picture(self, new_pc):
        pc = new_pc()
        click(pc, "Who are you?", "Ada", *["Owl", "Zebra"] * 3)
        assert pc.scene.form.focused is pc.button("Not me")
        pc.wait(16)
        assert pc.scene.form.focused is pc.scene.form.widgets[0]

    def test_leaving_is_no_way_round_the_rest(self, new_pc):
        pc = new_pc()
        click(pc, "Who are you?", "Ada", *["Owl", "Zebra"] * 3, "Not me", "Who are you?", "Ada")
        assert "Ask your teacher" in pc.reads()
        pc.wait(15)
        click(pc, "Owl", "Mole")
        assert pc.screen == "Title"


def test_turning_pictures_on_stops_nobodys_game(new_pc, teacher):
    pc = new_pc()
    begin(pc, "Ada", QUIZ)
    teacher.change(care.use_picture_passwords, teacher.own(), True)
    pc.state.session.update(REFRESH_SECONDS)
    pc.settle()
    assert pc.screen == "Question"


# The PIN.


def test_a_pin_is_set_with_the_mouse_and_asked_for_at_the_next_desk(new_pc):
    desk = new_pc(teacher=True)
    click(desk, "Lab settings", "Desk PIN…", *"2468", "Done", *"2469", "Done")
    assert "not the same" in desk.reads()
    click(desk, *"2468", "Done", *"2468", "Done")
    assert desk.screen == "LabSettings"

    desk = new_pc("another", teacher=True)
    desk.press(pygame.K_ESCAPE)
    desk.enter("1111")
    assert "That is not the PIN" in desk.reads()
    desk.enter("2468")
    assert desk.screen == "Teacher"


@pytest.mark.parametrize("request_name", ["reset-pin", "Reset-PIN.txt"])
def test_resetting_the_pin_loses_no_setting(new_pc, teacher, ada, request_name):
    teacher.change(care.set_timing, ada, Timing.NO_CLOCK)
    teacher.change(care.set_pin, Pin.of("2468"))
    request = teacher.path / request_name
    if request.suffix:
        request.touch()
    else:
        request.mkdir()
    desk = new_pc(teacher=True)
    desk.settle()
    assert desk.screen == "Teacher"
    assert teacher.setup().arrangements.pin is None
    assert teacher.setup().care_for(ada.id).no_clocks
    assert not request.exists()


def test_an_outage_does_not_open_the_desk(new_pc, teacher):
    teacher.change(care.set_pin, Pin.of("2468"))
    new_pc()
    teacher.path.rename(teacher.path.with_name("away"))
    assert new_pc(teacher=True).screen == "Pin"
