"""Every script has a font, runs its own way, and wraps where its readers expect."""

import ctypes
import ctypes.util
from random import Random

import pygame
import pytest

from game.system.direction import ISOLATES, isolate_sums, runs_right_to_left
from game.ui import theme
from game.ui.fonts import Fonts
from game.ui.pens import pen_for
from game.ui.reading_order import backwards, parts_from_the_left, with_isolates
from game.ui.theme import Face
from game.ui.typesetter import Typesetter

HELLO = "مرحبا"
SUMS = [
    *("7 + ? = 12", "13 − 5", "−4 + 9", "3/10", "1,000", "? × 6 = 42", "6 · 7", "42 : 7 = 6"),
    *("5 − (−2)", "(3 + 4) × 2", "6 × ? =", "50%", "2:05", "+3", "x3", "5, 10, 15", "9 > 4"),
]


@pytest.fixture(scope="module")
def typesetter(display):
    return Typesetter()


@pytest.fixture
def lines_of(typesetter):
    """Return the lines that a text is set in, and their size."""

    def set_text(text, box, mirrored=False):
        block = typesetter.set(text, theme.body(30), box, 1, mirrored)
        return [line.replace("\xa0", " ") for line in block.lines], block.size

    return set_text


@pytest.fixture
def chinese(typesetter):
    if not typesetter.fonts.can_draw("中文", Face.BODY):
        pytest.skip("the system has no Chinese font")


def seen(line, right_to_left=True):
    """Return a line's characters from the left of the screen."""
    parts = parts_from_the_left(line, right_to_left)
    shown = "".join(backwards(text) if is_turned else text for text, is_turned in parts)
    return shown.replace("\xa0", " ")


def ink(picture):
    return sum(pygame.image.tobytes(picture, "RGBA")[3::4]) / 255


@pytest.mark.parametrize("face", Face)
def test_only_chinese_needs_a_system_font(display, monkeypatch, face):
    monkeypatch.setattr(pygame.font, "get_fonts", list)
    fonts = Fonts()
    for name in ("Zoë", "Łukasz", "Nguyễn", "Ґаля", "Νίκος", "İpek", "علي؟", "प्रिया।"):
        assert len(fonts.runs(name, face, False)) == 1
        assert fonts.can_draw(name, face)
    assert not fonts.can_draw("Jo 李", face)


@pytest.mark.parametrize("heading", ["Zażółć gęślą jaźń, Jo!", "İyi uçuşlar, Yağmur!"])
def test_a_polish_or_turkish_heading_keeps_to_the_font_of_english(typesetter, heading):
    [english] = typesetter.fonts.runs("Hello", Face.DISPLAY, False)
    [run] = typesetter.fonts.runs(heading, Face.DISPLAY, False)
    assert run.typeface == english.typeface


@pytest.mark.parametrize(
    ("accented", "bare", "is_above"),
    [("ĆćŃńŚśŹźŻżĞğİ", "CcNnSsZzZzGgI", True), ("ĄąĘęŞş", "AaEeSs", False)],
)
def test_an_added_accent_stands_above_or_below_its_letter(typesetter, accented, bare, is_above):
    def top_and_bottom(letter):
        block = typesetter.set(letter, theme.display(60), (200, 100), 1)
        return block.offset[1], block.offset[1] + block.picture.height

    for letter, plain in zip(accented, bare, strict=True):
        top, bottom = top_and_bottom(letter)
        plain_top, plain_bottom = top_and_bottom(plain)
        rise, drop = plain_top - top, bottom - plain_bottom
        reach, other_side = (rise, drop) if is_above else (drop, rise)
        assert reach > 6 and other_side == 0, letter


@pytest.mark.parametrize("written", SUMS)
def test_a_sum_in_arabic_reads_as_it_does_on_a_plate(written):
    assert seen(f"{HELLO}: {written}، نعم.") == f".معن ،{written} :ابحرم"
    assert isolate_sums(f"{HELLO} {written}.").replace("\xa0", " ") == (
        f"{HELLO} \u2066{written}\u2069."
    )


@pytest.mark.parametrize(
    ("line", "from_the_left"),
    [
        ("يا Mia!", "!Mia اي"),
        ("يا Sam B. 12 يا", "اي 12 Sam B. اي"),
        ("Mia، Omar يا", "اي Omar ،Mia"),
        ("يا (Class 2B)", "(Class 2B) اي"),
        ("(يا) 7 + 5؟", "؟7 + 5 (اي)"),
        ("يا ؟ + 5 = 12", "? + 5 = 12 اي"),
        ("يا 3: 7 + 5", "7 + 5 :3 اي"),
    ],
)
def test_names_and_punctuation_keep_their_places_in_arabic(line, from_the_left):
    assert seen(line) == from_the_left


def test_an_arabic_name_carries_nothing_off_in_english():
    assert seen("Hi عبد الله: 12!", right_to_left=False) == "Hi هللا دبع: 12!"


def test_only_an_arabic_sentence_runs_from_the_right():
    texts = ["Mia فازت!", "Jo van Dam فاز", "يا mia", "Well done, علي!", "7 + 5", "Mia"]
    assert [text for text in texts if runs_right_to_left(text)] == texts[:3]


def test_the_order_is_that_of_fribidi():
    if not (found := ctypes.util.find_library("fribidi")):
        pytest.skip("the system has no FriBiDi")
    log2vis = ctypes.CDLL(found).fribidi_log2vis

    def reference(text, right_to_left):
        """Ask only for the order and the levels, since FriBiDi also joins the letters up."""
        count = len(text)
        order, levels = (ctypes.c_int * count)(), (ctypes.c_int8 * count)()
        direction = ctypes.c_uint32(0x111 if right_to_left else 0x110)
        letters = (ctypes.c_uint32 * count)(*map(ord, text))
        assert log2vis(letters, count, ctypes.byref(direction), None, None, order, levels)
        turned = {"(": ")", ")": "("}
        shown = (turned.get(text[at], text[at]) if levels[at] % 2 else text[at] for at in order)
        return "".join(each for each in shown if each not in ISOLATES).replace("\xa0", " ")

    words = [HELLO, HELLO, "نعم،", "لا؟", "(يا)", "Mia", "(Zoë)", "2B", "!", ".", *SUMS[:8]]
    random = Random(1)
    for _line in range(200):
        line = " ".join(random.choices(words, k=6))
        right_to_left = random.random() < 0.8
        expected = reference(with_isolates(line, right_to_left), right_to_left)
        assert seen(line, right_to_left) == expected


def test_the_runs_of_arabic_are_drawn_from_the_left(typesetter):
    runs = typesetter.fonts.runs("يا (Mia) 13 − 5!", Face.BODY, True)
    assert [run.text for run in runs] == ["!", "13 − 5", " (", "Mia", ") ", "يا"]


def test_arabic_wraps_in_reading_order_with_each_sum_whole(lines_of):
    lines, _size = lines_of(f"{HELLO} يا 17 + ? = 120 نعم", (200, 200), mirrored=True)
    assert lines[0].startswith(HELLO)
    assert lines[-1].endswith("نعم")
    assert any("17 + ? = 120" in line for line in lines)


@pytest.mark.parametrize(
    ("text", "mirrored", "is_at_the_right"),
    [(HELLO, True, True), ("Mia", True, True), ("12", True, False), (HELLO, False, False)],
)
def test_words_start_at_the_right_in_arabic(typesetter, text, mirrored, is_at_the_right):
    block = typesetter.set(text, theme.body(30).left, (400, 60), 1, mirrored)
    assert (block.offset[0] > 200) == is_at_the_right


@pytest.mark.parametrize("word", ["हूँ", "ट्रैक्टर्स", "कृष्णों", "أُمِّي"])
def test_tall_and_deep_marks_are_not_clipped(typesetter, word):
    [run] = typesetter.fonts.runs(word, Face.DISPLAY, False)
    picture = typesetter.set(word, theme.display(90), (900, 200), 1).picture
    for edge in (0, picture.height - 1):  # A clipped stroke would end in a solid row of ink.
        assert ink(picture.subsurface(0, edge, picture.width, 1)) < 9
    thin = pen_for(run.typeface._replace(swell=0), 90).write(word, theme.INK).picture
    assert picture.height > thin.get_bounding_rect().height


def test_a_vowel_mark_does_not_push_its_word_off_the_line(typesetter):
    def bottom(word):
        block = typesetter.set(word, theme.display(60), (400, 100), 1)
        return block.offset[1] + block.picture.height

    assert bottom("كُلُّ") == pytest.approx(bottom("كل"), abs=1)


@pytest.mark.parametrize("upright", ["ا", "।", "І"])
@pytest.mark.parametrize("style", [theme.display(100), theme.body(100)])
def test_strokes_are_about_as_heavy_as_the_latin(typesetter, upright, style):
    def stem(letter):
        picture = typesetter.set(letter, style, (300, 200), 1).picture
        return ink(picture.subsurface(0, picture.height // 2, picture.width, 1))

    assert 0.65 < stem(upright) / stem("l") < 1.2


@pytest.mark.parametrize("style", [theme.display(60), theme.body(60)])
def test_the_dot_for_times_is_bolder_than_a_full_stop(typesetter, style):
    dot, stop = (ink(typesetter.set(mark, style, (99, 99), 1).picture) for mark in "·.")
    assert dot > 1.4 * stop


@pytest.mark.usefixtures("chinese")
def test_chinese_wraps_between_characters_and_keeps_its_punctuation(lines_of):
    text = "太棒了，Mia ！你答对了12道题（很难）。"
    for width in range(130, 400, 30):
        lines, size = lines_of(text, (width, 400))
        assert size == 30
        assert "".join(lines) == text.replace(" ", "")
        assert not any(line[0] in "，！）。" or line[-1] == "（" for line in lines)
        assert any("12" in line for line in lines)
        assert any("Mia" in line for line in lines)


@pytest.mark.usefixtures("chinese")
def test_chinese_is_not_drawn_in_the_japanese_font_that_shares_its_file(typesetter):
    [run] = typesetter.fonts.runs("门", Face.BODY, False)
    if "NotoSansCJK" not in run.typeface.file:
        pytest.skip("the system's Chinese font has a file of its own")
    chosen, first = (pen_for(each, 40) for each in (run.typeface, run.typeface._replace(member=0)))
    assert ink(chosen.write("门", theme.INK).picture) != ink(first.write("门", theme.INK).picture)
