"""The rules of Meteors for two."""

from dataclasses import replace
from random import Random

import pytest

from game.games.meteors.level import LEVELS
from game.levels.sums import QUIZ_LEVELS
from game.rules import IllegalMoveError
from game.rules.fights import BALLOONS, FIGHTS, FRAMES
from game.rules.fights.battle import ENTRANCE_SECONDS, HEARTS
from game.rules.meteors.events import Arrived, Burst, FlightEnded, Missed, WaveBegan
from game.rules.meteors.pals import PALS
from game.rules.meteors.pals.owl import OWL
from game.rules.meteors.pals.turtle import TURTLE
from game.rules.meteors.together.events import (
    ChainBroke,
    ChainSlipped,
    HalfAnswered,
    Jammed,
    Rescued,
    RescueReady,
)
from game.rules.meteors.together.jam import Jam
from game.rules.meteors.together.patience import Patience
from game.rules.meteors.together.raid import LOCKS, Challenger, Raid
from game.rules.meteors.together.run import TeamRun
from game.rules.meteors.together.wing import LANES_BY_SIDE
from game.rules.questions import read_question
from game.rules.sides import Side
from game.selfplay.meteors_players import Bot
from game.selfplay.meteors_run import plan_for
from game.selfplay.meteors_together import Pair

YOUNGER, OLDER = Side
PLANETS = ("within-10", "mixed-tables")
PACES = (15, 2)
CLASSIC = LEVELS.find().settings
NO_ANSWER = 9999


def team(pals=PALS):
    rng = Random(1)
    plans = [
        replace(plan_for(CLASSIC, QUIZ_LEVELS.find(planet), pals, rng), pace=pace)
        for planet, pace in zip(PLANETS, PACES, strict=True)
    ]
    return TeamRun(CLASSIC, plans, rng)


@pytest.fixture
def squadron():
    return team().squadron


def kinds(reports):
    return [type(report.event) for report in reports]


def burst(squadron, side, meteor=None):
    return squadron.fire(side, (meteor or squadron.wings[side].target).question.answer)


def miss(squadron, side):
    reports = squadron.fire(side, NO_ANSWER)
    squadron.wings[side].advance(squadron.wings[side].gun_wait)
    return reports


def let_one_arrive(squadron, side, meteor=None):
    (meteor or squadron.wings[side].target).distance = 0
    squadron.wings[side].meteors.sort(key=lambda each: each.time_left)
    return squadron.advance(0.01)


def fly_to_the_chain(squadron):
    while not squadron.chain:
        burst(squadron, min(Side, key=lambda side: squadron.wings[side].wave_progress))
    return squadron.chain


def end_the_wave(squadron):
    chain = fly_to_the_chain(squadron)
    return [report for side in Side for report in burst(squadron, side, chain.rocks[side])]


def make_a_rescue_ready(squadron, side):
    hits = 1
    while RescueReady not in kinds(burst(squadron, side)):
        hits += 1
    return hits


def test_a_number_never_hits_the_friends_meteor(squadron):
    theirs = squadron.wings[OLDER].target
    theirs.question = read_question("9 × 9")
    assert kinds(squadron.fire(YOUNGER, 81)) == [Missed]
    assert theirs in squadron.wings[OLDER].meteors
    assert Burst in kinds(squadron.fire(OLDER, 81))  # The friend's gun is not cooling either.


def test_they_fly_the_younger_childs_world_and_lap_with_one_pal_each(squadron):
    for wing in squadron.wings:
        assert (wing.course.stretch, len(wing.course.lap), wing.course.seats) == (0, 3, 1)


def test_a_bump_on_either_side_costs_a_shared_shield(squadron):
    for side, left in zip(Side, (2, 1), strict=True):
        let_one_arrive(squadron, side)
        assert [wing.shields.left for wing in squadron.wings] == [left, left]
    reports = let_one_arrive(squadron, YOUNGER)
    assert {side for side, event in reports if event == FlightEnded(False)} == set(Side)
    assert squadron.over


def test_three_misses_jam_only_that_childs_gun_and_cost_no_shield(squadron):
    for _miss in range(2):
        miss(squadron, YOUNGER)
        burst(squadron, OLDER)
    assert Jammed in kinds(squadron.fire(YOUNGER, NO_ANSWER))
    assert squadron.shields.are_full
    assert Burst in kinds(burst(squadron, OLDER))
    squadron.advance(3)
    with pytest.raises(IllegalMoveError):
        burst(squadron, YOUNGER)
    squadron.advance(1.01)
    assert Burst in kinds(burst(squadron, YOUNGER))


def test_jams_grow_until_a_clean_hit():
    jam = Jam(misses_for_a_jam=1)
    lengths = [jam.note_miss() and jam.seconds_left for _miss in range(4)]
    jam.clear()
    jam.note_miss()
    assert [*lengths, jam.seconds_left] == [4, 8, 16, 16, 4]


@pytest.mark.parametrize("fires_wildly", [True, False])
def test_a_child_who_does_no_sums_is_called_and_then_the_flight_ends(squadron, fires_wildly):
    squadron.shields.most = squadron.shields.left = 99
    wing = squadron.wings[OLDER]
    seconds_of_warning = []
    while not squadron.over:
        burst(squadron, YOUNGER)
        if fires_wildly and not wing.gun_wait:
            squadron.fire(OLDER, NO_ANSWER)
        squadron.advance(1)
        if wing.patience.is_running_out:
            seconds_of_warning.append(wing.seconds)
    assert (seconds_of_warning[0], wing.seconds) == pytest.approx((60, 90), abs=1.1)


def test_slow_misses_double_the_wait_and_no_more(squadron):
    squadron.shields.most = squadron.shields.left = 99
    wing = squadron.wings[OLDER]
    next_try = 20
    while not squadron.over:
        burst(squadron, YOUNGER)
        if wing.seconds >= next_try and not wing.gun_wait:
            squadron.fire(OLDER, NO_ANSWER)
            next_try += 20
        squadron.advance(1)
    assert wing.seconds == pytest.approx(180, abs=1.1)


def test_one_child_cannot_end_a_wave_and_never_runs_out_of_sums(squadron):
    for _hit in range(100):
        burst(squadron, OLDER)
    assert squadron.chain is None
    assert squadron.wings[OLDER].wave_number == 1
    assert len(squadron.wings[OLDER].meteors) == 2


def test_a_child_who_has_done_their_share_costs_no_shield(squadron):
    while not squadron.wings[OLDER].is_safe:
        burst(squadron, OLDER)
    make_a_rescue_ready(squadron, YOUNGER)
    assert Arrived in kinds(let_one_arrive(squadron, OLDER))
    assert squadron.shields.are_full
    assert squadron.wings[YOUNGER].rescue.is_ready


@pytest.mark.parametrize("first", Side)
def test_the_chain_needs_an_answer_from_each_and_ends_the_wave(squadron, first):
    chain = fly_to_the_chain(squadron)
    assert HalfAnswered in kinds(burst(squadron, first, chain.rocks[first]))
    for _hit in range(5):
        assert ChainBroke not in kinds(burst(squadron, first))
    assert ChainBroke in kinds(burst(squadron, first.other, chain.rocks[first.other]))
    assert squadron.is_between_waves
    assert not any(wing.meteors for wing in squadron.wings)


def test_misses_are_not_carried_into_the_next_wave(squadron):
    chain = fly_to_the_chain(squadron)
    burst(squadron, OLDER, chain.rocks[OLDER])
    miss(squadron, OLDER)
    burst(squadron, YOUNGER, chain.rocks[YOUNGER])
    assert squadron.wings[OLDER].jam.misses_in_a_row == 0


def test_a_chain_that_slips_comes_again(squadron):
    chain = fly_to_the_chain(squadron)
    assert ChainSlipped in kinds(let_one_arrive(squadron, YOUNGER, chain.rocks[YOUNGER]))
    assert squadron.chain is None
    burst(squadron, OLDER)
    assert squadron.chain.answered == set()


@pytest.mark.parametrize("rescuer", Side)
def test_a_streak_saves_the_friend_once_in_a_wave(squadron, rescuer):
    make_a_rescue_ready(squadron, rescuer)
    meteor = squadron.wings[rescuer.other].target
    assert let_one_arrive(squadron, rescuer.other) == [(rescuer.other, Rescued(meteor))]
    assert squadron.shields.are_full
    assert squadron.wings[rescuer.other].logbook.answers[-1].given is None

    assert not any(RescueReady in kinds(burst(squadron, rescuer)) for _hit in range(20))
    let_one_arrive(squadron, rescuer.other)
    assert squadron.shields.left == 2


def test_a_rescue_never_saves_the_rescuer(squadron):
    make_a_rescue_ready(squadron, OLDER)
    assert Arrived in kinds(let_one_arrive(squadron, OLDER))
    assert squadron.shields.left == 2


def test_a_slow_childs_streak_is_shorter_and_a_miss_starts_it_again(squadron):
    assert make_a_rescue_ready(squadron, YOUNGER) == 3
    burst(squadron, OLDER)
    miss(squadron, OLDER)
    assert squadron.wings[OLDER].rescue.charge == 0


def test_the_next_wave_waits_for_both_picks_and_allows_another_rescue(squadron):
    make_a_rescue_ready(squadron, OLDER)
    let_one_arrive(squadron, YOUNGER)
    end_the_wave(squadron)
    assert WaveBegan not in kinds(squadron.pick(OLDER, 1))
    with pytest.raises(IllegalMoveError):
        squadron.fire(OLDER, 1)
    assert kinds(squadron.pick(YOUNGER, 2)).count(WaveBegan) == 2
    assert not squadron.wings[OLDER].rescue.is_spent


def test_each_turtle_brings_a_shield_and_takes_only_its_own_away():
    squadron = team(pals=(TURTLE, OWL)).squadron
    for pals, shields in (((TURTLE, TURTLE), 5), ((OWL, TURTLE), 4)):
        end_the_wave(squadron)
        for side, pal in zip(Side, pals, strict=True):
            squadron.pick(side, squadron.wings[side].offer.index(pal) + 1)
        assert (squadron.shields.most, squadron.shields.left) == (shields, 5)


@pytest.mark.parametrize("seed", range(4))
def test_each_keeps_to_their_own_lanes_sums_and_fight(seed):
    levels = [QUIZ_LEVELS.find(planet) for planet in PLANETS]
    seats = [(level, Bot(pace, 0.95)) for level, pace in zip(levels, PACES, strict=True)]
    pair = Pair(CLASSIC, seats, Random(seed))
    while not pair.run.squadron.over:
        pair.take_a_step()
        for wing, lanes in zip(pair.run.squadron.wings, LANES_BY_SIDE, strict=True):
            taken = [meteor.lane for meteor in wing.meteors]
            assert len(set(taken)) == len(taken)
            assert set(taken) <= set(lanes)
    younger, older = pair.play().runs
    assert (younger.fight.fight, older.fight.fight) == (FRAMES, BALLOONS)
    assert max(answer.fact.whole for answer in younger.answers) <= 10
    assert younger.flight.pace > 3 * older.flight.pace


def raid_of(fights=(FRAMES, BALLOONS)):
    challengers = [
        Challenger(fight, QUIZ_LEVELS.find(planet).settings.pool, pace)
        for fight, planet, pace in zip(fights, PLANETS, PACES, strict=True)
    ]
    raid = Raid(challengers, Random(1))
    for flank in raid.flanks:
        flank.advance(ENTRANCE_SECONDS)
    return raid


def hit(flank):
    for number in flank.puzzle.right_moves[0]:
        flank.enter(number)


@pytest.mark.parametrize("side", Side)
@pytest.mark.parametrize("fight", FIGHTS, ids=lambda fight: fight.name)
def test_nobody_beats_the_baron_alone(fight, side):
    raid = raid_of((fight, fight))
    for _hit in range(100):
        hit(raid.flanks[side])
    assert not raid.over
    assert [raid.flanks[each].locks_left for each in (side, side.other)] == [0, LOCKS]
    while raid.flanks[side.other].locks_left:
        assert not raid.won
        hit(raid.flanks[side.other])
    assert all(flank.won for flank in raid.flanks)


def test_a_slow_childs_hit_does_as_much_as_the_friends_in_the_same_time():
    slow, quick = raid_of(), raid_of()
    hit(slow.flanks[YOUNGER])
    for _hit in range(7):
        hit(quick.flanks[OLDER])
    assert slow.broken == pytest.approx(quick.broken, rel=0.2)


def test_hearts_are_shared_and_one_childs_miss_does_not_hold_up_the_other():
    raid = raid_of()
    younger, older = raid.flanks
    younger.enter(next(n for n in range(1, 11) if (n,) not in younger.puzzle.right_moves))
    assert younger.correction
    assert older.hearts == HEARTS - 1
    hit(older)
    hit(older)
    assert younger.hearts == HEARTS


def test_a_run_of_wrong_moves_costs_one_heart_and_then_jams_the_gun():
    raid = raid_of()
    younger = raid.flanks[YOUNGER]
    for _miss in range(2):
        if younger.correction:
            younger.go_on()
        younger.enter(next(n for n in range(1, 11) if (n,) not in younger.puzzle.right_moves))
    assert raid.hearts == HEARTS - 1
    with pytest.raises(IllegalMoveError):
        younger.go_on()
    younger.advance(4)
    younger.go_on()


def test_the_baron_gets_away_from_an_empty_chair_unless_its_locks_are_off():
    waiting, done = raid_of(), raid_of()
    waiting.flanks[OLDER].advance(90)
    assert waiting.over
    assert not waiting.won
    while done.flanks[OLDER].locks_left:
        hit(done.flanks[OLDER])
    done.flanks[OLDER].advance(200)
    assert not done.over


@pytest.mark.parametrize(("seconds", "left"), [(9.5, 80.5), (10, 90)])
def test_a_miss_gives_its_time_back_only_after_ten_seconds_of_thought(seconds, left):
    patience = Patience(pace=2)
    patience.advance(seconds, is_jammed=False)
    patience.note_miss()
    assert patience.seconds_left == left


def test_a_hit_renews_the_time_that_slow_misses_can_give_back():
    patience = Patience(pace=2)
    for _spell in range(2):
        patience.advance(80, is_jammed=False)
        patience.note_miss()
        assert patience.seconds_left == 90
        patience.renew(pace=2)


def miss_after(seconds, flank):
    """Spend some time on the last correction or the first puzzle, and then make a wrong move."""
    flank.advance(seconds)
    if flank.correction:
        flank.go_on()
    flank.enter(next(n for n in range(1, 11) if (n,) not in flank.puzzle.right_moves))


def test_in_the_fight_a_slow_miss_gives_its_time_back_but_a_jam_is_not_thought():
    younger = raid_of().flanks[YOUNGER]
    miss_after(0, younger)
    before = younger.patience.seconds_left
    miss_after(20, younger)
    assert younger.patience.seconds_left == pytest.approx(before)
    younger.advance(younger.jam.seconds_left)
    miss_after(7, younger)
    assert younger.patience.seconds_left == pytest.approx(before - 11)
