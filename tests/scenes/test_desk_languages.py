"""The desk speaks English, French or Spanish, and leaves no sentence out."""

import gettext
import re

import pytest

from game.classroom.teacher.changes.rounds import remove_round
from game.classroom.teacher.words import activity_name
from game.games import GAMES, ONLY_FOR_TWO
from game.system import language
from game.system.catalogue import PLACEHOLDER
from game.system.language import _, language_in_use, language_names, translated, use_language
from game.system.settings import Settings, load_settings
from game.ui.canvas import Canvas
from tests.classroom.helpers import put_in, result
from tests.classroom.teacher import Teacher
from tests.scenes.test_layout import faults, hurry
from tests.wording.test_catalogues import extract
from tools.screenshots import teachers_screens
from tools.tour.teacher import MADE_UP_CLASS

SMALLEST_SIZE = 15
NAMES = f"{MADE_UP_CLASS} Sam Ok. Sammy Red table Shared Class class.csv classes"


class MadeUp(gettext.NullTranslations):
    """Puts «» round the words of each message that translators are given, and makes it longer."""

    def __init__(self):
        super().__init__()
        self._known = {(each.msgctxt, each.msgid) for half in extract() for each in half}

    def gettext(self, message):
        return self.pgettext(None, message)

    def ngettext(self, one, several, count):
        return bracketed(one if count == 1 else several) if (None, one) in self._known else one

    def pgettext(self, context, message):
        return bracketed(message) if (context, message) in self._known else message


def bracketed(message):
    """Leave placeholders outside the brackets, so that what fills them is checked too."""

    def longer(words):
        letters = sum(map(str.isalpha, words))
        padding = "".join(" pad "[place % 4] for place in range(1, len(words) // 4 + 2))
        return f"«{words}{padding}»" if letters else words

    parts = re.split(f"({PLACEHOLDER.pattern})", message)
    return "".join(part if PLACEHOLDER.fullmatch(part) else longer(part) for part in parts)


@pytest.fixture
def made_up_french(monkeypatch):
    real, made_up = language.catalogue, MadeUp()
    monkeypatch.setattr(language, "catalogue", lambda code: made_up if code == "fr" else real(code))


def words_in(text):
    return set(re.findall(r"[^\W\d_]{2,}", text))


@pytest.mark.slow
def test_every_drawn_word_is_translated_and_has_room_to_grow(
    display, made_up_french, tmp_path, monkeypatch
):
    hurry(monkeypatch)
    monkeypatch.setattr(Canvas, "backdrop", lambda *_: None)
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    names = words_in(" ".join([NAMES, str(tmp_path), *language_names().values()]))
    found = []
    for screen, player in teachers_screens(tmp_path, (1280, 720), "fr"):
        found += [f"{screen}: {fault}" for fault in faults(player)]
        for caption in player.arcade.canvas.captions:
            if unmarked := words_in(re.sub("«[^»]*»", "", caption.text)) - names:
                found.append(f"{screen}: not translated: {unmarked} in {caption.text}")
            if "«" in caption.text and caption.stamp.words.size < SMALLEST_SIZE:
                found.append(f"{screen}: shrunk to {caption.stamp.words.size:.0f}: {caption.text}")
    assert found == [], "\n".join(found)


def click(player, *labels):
    for label in labels:
        player.click(_(label))
        player.settle()


def shown(player):
    player.reads()
    return [caption.text for caption in player.arcade.canvas.captions]


@pytest.mark.slow
def test_a_new_language_shows_at_once_and_the_board_gives_it_back(made_up_french, new_player):
    teacher = new_player(teacher=True)
    click(teacher, "Lab settings", "Another…", "Français")
    assert bracketed("Signs…") in shown(teacher)
    assert load_settings(teacher.state.data_dir)[0].language == "fr"
    click(teacher, "Back", "Class board", "Back")
    assert bracketed("Choose folder") in shown(teacher)
    assert language_in_use() == "fr"

    click(teacher, "Lab settings", "Français", "Deutsch", "Back", "Class board")
    assert language_in_use() == "de"
    click(teacher, "Back", "Set work", "Pick planets")
    assert {"Times tables", "Bonds to 10", "Next"} <= set(shown(teacher))


def test_the_pages_for_parents_get_a_language_that_the_desk_lacks(new_player, monkeypatch):
    orders = []
    monkeypatch.setattr(
        "game.classroom.teacher.desk.write_report", lambda *args: orders.append(args[-1])
    )
    monkeypatch.setattr("game.classroom.teacher.desk.open_with_desktop", lambda _path: True)
    teacher = new_player(settings=Settings(language="de"), teacher=True)
    click(teacher, "Open report")
    assert language_in_use() == "en"
    assert [order.language for order in orders] == ["de"]


@pytest.mark.slow
def test_two_teachers_each_read_what_is_stored_in_their_own_language(made_up_french, tmp_path):
    share = tmp_path / "share"
    use_language("fr")
    french = Teacher.of_new_folder(share)
    french.add_pupil("Jo {name}")
    played = result("Jo")
    put_in(share, played)
    french.change(remove_round, french.pupil("Jo {name}"), played)
    french.remove_class()
    assert not [path for path in share.rglob("*.json") if b"u00ab" in path.read_bytes()]

    other = Teacher(share)
    titles = [item.title for item in other.bin()]
    added = other.folder.versions()[-1].change
    assert titles[1] == translated(titles[1], "en") == "My class"
    assert translated(titles[1]) == bracketed("My class")
    assert bracketed("Quiz") in translated(titles[0])
    assert translated(added, "en") == "Jo {name} is added to My class."
    assert translated(added) == bracketed("{name} is added to {class_name}.").format(
        name="Jo {name}", class_name=bracketed("My class")
    )


@pytest.mark.parametrize("game", GAMES + ONLY_FOR_TWO, ids=lambda game: game.name)
def test_a_round_has_the_name_on_its_cabinet(game):
    use_language("fr")
    assert translated(activity_name(result(game=game.name))) == game.title()


@pytest.mark.slow
def test_the_longest_messages_fit_the_line_at_the_foot(made_up_french, new_player):
    teacher = new_player(settings=Settings(language="fr"), teacher=True)
    from_below = [each for each in extract().teachers if "/teacher/" in each.occurrences[0][0]]
    for entry in sorted(from_below, key=lambda each: len(each.msgid))[-8:]:
        teacher.desk.say(PLACEHOLDER.sub("Maths/Year 4/Class 2B/pupils.json", _(entry.msgid)))
        assert list(faults(teacher)) == []
