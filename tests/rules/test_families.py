"""Every sum has a true picture and a true sentence, and a teacher's sums are read or refused."""

import re
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.explanations import explain
from game.rules.explanations.pictures import Array, Blocks, Counters, Groups, Jumps, Leaps, Strips
from game.rules.facts import Fact, Operation
from game.rules.families import FAMILIES, TOPICS, family_of, topic_of
from game.rules.families.family import Bounds
from game.rules.questions import Hidden, Question, read_question, related_facts
from game.system.language import languages, use_language
from game.wording import sums

# For each kind of sentence, the answer that a child who follows it arrives at.
FOLLOWED = {
    r"(?:Adding|Taking away) 0 changes nothing, so it is still (\d+)": lambda n: n,
    r"It is a double: (\d+) and \1 make \d+": lambda a: a + a,
    r"Use a double: \d+ \+ \d+ = (\d+), then 1 more": lambda double: double + 1,
    r"(\d+) and (\d+) fill the frame: they make ten": lambda a, b: a + b,
    r"Start at (\d+) and (?:count|jump) on (\d+) to land on \d+": lambda a, b: a + b,
    r"Make ten first: \d+ \+ \d+ = 10, then (\d+) more": lambda more: 10 + more,
    r"A full ten and (\d+) more make \d+": lambda more: 10 + more,
    r"Add the ones: \d+ \+ \d+ = (\d+), and ten more makes \d+": lambda a: a + 10,
    r"Take (\d+) away from (\d+), and nothing is left": lambda b, a: a - b,
    r"Use a double: (\d+) \+ \1 = \d+, so half is \1": lambda a: a,
    r"Start at (\d+) and (?:count|jump) back (\d+) to land on \d+": lambda a, b: a - b,
    r"Count up from (\d+) to (\d+): the gap is \d+": lambda b, a: a - b,
    r"Go back to ten: \d+ - \d+ = 10, then take (\d+) more": lambda more: 10 - more,
    r"Take ten first: \d+ - 10 = (\d+), then take (\d+) more": lambda rest, more: rest - more,
    r"Start with (\d+) and take away (\d+): that leaves \d+": lambda a, b: a - b,
    r"Count the tens: \d+ . \d+ = (\d+), and that makes \d+": lambda tens: 10 * tens,
    r"The tens \w+ (\d+) and the ones \w+ (\d): that is \d+": lambda tens, ones: tens + ones,
    r"\d+ . \d+ = (\d+), (?:then|and) (\d+) more (?:makes|is) \d+": lambda a, b: a + b,
    r"\d+ . \d+ = (\d+), (?:then|and) (\d+) less (?:leaves|is) \d+": lambda a, b: a - b,
    r"Any number of groups with 0 in each makes 0": lambda: 0,
    r"\d+ × \d+ = (\d+), and \1 × (\d+) = \d+": lambda a, b: a * b,
    r"\d+ × \d+ = (\d+) and \d+ × \d+ = (\d+): \d+ in all": lambda a, b: a + b,
    r"One group of (\d+) is just \1": lambda a: a,
    r"Two groups of (\d+): \1 \+ \1 = \d+": lambda a: 2 * a,
    r"Count in tens: (\d+) tens make \d+": lambda a: 10 * a,
    r"Count in fives: (\d+) fives make \d+": lambda a: 5 * a,
    r"\d+ × \d+ = (\d+), and double that is \d+": lambda a: 2 * a,
    r"There is nothing to share, so everyone gets 0": lambda: 0,
    r"Think backwards: (\d+) × \d+ = \d+": lambda a: a,
    r"Share (\d+) into two equal groups: each has \d+": lambda a: a // 2,
    r"Put (\d+) into groups of (\d+): you get (\d+), as \3 × \2 = \1": lambda _a, _b, n: n,
}


def check_sentence(fact):
    sentence = sums.explanation(Question(fact))
    for left, sign, right, result in re.findall(r"(\d+) ([-+×÷]) (\d+) = (\d+)", sentence):
        assert Operation(sign).apply(int(left), int(right)) == int(result), sentence
    arrivals = [
        follow(*map(int, match.groups()))
        for pattern, follow in FOLLOWED.items()
        if (match := re.fullmatch(pattern + r"\.", sentence))
    ]
    assert arrivals == [fact.answer], (fact, sentence)
    for stated in re.findall(
        r"(?:make|makes|is|leaves|land on|has) (\d+)\.|(\d+) in all", sentence
    ):
        assert int("".join(stated)) == fact.answer, (fact, sentence)


def check_picture(fact):
    parts = sorted(fact.parts)
    factors = sorted(
        (fact.left, fact.right) if family_of(fact).commutes else (fact.answer, fact.right)
    )
    match explain(fact).picture:
        case Jumps(stops) | Leaps(stops):
            assert sorted((min(stops), max(stops) - min(stops))) == parts
            assert max(stops) == fact.whole
            assert len({later > earlier for earlier, later in pairwise(stops)}) <= 1
        case Counters(kept, changed, taken_away):
            assert len({*kept, *changed} & set(range(20))) == fact.whole
            assert sorted((len(kept), len(changed))) == parts
            assert (len(kept) if taken_away else fact.whole) == fact.answer
        case Blocks(kept, changed, taken_away):
            assert sorted((kept, changed)) == parts
            assert kept % 10 + changed % 10 < 10
            assert (kept if taken_away else kept + changed) == fact.answer
        case Array(across, down, _) | Groups(across, down):
            assert sorted((across, down)) == factors
        case Strips(widths, height):
            assert sorted((sum(widths), height)) == factors
        case other:
            pytest.fail(f"no check for {other}")


@pytest.mark.slow
@pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family.name)
def test_every_sum_on_the_map_has_a_true_sentence_and_picture_and_a_topic(family):
    for fact in family.facts(Bounds(largest=100)):
        check_sentence(fact)
        check_picture(fact)
        assert topic_of(fact) in family.topics


def test_no_two_topics_share_an_id():
    assert len({topic.id for topic in TOPICS}) == len(TOPICS)


NUMBERS = st.integers(0, 130) | st.integers(0, 10_000) | st.sampled_from([100, 300, 1000, 10_000])


@given(NUMBERS, st.sampled_from(Operation), NUMBERS)
def test_so_has_any_sum_that_a_teacher_can_write(left, operation, right):
    left = left * right if operation is Operation.DIVIDE else left
    fact = Fact(left, operation, right)
    if family_of(fact).has_answer(fact) and not fact.is_below_zero:
        check_sentence(fact)
        check_picture(fact)
        assert topic_of(fact) in family_of(fact).topics


@pytest.mark.parametrize("language", languages()[1:])
def test_a_translated_sentence_has_the_same_sums_in_it(language):
    facts = {explain(f).sentence: f for each in FAMILIES for f in each.facts(Bounds(largest=100))}
    facts |= {"large": Fact(300, Operation.MULTIPLY, 4), "split": Fact(13, Operation.MULTIPLY, 4)}
    english = [sums.explanation(Question(fact)) for fact in facts.values()]
    use_language(language)
    for fact, original in zip(facts.values(), english, strict=True):
        written = r"\d+ [-+×÷] \d+ = \d+"
        assert re.findall(written, sums.explanation(Question(fact))) == re.findall(
            written, original
        )


@pytest.mark.parametrize("hidden", [Hidden.LEFT, Hidden.RIGHT])
@pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family.name)
def test_a_missing_number_is_found_by_a_true_sum_and_reads_back(family, hidden):
    for fact in family.facts(Bounds()):
        question = Question(fact, hidden)
        assert question.backwards.answer == question.answer
        assert re.search(rf"\b{question.answer}\b", sums.explanation(question))
        assert read_question(str(question)) == question


@pytest.mark.parametrize(
    ("text", "asked", "answer"),
    [
        ("7 + ? = 12", "7 + ? = 12", 5),
        ("13 x 4", "13 × 4 = ?", 52),
        ("13X4=?", "13 × 4 = ?", 52),
        ("13 * 4 = 52", "13 × 4 = ?", 52),
        (" 42 / 7 = ", "42 ÷ 7 = ?", 6),
        ("42:7", "42 ÷ 7 = ?", 6),
        ("_ ÷ 7 = 6", "? ÷ 7 = 6", 42),
        ("10,000 − ? = 9 000", "10000 - ? = 9000", 1000),
        ("? × 5 = 0", "? × 5 = 0", 0),
    ],
)
def test_a_teachers_sum_is_read(text, asked, answer):
    assert str(read_question(text)) == asked
    assert read_question(text).answer == answer


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        *((text, "no single answer") for text in ("7 / 2", "5 / 0", "0 x ? = 0")),
        *(
            (text, "no single answer")
            for text in ("0 / ? = 0", "0 / ? = 3", "? / 0 = 0", "4 x ? = 9")
        ),
        ("? + ? = 4", "more than one"),
        ("7 + ?", "more than one"),
        ("2 + 2 = 5", "2 . 2 is 4"),
        ("1.5 + 2", "1.5 is not a whole number"),
        ("10001 - 2", "10001 is not a whole number"),
        ("200 x 200", "more than 10,000"),
        *((text, "not one sum") for text in ("", "seven", "1 + 2 + 3", "- 1 + 2", "1" + " " * 900)),
    ],
)
def test_a_bad_sum_is_refused_with_the_reason(text, reason):
    with pytest.raises(ValueError, match=reason):
        read_question(text)


def test_related_facts_are_made_of_the_same_numbers():
    related = {
        text: [str(f) for f in related_facts(read_question(text).fact)] for text in ("6x7", "0x5")
    }
    assert related == {"6x7": ["42 ÷ 7", "42 ÷ 6"], "0x5": ["0 ÷ 5"]}
