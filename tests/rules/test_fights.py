"""The Baron's fights: what every one of them promises, and then the rules of each."""

import importlib
import pkgutil
from functools import cache
from random import Random

import pytest

import game.rules.fights
from game.learning.star_map import BARONS, STRETCHES
from game.levels.sums import QUIZ_LEVELS
from game.rules import IllegalMoveError
from game.rules.facts import Fact, Operation
from game.rules.fights import BALLOONS, FIGHTS, FRAMES, NUMBER_LINE, ROCK, SHELLS
from game.rules.fights.balloons import Balloons
from game.rules.fights.battle import ENTRANCE_SECONDS, HEARTS, HINT_SECONDS, Battle
from game.rules.fights.events import FightEnded, Mended, Missed, PhaseBegan, Refused
from game.rules.fights.fight import PHASES, Fight, Ruling
from game.rules.fights.number_line import NumberLine
from game.rules.fights.rock import Rock
from game.rules.fights.shells import Shells

HITS = (Ruling.HIT, Ruling.DOUBLE_HIT)
every_fight = pytest.mark.parametrize("fight", FIGHTS, ids=lambda fight: fight.name)


@cache
def facts_of(planet):
    return QUIZ_LEVELS.find(planet).settings.pool


def battle_of(fight, planet=None, **options):
    return Battle(fight, facts_of(planet or BARONS[FIGHTS.index(fight)]), Random(1), **options)


def puzzles(fight, planet, each_phase=12):
    """Yield puzzles, each with the right move that was made before it."""
    dealer = fight.dealer(facts_of(planet))
    rng = Random(2)
    last = ()
    for phase in PHASES:
        for _ in range(each_phase):
            puzzle = dealer.deal(phase, last, rng)
            yield puzzle, last
            last = rng.choice(puzzle.right_moves)


def hit(battle):
    return [event for number in battle.puzzle.right_moves[0] for event in battle.enter(number)]


def miss(battle):
    """Make a wrong move, and go on from it."""
    battle.advance(2)
    rng = Random(3)
    puzzle = battle.puzzle
    move = ()
    while not move or puzzle.judge(move) is not Ruling.MISS:
        move = () if move and puzzle.judge(move) in HITS else move
        move += (rng.choice(puzzle.choices(move)),)
    events = [event for number in move for event in battle.enter(number)]
    if not battle.over:
        battle.go_on()
    return events


def test_every_record_is_in_the_list():
    package = game.rules.fights
    found = pkgutil.iter_modules(package.__path__, f"{package.__name__}.")
    modules = [importlib.import_module(each.name) for each in found]
    records = {value for each in modules for value in vars(each).values() if type(value) is Fight}
    assert records == set(FIGHTS), "put it in FIGHTS"


def test_each_stretch_has_a_fight():
    assert len(FIGHTS) == len(STRETCHES)


@pytest.mark.slow
@every_fight
def test_on_every_planet_a_right_move_hits_and_the_last_move_does_not(fight):
    for planet in STRETCHES[FIGHTS.index(fight)].planets:
        for puzzle, last in puzzles(fight, planet.level):
            assert all(puzzle.judge(move) in HITS for move in puzzle.right_moves)
            is_allowed = last and all(
                number in puzzle.choices(last[:index]) for index, number in enumerate(last)
            )
            assert not (is_allowed and puzzle.judge(last) in HITS)


@every_fight
def test_right_moves_win_through_three_phases(fight):
    battle = battle_of(fight)
    events = []
    while not battle.over:
        events += hit(battle)
    milestones = [event for event in events if isinstance(event, PhaseBegan | FightEnded)]
    assert milestones == [PhaseBegan(1), PhaseBegan(2), FightEnded(won=True)]
    assert battle.stars == 3


@every_fight
def test_five_wrong_moves_lose(fight):
    battle = battle_of(fight)
    endings = [miss(battle)[-1] == FightEnded(won=False) for _ in range(HEARTS)]
    assert endings == [False, False, False, False, True]
    assert battle.stars == 0


@every_fight
def test_it_can_be_fought_with_sums_that_have_nothing_to_do_with_it(fight):
    battle = Battle(fight, [Fact(500, Operation.ADD, 1), Fact(9, Operation.ADD, 4)], Random(1))
    while not battle.over:
        hit(battle)
    assert battle.won


@every_fight
def test_a_number_that_is_no_choice_costs_nothing(fight):
    battle = battle_of(fight)
    assert battle.enter(-1) == [Refused(-1)]
    assert battle.hearts == HEARTS
    assert battle.moves == 0


@every_fight
def test_no_number_costs_a_heart_or_is_saved_as_wrong_while_the_baron_comes_in(fight):
    battle = battle_of(fight)
    for number in range(1, 13):
        battle.enter(number)
    assert battle.misses == 0
    assert all(answer.right for answer in battle.answers)


def test_while_the_baron_comes_in_only_a_shell_that_can_hit_is_loaded():
    battle = battle_of(SHELLS)
    battle.puzzle = Shells(13, (8, 5, 9, 4, 2, 1), barrels=2)
    for number in (2, 5, 9, 8):
        battle.enter(number)
    assert battle.damage == 1


def test_two_hits_in_a_row_mend_a_heart():
    battle = battle_of(FRAMES)
    hit(battle)
    miss(battle)
    assert Mended() not in hit(battle)
    assert Mended() in hit(battle)
    assert battle.hearts == HEARTS


def test_a_hit_that_is_sent_twice_is_no_miss():
    battle = battle_of(BALLOONS)
    battle.advance(ENTRANCE_SECONDS)
    (factor,) = battle.puzzle.right_moves[0]
    battle.enter(factor)
    assert battle.enter(factor) == []
    battle.advance(2)
    assert battle.enter(factor) == [Missed((factor,), too_slow=False)]


def test_a_spare_heart_is_spent_first_and_never_mended():
    battle = battle_of(FRAMES, spare_hearts=2)
    miss(battle)
    hit(battle)
    hit(battle)
    assert battle.hearts == HEARTS + 1


def test_the_clock_costs_a_heart_and_then_waits_for_the_player():
    battle = battle_of(BALLOONS, pace=4)
    hit(battle)
    allowed = battle.seconds_allowed
    assert battle.advance(allowed - 0.1) == []
    assert battle.advance(0.2) == [Missed((), too_slow=True)]
    assert battle.advance(1000) == []
    battle.go_on()
    assert battle.seconds_allowed > allowed


def test_with_no_clock_a_move_can_take_all_day():
    battle = battle_of(BALLOONS)
    hit(battle)
    assert battle.advance(86_400) == []


def test_the_first_move_has_no_limit_and_is_shown_to_one_who_waits():
    battle = battle_of(BALLOONS, pace=2)
    battle.advance(HINT_SECONDS - 1)
    assert battle.hint is None
    assert battle.advance(1000) == []
    battle.enter(battle.hint[0])
    [answer] = battle.answers
    assert answer.right
    assert answer.helped
    battle.advance(HINT_SECONDS)
    assert battle.hint is None


def test_no_move_is_taken_while_a_miss_is_shown():
    battle = battle_of(NUMBER_LINE)
    battle.advance(ENTRANCE_SECONDS)
    battle.enter(50)
    assert battle.correction == (battle.puzzle.place,)
    with pytest.raises(IllegalMoveError):
        battle.enter(battle.puzzle.place)


def test_a_quick_player_meets_a_stronger_machine_for_the_same_points():
    battles = [battle_of(FRAMES, pace=pace) for pace in (2, 15)]
    for battle in battles:
        while not battle.over:
            hit(battle)
    quick, slow = battles
    assert quick.moves > slow.moves
    assert quick.score == slow.score


def test_sums_to_5_meet_only_a_five_frame():
    dealt = [puzzle.frames for puzzle, _ in puzzles(FRAMES, "adding-to-5")]
    assert {tuple(frame.size for frame in frames) for frames in dealt} == {(5,)}


def test_a_rack_has_two_solutions_and_neither_joins_its_ends():
    for puzzle, _ in puzzles(SHELLS, "within-20"):
        ends = {min(puzzle.shells), max(puzzle.shells)}
        assert [ends <= set(move) for move in puzzle.right_moves] == [False, False]


def test_a_pair_of_shells_is_always_one_of_the_planets_own_sums():
    for puzzle, _ in puzzles(SHELLS, "teens"):
        assert puzzle.barrels == 3 or any(max(move) >= 10 for move in puzzle.right_moves)


def test_a_shell_can_be_taken_back():
    battle = battle_of(SHELLS)
    battle.advance(ENTRANCE_SECONDS)
    battle.puzzle = Shells(13, (8, 5, 9, 4, 2, 1), barrels=2)
    battle.enter(2)
    battle.take_back(2)
    battle.enter(5)
    battle.enter(8)
    assert battle.damage == 1


@pytest.mark.parametrize(
    ("shot", "ruling"),
    [(31, Ruling.DOUBLE_HIT), (32, Ruling.HIT), (24, Ruling.HIT), (37, Ruling.MISS)],
)
def test_a_shot_at_the_line_is_judged_by_its_distance(shot, ruling):
    assert NumberLine(30, tick_step=10).judge((shot,)) is ruling


def test_on_the_planet_of_tens_he_sits_on_a_ten():
    assert {puzzle.place % 10 for puzzle, _ in puzzles(NUMBER_LINE, "tens")} == {0}


def test_one_tables_planet_meets_only_that_table():
    dealt = [puzzle for puzzle, _ in puzzles(BALLOONS, "times-2")]
    assert {puzzle.table for puzzle in dealt} == {2}
    assert {len(puzzle.right_moves) for puzzle in dealt} == {2}


@pytest.mark.parametrize(
    ("factor", "saved"), [(6, ["7 × ? = 42"]), (5, ["7 × ? = 42"]), (7, []), (2, [])]
)
def test_a_move_is_an_answer_only_when_it_is_plainly_one_sum(factor, saved):
    battle = battle_of(BALLOONS)
    battle.advance(ENTRANCE_SECONDS)
    battle.puzzle = Balloons(7, (42, 56, 20, 30, 40, 50))
    battle.enter(factor)
    assert [str(answer.question) for answer in battle.answers] == saved


@pytest.mark.parametrize(
    ("move", "ruling"),
    [
        ((5,), Ruling.MISS),
        ((2,), Ruling.UNFINISHED),
        ((2, 21), Ruling.HIT),
        ((6, 7), Ruling.DOUBLE_HIT),
        ((6, 8), Ruling.MISS),
    ],
)
def test_a_rock_needs_a_divisor_and_then_the_size_of_the_pieces(move, ruling):
    assert Rock(42, known=(6, 7), barred=None).judge(move) is ruling


def test_a_rock_can_always_be_broken_with_the_planets_own_sums():
    for puzzle, _ in puzzles(ROCK, "divide-by-2-5-10"):
        assert all({2, 5, 10} & set(move) for move in puzzle.right_moves)


def test_a_rock_cannot_make_more_pieces_than_its_size():
    assert list(Rock(9, known=(3,), barred=2).choices(())) == [3, 4, 5, 6, 7, 8]


def test_a_shot_at_the_middle_or_either_end_never_hits():
    dealt = [puzzle for puzzle, _ in puzzles(NUMBER_LINE, "within-100", each_phase=40)]
    assert {puzzle.judge((shot,)) for puzzle in dealt for shot in (0, 50, 100)} == {Ruling.MISS}


@pytest.mark.parametrize(("pace", "is_kept"), [(4, False), (None, True)])
def test_a_pause_changes_the_puzzle_only_if_there_is_a_clock(pace, is_kept):
    battle = battle_of(SHELLS, pace=pace)
    hit(battle)
    before = battle.puzzle
    battle.replace_puzzle()
    assert (battle.puzzle == before) is is_kept


def test_pausing_again_and_again_does_not_hold_the_pie_back():
    battle = battle_of(SHELLS, pace=4)
    hit(battle)
    thinking = []
    for _pause in range(5):
        battle.advance(2)
        battle.replace_puzzle()
        thinking.append(battle.seconds_thinking)
    assert thinking == [0, 0, 0, 2, 4]
