"""Level files: the built-in ones, a teacher's own, and bad ones."""

import shutil
from pathlib import Path

import pytest

from game.cli import main
from game.games import GAMES
from game.games.escape import ESCAPE
from game.games.guess import GUESS
from game.games.quiz import QUIZ
from game.system.errors import InputError
from game.system.resources import resource
from tests.scenes.test_layout import faults

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "levels-format-1"


@pytest.fixture
def level_file(tmp_path):
    def write(text, encoding="utf-8"):
        path = tmp_path / "mine.toml"
        path.write_bytes(text.encode(encoding))
        return path

    return write


def test_format_1_still_opens():
    assert GUESS.levels.load(FORMAT_1 / "guess.toml").settings.maximum == 50
    assert ESCAPE.levels.load(FORMAT_1 / "escape.toml").settings.rules.lives == 7
    assert QUIZ.levels.load(FORMAT_1 / "quiz.toml").settings.questions == 5


def test_what_is_left_out_comes_from_classic(level_file):
    level = ESCAPE.levels.find(str(level_file("[room.2]\nmaximum = 9")))
    assert [room.maximum for room in level.settings.rules.rooms] == [3, 9, 5]
    assert level.title == "mine"
    assert level.settings.story == ESCAPE.levels.find().settings.story


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_notepads_files_load(level_file, encoding):
    level = QUIZ.levels.load(
        level_file('game = "quiz"\r\ntitle = "Zoë’s"\r\nlargest = 12\r\n', encoding)
    )
    assert level.title == "Zoë’s"
    assert level.settings.largest == 12


@pytest.mark.parametrize(
    ("game", "text", "message"),
    [
        ("escape", "livs = 3", "unknown key 'livs'; did you mean 'lives'?"),
        ("escape", "[room.1]\ntrys = 3", "did you mean 'room.1.tries'?"),
        ("escape", "[room.4]", "unknown key 'room.4'"),
        ("escape", "lives = 0", "lives: expected a whole number from 1 to 9, found 0"),
        ("escape", "lives = true", "lives: expected a whole number from 1 to 9, found true"),
        ("escape", 'lives = "5"', "found '5'"),
        ("escape", "lives = 0x" + "f" * 9000, "found a huge number"),
        ("escape", "hints = 1", "hints: expected true or false"),
        ("escape", "room = 3", "room: expected a table"),
        ("escape", "[room.1]\nmaximum = 1", "room.1.maximum: expected a whole number from 2 to 32"),
        ("escape", '[room.2]\nprize = "rock"', "room.2.prize: expected a prize that no other"),
        ("escape", '[lobby]\nstory = "{name.__class__}"', "lobby.story: expected text whose only"),
        ("escape", '[room.3]\nriddle = "easy"', "in a room of fewer than 6 numbers"),
        ("escape", 'cheat_code = "4"', "not the number of a door"),
        ("guess", "minimum = 100", "maximum: expected a whole number from 101"),
        ("guess", "[deep]\nseas = [100, 10]", "deep.seas: expected up to 8 whole numbers"),
        ("guess", "[deep]\nseas = [1, true]", "deep.seas: expected up to 8 whole numbers"),
        ("guess", "[deep]\nseas = 10", "such as [10, 100], found 10"),
        ("guess", "[deep]\ntank = 0", "deep.tank: expected a whole number from 1 to 99"),
        ("guess", "maximum = 1.5", "found 1.5"),
        ("guess", 'limit = "loose"', 'limit: expected one of "fair", "tight", "none"'),
        ("quiz", "addition = false\nsubtraction = false", "addition: expected true"),
        ("quiz", 'lesson = "crossing-ten"\nlargest = 9', "leaves a sum to ask"),
        ("quiz", "format = 3\nnew_key = 1", "needs a newer Number Arcade"),
        ("quiz", "retype=True\n", "in 'retype=True'; write a plain number, true or false"),
        ("quiz", "largest\u00a0= 101", "largest: expected a whole number from 1 to 100"),
        ("quiz", "questions = ", "is not valid TOML"),
        ("quiz", "title = “Mine”", "straight quotes"),
        ("quiz", "a = " + "[" * 5000, "is not valid TOML"),
        ("quiz", "a." * 120_000 + "a = 1", "limit of 500 dots"),
        ("quiz", "'a' . " * 30_000 + "a = 1", "limit of 500 dots"),
        ("quiz", '"#".' * 30_000 + "a = 1", "limit of 500 dots"),
        ("quiz", "[" + "a." * 60_000 + "a]", "limit of 500 dots"),
        ("quiz", "a = {" + "a." * 60_000 + "a = 1}", "limit of 500 dots"),
        ("quiz", "".join(f"[k{n}.a.a.a]\n" for n in range(9000)), "limit of 500 dots"),
        ("quiz", "title = " + '"\\' * 100_000, "is not valid TOML"),
        ("quiz", "questions = " + "1" * 200_000, "is not valid TOML"),
        ("quiz", "#" * 270_000, "limit of 256 kB"),
        ("chess", "", 'game: expected one of "guess"'),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_bad_file_is_refused_with_the_cause(level_file, capsys, game, text, message):
    path = level_file(f'game = "{game}"\n{text}')
    assert main(["levels", "check", str(path)]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert str(path) in line
    assert message in line


@pytest.mark.parametrize("quote", ['"', "'", '"""', "'''"])
def test_dots_in_stories_and_comments_are_not_counted(level_file, quote):
    story = f"{quote}{'.' * 140}{quote}"
    text = f"# Jo's level {'.' * 600}\nlives = 2\n"
    for place in ("lobby", "room.1", "room.2", "room.3", "boss"):
        text += f"[{place}]\nstory = {story}\n"
    assert ESCAPE.levels.load(level_file(text)).settings.rules.lives == 2


def test_a_file_for_another_game_is_refused():
    with pytest.raises(InputError, match='game: expected "quiz"'):
        QUIZ.levels.find(str(FORMAT_1 / "guess.toml"))


@pytest.mark.parametrize(
    ("name", "message"), [("clevr", "did you mean 'clever'"), ("gone.toml", "cannot be read")]
)
def test_an_unknown_level_is_refused(name, message):
    with pytest.raises(InputError, match=message):
        ESCAPE.levels.find(name)


def test_the_command_lists_and_checks(capsys):
    assert main(["levels"]) == 0
    assert main(["levels", "check", str(FORMAT_1 / "quiz.toml")]) == 0
    printed = capsys.readouterr().out
    assert all(word in printed for word in ("hard", "practice", "OK, a level for quiz"))


@pytest.fixture
def shelves(tmp_path, monkeypatch):
    """A copy of the built-in levels that files can be put beside."""
    copy = shutil.copytree(resource("levels"), tmp_path / "levels")
    monkeypatch.setattr("game.levels.resource", lambda *parts: tmp_path.joinpath(*parts))
    return copy


@pytest.mark.parametrize("typed", ["Mine", "mine", "MINE"])
def test_a_level_beside_the_built_in_ones_is_found_in_any_letter_case(shelves, typed):
    (shelves / "quiz" / "Mine.toml").write_text('title = "Zoë’s own"\n', encoding="utf-16")
    assert QUIZ.levels.find(typed).title == "Zoë’s own"


def test_one_bad_file_is_skipped_and_named_everywhere(shelves, new_player, tmp_path, capsys):
    (shelves / "quiz" / "oops.toml").write_text("questions = many")
    child = new_player()
    teacher = new_player(teacher=True)
    child.click("Quiz")
    child.enter("Jo")
    teacher.click("Choose games")
    assert child.screen == "Question"
    assert "oops.toml: is not valid" in teacher.reads()
    assert main(["class", "report", "--out", str(tmp_path)]) == 0
    assert main(["levels"]) == 0
    assert "oops.toml" in (tmp_path / "report.html").read_text(encoding="utf-8")
    assert capsys.readouterr().err.count("that level is skipped") == 2


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_any_number_of_levels_can_be_reached(shelves, new_player, game):
    titles = {f"Extra {number}" for number in range(20)}
    for title in titles:
        (shelves / game.name / f"{title}.toml").write_text("format = 1")
    for player, button in (
        (new_player(), game.title()),
        (new_player(teacher=True), "Choose games"),
    ):
        player.click(button)
        seen = set()
        for _page in range(len(game.levels.names())):
            seen |= set(player.reads().splitlines())
            assert list(faults(player)) == []
            for widget in player.scene.form.widgets:
                if widget.visible and getattr(widget, "label", "") == "Next page":
                    player.click_at(widget.area.center, pause=0)
        assert seen >= titles
