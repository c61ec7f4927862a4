"""Every question has true words, and a picture that shows what they say."""

import re
from itertools import pairwise

import pytest

from game.rules.explanations import explain_as_asked
from game.rules.explanations.pictures import (
    Array,
    Bar,
    Blocks,
    Branches,
    Columns,
    CountedGroups,
    Counters,
    Gap,
    Groups,
    Jumps,
    Leaps,
    Shift,
    Strips,
)
from game.rules.facts import Operation
from game.rules.questions import read_question
from game.system.language import languages, use_language
from game.wording import sums
from tests.rules.some_questions import by_teachers, on_the_map

TERM = r"\(?-?\d+\)?"
SUM = rf"{TERM}(?: [-+×÷] {TERM})*"
EQUATION = re.compile(rf"({TERM}(?: [-+×÷] {TERM})+) = (-?\d+)")
COUNT = re.compile(r"(\d+) (five|ten|hundred)s?\b")
WORTH = {"five": 5, "ten": 10, "hundred": 100}

# For each closing sentence, the answer that a child who follows it arrives at. In a pattern, N
# is a number, a sum or a count such as "3 tens", and A is where the sentence states the answer.
FOLLOWED = {
    "(?:Adding|Taking away) 0 changes nothing, so it is still N": lambda n: n,
    "It is a double: N and N make A": lambda a, b: a + b,
    "Use a double: N, then 1 more": lambda double: double + 1,
    "N and N fill the frame: they make ten": lambda a, b: a + b,
    "Start at N and (?:count|jump) on N to land on A": lambda a, b: a + b,
    "Start at N and (?:count|jump) back N to land on A": lambda a, b: a - b,
    "Make ten first: N, then N more": lambda ten, more: ten + more,
    ". full ten and N more make A": lambda more: 10 + more,
    "Add the ones: N, and ten more makes A": lambda ones: ones + 10,
    "Take N away from N, and nothing is left": lambda b, a: a - b,
    "Use a double: N, so half is A": lambda whole: whole // 2,
    "Count up from N to N: the gap is A": lambda start, end: end - start,
    "Count back from N to N: the gap is A": lambda start, end: start - end,
    "(?:Go back to ten|Take ten first): N, then take N more": lambda rest, more: rest - more,
    "Start with N and take away N: that leaves A": lambda a, b: a - b,
    r"Start with N\. It takes A more to make N": lambda given, whole: whole - given,
    r"Start with N\. Take A away to leave N": lambda whole, rest: whole - rest,
    "N and N make A: that is A": lambda a, b: a + b,
    "N take away N leaves A: that is A": lambda a, b: a - b,
    r"The tens \w+ N and the ones \w+ N: that is A": lambda tens, ones: tens + ones,
    "N and N, so A is left": lambda ones, tens: ones + tens,
    "The (?:columns|tens) (?:make|leave) N": lambda total: total,
    "N, then N more makes A": lambda a, b: a + b,
    "N, then N less leaves A": lambda a, b: a - b,
    "N, then N less lands on A": lambda a, b: a - b,
    "The parts make the whole: N": lambda whole: whole,
    "Any number of groups with 0 in each makes 0": lambda: 0,
    "One group of N is just A": lambda a: a,
    "Two groups of N make A": lambda a: 2 * a,
    "Count in (?:tens|fives): N make A": lambda count: count,
    "N, and double that is A": lambda a: 2 * a,
    "N, so N": lambda _easier, total: total,
    "Then add: N": lambda total: total,
    "There is nothing to share, so everyone gets 0": lambda: 0,
    "Share N into two equal groups: each has A": lambda a: a // 2,
    r"Put N into groups of N: you get A, as .*": lambda whole, size: whole // size,
}
VALUE = r"(-?\d+)"
PATTERNS = {
    re.compile(r"(?:^|\. )" + re.sub(r"\b[NA]\b", lambda _: VALUE, pattern) + r"\.$"): (
        re.findall(r"\b[NA]\b", pattern),
        follow,
    )
    for pattern, follow in FOLLOWED.items()
}
MOVES = re.compile(r"Each digit moves (\d) places? to the (left|right): (\d+) . (\d+) = (\d+)\.")


def worked_out(written):
    first, *rest = written.replace("(", "").replace(")", "").split()
    value = int(first)
    for sign, number in zip(rest[::2], rest[1::2], strict=True):
        value = Operation(sign).apply(value, int(number))
    return value


def check_words(question, words):
    for written, result in EQUATION.findall(words):
        assert worked_out(written) == int(result)
    for whole, parts in re.findall(rf"(?:so that|Split) (\d+) (?:is|into) ({SUM})", words):
        assert worked_out(parts) == int(whole)
    for one, other in re.findall(rf"({SUM}) is the same as ({SUM})", words):
        assert worked_out(one) == worked_out(other)
    assert not re.search(r"\d: -?\d", words)  # Some schools write that for dividing.
    for total, unit in re.findall(r"(\d+), so carry a (\w+)", words):
        assert int(total) // {**WORTH, "thousand": 1000}[unit] == 1
    if moved := MOVES.search(words):
        places, way, before, by, after = moved.groups()
        short, long = (before, after) if way == "left" else (after, before)
        assert long == short + "0" * int(places)
        assert str(question.answer) in (by, after)
        assert words.endswith("A zero holds each empty place.") == (way == "left")
        return
    values = COUNT.sub(lambda count: str(int(count[1]) * WORTH[count[2]]), words)
    values = EQUATION.sub(r"\2", values)
    match, (roles, follow) = next(
        (match, way) for pattern, way in PATTERNS.items() if (match := pattern.search(values))
    )
    numbers = list(zip(roles, map(int, match.groups()), strict=True))
    assert follow(*(number for role, number in numbers if role == "N")) == question.answer
    assert all(number == question.answer for role, number in numbers if role == "A")


def read_off(picture, question):
    """Return the answer that a picture shows, and the numbers in it that the words must name."""
    match picture:
        case Jumps(stops):
            assert {abs(end - start) for start, end in pairwise(stops)} == {1}
            counts_up = stops[0] == question.fact.right and stops[-1] == question.fact.left
            return (len(stops) - 1 if counts_up else stops[-1]), [stops[0], stops[-1]]
        case Leaps(stops, shows_zero):
            assert shows_zero == question.fact.is_below_zero
            if explain_as_asked(question).method == "ONE_PLACE":  # It counts in tens or hundreds.
                assert stops in (sorted(stops), sorted(stops, reverse=True))
                return stops[-1], [stops[0], stops[-1]]
            return stops[-1], [stop for stop in stops if stop]  # 0 may be called "nothing".
        case Gap(stops, shows_zero):
            assert shows_zero == question.fact.is_below_zero
            jumps = [abs(end - start) for start, end in pairwise(stops)]
            return sum(jumps), [stops[0], stops[-1], *jumps]
        case Counters(kept, changed, taken_away, worth):
            assert len({*kept, *changed} & set(range(20))) == len(kept + changed)
            assert sorted((len(kept) * worth, len(changed) * worth)) == sorted(question.fact.parts)
            if question.asks_how_many_more or question.asks_how_many_went:
                return len(changed), [len(kept)]
            return worth * len(kept if taken_away else kept + changed), []
        case Blocks(fact) | Columns(fact):
            assert fact == question.fact
            return fact.answer, []
        case Bar(parts, asks_how_many):
            return (len(parts) if asks_how_many else sum(parts)), [*parts, sum(parts)]
        case Array(across, down, known):
            return across * down, [known, down, known * down]
        case Groups(_, 0):
            return 0, []
        case Groups(groups, size, worth):
            is_shared = question.backwards.operation is Operation.DIVIDE
            return (size if is_shared else groups * size) * worth, [size, groups * size]
        case CountedGroups(groups, size, asks_how_many):
            return (groups if asks_how_many else groups * size), [groups, groups * size]
        case Strips(widths, height):
            return sum(widths) * height, [height, *widths, *(width * height for width in widths)]
        case Branches(parts):
            answers = [part.answer for part in parts]
            return sum(answers), answers + [part.left for part in parts]
        case Shift(fact, asks_how_far):
            return (fact.right if asks_how_far else fact.answer), [fact.left, fact.answer]
    pytest.fail(f"no check for {picture}")


@pytest.mark.slow
@pytest.mark.parametrize("questions", [on_the_map, by_teachers])
def test_the_words_are_true_and_the_picture_shows_them(questions):
    for question in questions():
        words = sums.explanation(question)
        try:
            check_words(question, words)
            answer, named = read_off(explain_as_asked(question).picture, question)
            assert answer == question.answer
            assert set(named) <= set(map(int, re.findall(r"-?\d+", words)))
        except (AssertionError, StopIteration) as error:
            raise AssertionError(f"{question}: {words}") from error


@pytest.mark.parametrize(
    ("text", "words", "picture"),
    [
        ("35 + ? = 100", "Count up from 35 to 100: the gap is 5 + 60 = 65.", Gap),
        ("13 - ? = 8", "Count back from 13 to 8: the gap is 3 + 2 = 5.", Gap),
        ("? - 5 = 8", "The parts make the whole: 8 + 5 = 13.", Bar),
        ("6 x ? = 54", "Put 54 into groups of 6: you get 9, as 9 × 6 = 54.", CountedGroups),
        ("38 + 27", "8 + 7 = 15, so carry a ten. 30 + 20 + 10 = 60, then 5", Blocks),
        ("62 - 38", "Exchange, so that 62 is 50 + 12.", Blocks),
        ("71 - 68", "Count up from 68 to 71: the gap is 2 + 1 = 3.", Gap),
        ("9 x 6", "10 × 6 = 60, then 6 less leaves 54.", Array),
        ("7 x 0", "Any number of groups with 0 in each makes 0.", Groups),
        ("10 + 40", "1 ten and 4 tens make 5 tens: that is 50.", Blocks),
        ("34 x 100", "Each digit moves 2 places to the left: 34 × 100 = 3400.", Shift),
        ("340 / 10", "Each digit moves 1 place to the right: 340 ÷ 10 = 34.", Shift),
        ("2 x 47", "Split 47 into 40 + 7. Double each part: 40 × 2 = 80, 7 × 2 = 14.", Branches),
        ("94 / 2", "Split 94 into 80 + 14. Halve each part: 80 ÷ 2 = 40, 14 ÷ 2 = 7.", Branches),
        ("47 x 6", "Split 47 into 40 + 7. Multiply each part: 40 × 6 = 240, 7 × 6 = 42.", Strips),
        ("367 + 258", "7 + 8 = 15, so carry a ten. 60 + 50 + 10 = 120, so carry a hund", Columns),
        ("367 + 199", "367 + 200 = 567, then 1 less leaves 566.", Leaps),
        ("503 - 167", "Exchange, so that 503 is 400 + 90 + 13. Split 167 into", Columns),
        ("420 + 158", "Split 420 into 400 + 20. Split 158 into 100 + 50 + 8.", Columns),
        ("885 - 375", "Split 885 into 800 + 80 + 5. Split 375 into 300 + 70 + 5.", Columns),
        ("462 - 30", "60 - 30 = 30, so 462 - 30 = 432.", Leaps),
        ("40 + ? = 100", "Count up from 40 to 100: the gap is 10 + 10 + 10 + 10 + 10 + 10", Gap),
        ("42 / ? = 6", "Use 42 ÷ 6 to work backwards. Put 42 into groups of 6", CountedGroups),
        ("502 - 498", "Count up from 498 to 502: the gap is 2 + 2 = 4.", Gap),
        ("3 - 5", "3 - 3 = 0, then 2 less lands on -2.", Leaps),
        ("5 - (-3)", "5 - (-3) is the same as 5 + 3.", Leaps),
        ("-4 + ? = 5", "Count up from -4 to 5: the gap is 4 + 5 = 9.", Gap),
    ],
)
def test_a_sum_is_explained_as_schools_teach_it(text, words, picture):
    question = read_question(text)
    assert sums.explanation(question).startswith(words)
    assert type(explain_as_asked(question).picture) is picture


@pytest.fixture(scope="module")
def one_of_each_wording():
    questions = on_the_map()[::7] + by_teachers()[::3]
    return {
        tuple(sentence.english for sentence in explain_as_asked(question).sentences): question
        for question in questions
    }.values()


@pytest.mark.parametrize("language", languages()[1:])
def test_a_translation_has_the_same_sums_in_it(language, one_of_each_wording):
    english = [sums.explanation(question) for question in one_of_each_wording]
    use_language(language)
    for question, original in zip(one_of_each_wording, english, strict=True):
        translated = sums.explanation(question)
        assert sorted(EQUATION.findall(translated)) == sorted(EQUATION.findall(original))


@pytest.mark.parametrize(("language", "comma"), [("ar", "، "), ("zh", "、")])
def test_the_parts_of_a_split_are_listed_with_the_languages_own_comma(language, comma):
    use_language(language)
    assert f"40 × 2 = 80{comma}7 × 2 = 14" in sums.explanation(read_question("2 x 47"))
