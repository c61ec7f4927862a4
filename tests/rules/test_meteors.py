"""Meteors' rules, by example and over random play."""

from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.games.meteors import METEORS
from game.levels.sums import QUIZ_LEVELS, stretch_for
from game.rules import IllegalMoveError
from game.rules.facts import all_facts
from game.rules.fights import FIGHTS
from game.rules.meteors.course import plan_course
from game.rules.meteors.dealer import Dealer, Going
from game.rules.meteors.enemies.coconut import COCONUT
from game.rules.meteors.enemies.fireball import FIREBALL
from game.rules.meteors.enemies.rock import ROCK
from game.rules.meteors.events import (
    Arrived,
    Burst,
    FlightEnded,
    Missed,
    MultiplierRose,
    NotCounted,
    PalPaid,
    PalsOffered,
    ShieldBroke,
    WaveBegan,
)
from game.rules.meteors.flight import Flight
from game.rules.meteors.meteor import PowerUp
from game.rules.meteors.pace import FIRST_PACE
from game.rules.meteors.pals import PALS
from game.rules.meteors.pals.turtle import TURTLE
from game.rules.meteors.run import Run
from game.rules.meteors.sky import Sky
from game.rules.meteors.waves import PIES, WAVES
from game.rules.meteors.worlds import ICE, JUNGLE
from game.rules.questions import Question, read_question

CLASSIC, ENDLESS = (METEORS.levels.find(name).settings for name in ("classic", "endless"))
LONG_WAVES = replace(CLASSIC, wave_sums=50)
OLD_FILE = Path(__file__).parents[1] / "fixtures" / "levels-format-1" / "meteors.toml"
NO_ANSWER = 999


def new_flight(
    seed=1, level=CLASSIC, stretch=2, pals=(), own_sums=False, facts=None, **options
) -> Flight:
    rng = Random(seed)
    questions = [Question(fact) for fact in facts or rng.sample(all_facts(), 60)]
    return Flight(level, plan_course(level, stretch, pals, own_sums), questions, rng, **options)


def fire(flight, number, seconds=0):
    flight.advance(max(seconds, flight.gun_wait + 0.01 if flight.gun_wait else 0))
    return flight.fire(number)


def play_on(flight, seconds=2):
    """Pick the first pal, or else burst the target after a moment. Return the events."""
    if flight.offer:
        return flight.pick(1)
    return fire(flight, flight.target.question.answer, seconds)


def hit(flight, seconds=2):
    return play_on(flight, seconds)[0]


def at_wave(number, **options):
    flight = new_flight(**options)
    while flight.wave_number < number:
        play_on(flight)
    return flight


def fly_through(flight, seconds=2):
    events = []
    while not flight.over:
        assert flight.bursts < 3000, "the flight never ends"
        events += play_on(flight, seconds)
    return events


def with_sums(flight, *sums):
    """Write these on the meteors, from the target back."""
    for meteor, text in zip(flight.meteors, sums, strict=True):
        meteor.question = read_question(text)
    return flight


def test_a_number_bursts_whichever_meteor_it_fits():
    flight = at_wave(4)
    target, *_others, farthest = flight.meteors
    assert flight.fire(farthest.question.answer)[0].meteor is farthest
    assert target in flight.meteors


def test_a_miss_ends_the_streak_heats_the_gun_and_holds_the_sky():
    flight = new_flight(level=LONG_WAVES)
    for _ in range(3):
        hit(flight)
    distance = flight.target.distance
    assert flight.fire(NO_ANSWER) == [Missed(NO_ANSWER, None)]
    assert flight.multiplier == 1
    with pytest.raises(IllegalMoveError):
        flight.fire(flight.target.question.answer)
    flight.advance(flight.gun_wait)
    assert flight.target.distance == pytest.approx(distance)


def test_the_multiplier_rises_every_three_hits_up_to_five():
    flight = new_flight(level=LONG_WAVES)
    points = [hit(flight, 1).points for _ in range(16)]
    assert points == [20, 20, 40, 40, 40, 60, 60, 60, 80, 80, 80, 100, 100, 100, 100, 100]


def test_each_rise_of_the_multiplier_is_an_event():
    flight = new_flight()
    rises = [hits for hits in range(1, 17) if MultiplierRose() in play_on(flight, 1)]
    assert rises == [3, 6, 9, 12]


@pytest.mark.parametrize(("stretch", "waves"), [(0, 3), (1, 5)])
def test_a_pal_is_offered_between_each_two_waves_and_the_youngest_have_fewer(stretch, waves):
    events = fly_through(new_flight(stretch=stretch, pals=PALS))
    kinds = [type(each) for each in events if isinstance(each, PalsOffered | WaveBegan)]
    assert kinds == [PalsOffered, WaveBegan] * (waves - 1)
    assert events[-1] == FlightEnded(got_through=True)


def test_the_crew_keeps_what_each_pal_earned_even_after_it_has_left():
    flight = new_flight(pals=PALS)
    events = []
    while not flight.over:
        flight.offer = tuple(pal for pal in flight.offer if pal not in flight.crew.powers)
        events += play_on(flight)
    paid = [event for event in events if isinstance(event, PalPaid)]
    earned = flight.crew.earned
    assert set(earned) > set(flight.crew.powers)
    assert earned == {pal: sum(each.points for each in paid if each.pal is pal) for pal in earned}


def test_a_slow_player_has_three_waves_and_one_seat_on_any_stretch():
    course = plan_course(CLASSIC, 3, PALS, is_slow=True)
    assert course.lap == WAVES[:3]
    assert course.seats == 1


@pytest.mark.parametrize(
    ("planet", "crowds"), [("within-20", [2, 3, 3, 4, 4]), ("adding-to-5", [2, 2, 2, 2, 2])]
)
def test_the_sky_fills_up_unless_there_are_few_answers(planet, crowds):
    facts = QUIZ_LEVELS.find(planet).settings.pool
    assert [len(at_wave(number, facts=facts).meteors) for number in range(1, 6)] == crowds


@pytest.mark.parametrize(("pace", "bursts"), [(1.5, 14), (4, 9), (15, 5)])
def test_a_wave_is_a_number_of_bursts_that_suits_the_pace(pace, bursts):
    flight = new_flight(pace=pace)
    while flight.wave_number == 1:
        hit(flight, 0)
    assert flight.bursts == bursts


def test_a_meteor_has_time_for_its_own_sum_and_for_those_ahead_of_it():
    easy, hard = read_question("2 + 1"), read_question("7 x 8")

    def time_for_the_last(*questions):
        sky = Sky([easy, hard], Random(1))
        return [sky.add(each, ROCK, 1, spare=0, lane=None) for each in questions][-1].time_left

    assert time_for_the_last(hard) > 2 * time_for_the_last(easy)
    alone = time_for_the_last(hard) + time_for_the_last(easy)
    assert time_for_the_last(hard, easy) == pytest.approx(alone)


def test_three_arrivals_lose_the_flight_and_count_as_misses():
    flight = new_flight()
    *arrivals, ending = flight.advance(10_000)
    assert [type(event) for event in arrivals] == [Arrived] * 3
    assert ending == FlightEnded(got_through=False)
    assert [answer.given for answer in flight.logbook.answers] == [None] * 3


def test_an_arrival_throws_the_others_back():
    flight = at_wave(4)
    flight.advance(flight.seconds_to_arrival + 0.01)
    assert flight.shields.left == 2
    assert min(meteor.distance for meteor in flight.meteors) > 0.29


def test_three_misses_cost_a_shield_though_a_picture_was_copied_between_them():
    flight = new_flight()
    fire(flight, NO_ANSWER)
    fire(flight, NO_ANSWER)
    assert hit(flight).meteor.is_helped
    assert ShieldBroke() in fire(flight, NO_ANSWER)
    assert flight.shields.left == 2


def test_only_two_hits_in_a_row_with_their_pictures_count_towards_the_wave():
    flight = new_flight()
    for _ in range(10):
        flight.target.offers_help = True
        hit(flight)
    assert flight.wave_number == 1
    assert flight.wave_bursts == 2


def test_a_clean_hit_forgives_the_misses_before_it():
    flight = new_flight(level=LONG_WAVES)
    for _ in range(5):
        fire(flight, NO_ANSWER)
        hit(flight)
    assert flight.shields.are_full


@pytest.mark.parametrize(("helped", "shields"), [(False, 2), (True, 1)])
def test_only_a_good_wave_mends_a_shield(helped, shields):
    flight = new_flight()
    flight.shields.left = 1
    while flight.wave_number == 1:
        flight.target.offers_help = helped and flight.bursts % 2 == 0
        hit(flight)
    assert flight.shields.left == shields


def test_a_missed_sum_comes_back_with_its_picture_and_then_without():
    flight = new_flight(level=LONG_WAVES)
    missed = flight.advance(flight.seconds_to_arrival + 0.01)[0].meteor.question
    later = [hit(flight, 1).meteor for _ in range(12)]
    assert [meteor.with_picture for meteor in later if meteor.question == missed] == [True, False]
    helped = [answer.helped for answer in flight.logbook.answers if answer.question == missed]
    assert helped == [False, True, False]


def test_a_player_who_is_struggling_is_dealt_the_easier_sum():
    pile = [read_question("17 - 9"), read_question("2 + 1")]
    dealt = [Dealer(pile, [], Random(1)).deal([], going)[0] for going in (Going.FINE, Going.HARD)]
    assert dealt == pile


def test_a_player_who_is_struggling_gets_one_sum_at_a_time_until_they_recover():
    flight = new_flight(level=LONG_WAVES)
    for _ in range(3):
        fire(flight, NO_ANSWER)
        hit(flight)
    assert len(flight.meteors) == 1
    for _ in range(5):
        hit(flight)
    assert len(flight.meteors) == 2


def test_a_coconut_splits_into_its_related_facts():
    flight = with_sums(new_flight(), "8 + 5", "1 + 1")
    flight.target.enemy = COCONUT
    [burst] = flight.fire(13)
    assert {meteor.question.short for meteor in burst.pieces} == {"13 - 5", "13 - 8"}
    assert set(burst.pieces) < set(flight.meteors)


def test_a_fireball_comes_sooner_than_a_rock():
    question = read_question("8 + 5")
    rock, fireball = (
        Sky([question], Random(1)).add(question, enemy, 1, 2, None) for enemy in (ROCK, FIREBALL)
    )
    assert rock.time_left == pytest.approx(1.3 * fireball.time_left)


def test_a_fireball_scores_double():
    flight = new_flight()
    flight.target.enemy = FIREBALL
    assert hit(flight).points == 40


def with_power_up(power_up):
    """Return a flight in a busy wave, whose target holds a power-up."""
    flight = at_wave(4)
    flight.target.power_up = power_up
    return flight


@pytest.mark.parametrize(("before", "after"), [(1, 2), (3, 3)])
def test_a_shield_mends_one_if_any_is_broken(before, after):
    flight = with_power_up(PowerUp.SHIELD)
    flight.shields.left = before
    hit(flight, 0)
    assert flight.shields.left == after


def test_a_blast_takes_every_other_meteor():
    flight = with_power_up(PowerUp.BLAST)
    others = set(flight.meteors[1:])
    assert set(hit(flight, 0).blasted) == others
    assert others.isdisjoint(flight.meteors)


def test_a_freeze_stops_the_meteors_for_a_while():
    flight = with_power_up(PowerUp.FREEZE)
    hit(flight, 0)
    distance = flight.target.distance
    flight.advance(flight.pace)
    assert flight.target.distance == distance
    flight.advance(flight.pace)
    assert flight.target.distance < distance


def test_the_pace_starts_from_the_history_and_moves_with_each_answer():
    assert new_flight(pace=4.5).seconds_to_arrival * 2 == pytest.approx(
        new_flight(pace=9).seconds_to_arrival
    )
    quick = new_flight()
    slow = new_flight()
    hit(quick, 2)
    hit(slow, 20)
    assert quick.pace < FIRST_PACE < slow.pace


def test_the_same_time_over_a_harder_sum_shows_a_quicker_pace():
    easy, hard = (with_sums(new_flight(), text, "0 + 0") for text in ("2 + 1", "17 - 9"))
    hit(easy, 9)
    hit(hard, 9)
    assert hard.pace < easy.pace


def test_a_meteor_that_was_missed_is_worth_half():
    flight = with_sums(new_flight(), "12 + 2", "6 - 4")
    flight.fire(15)
    assert hit(flight).points == 10


@pytest.mark.parametrize(("seconds", "gets_harder"), [(1, True), (8, False)])
def test_only_a_quick_run_of_hits_brings_harder_sums_and_a_miss_ends_them(seconds, gets_harder):
    harder = [read_question(f"12 x {number}") for number in range(2, 40)]
    flight = new_flight(level=LONG_WAVES, harder=harder)
    asked = [hit(flight, seconds).meteor.question for _ in range(12)]
    assert not set(asked[:6]) & set(harder)
    assert (asked[-1] in harder) == gets_harder
    flight.fire(NO_ANSWER)
    for _ in range(4):
        hit(flight, seconds)
    assert flight.meteors[-1].question not in harder


def test_a_level_with_one_sum_can_be_flown():
    flight = new_flight(facts=[read_question("0 x 0").fact], pals=PALS, own_sums=True)
    fly_through(flight)
    assert flight.got_through


# A player who is stuck.


def wait_for_a_picture(flight):
    while not flight.over and not flight.target.is_helped:
        flight.advance(0.5)


def test_the_target_shows_its_picture_once_it_has_come_most_of_the_way_unanswered():
    flight = new_flight()
    wait_for_a_picture(flight)
    assert 0.3 < flight.target.distance <= 0.4
    assert flight.shields.are_full


def test_a_near_target_shows_no_picture_to_a_player_who_has_just_answered_another():
    flight = new_flight()
    flight.target.distance = 0.3
    fire(flight, flight.meteors[-1].question.answer)
    flight.advance(1)
    assert not flight.target.is_helped


@pytest.mark.parametrize("seed", range(4))
def test_a_child_who_types_nothing_gets_a_hint_in_good_time_before_each_bump(seed):
    flight = new_flight(seed)
    while not flight.over:
        flight.advance(0.25)
        if flight.target.distance < 0.25:
            assert flight.target.is_helped


def test_a_hit_that_waited_for_its_picture_is_helped_and_counts_against_the_stars():
    flight = new_flight()
    wait_for_a_picture(flight)
    hit(flight, 0)
    assert flight.logbook.answers[0].helped
    assert flight.logbook.tries == flight.logbook.right + 1


def test_a_player_who_only_waits_for_pictures_loses_in_the_first_wave():
    flight = new_flight()
    for _ in range(30):
        wait_for_a_picture(flight)
        if not flight.over:
            hit(flight, 0)
    assert flight.shields.left == 0
    assert flight.wave_number == 1


# A pause.


@pytest.mark.parametrize("every", [1, 3, 6])
@pytest.mark.parametrize("sums", ["adding-to-5", "times-7", "crossing-ten"])
def test_one_pause_between_hits_costs_nothing_however_often_it_comes(sums, every):
    flight = new_flight(facts=QUIZ_LEVELS.find(sums).settings.pool)
    for turn in range(150):
        if turn % every == 0:
            flight.replace_sums()
        if not flight.over:
            assert not any(isinstance(event, NotCounted) for event in play_on(flight))
    assert flight.got_through
    assert flight.streak == flight.bursts
    assert flight.logbook.share_right == 1


def test_a_pause_does_not_spoil_a_sum_that_shows_its_picture():
    flight = new_flight()
    flight.target.with_picture = True
    question = flight.target.question
    flight.replace_sums()
    fire(flight, question.answer)
    assert (flight.streak, flight.wave_bursts) == (1, 1)


def test_a_pause_at_a_pick_does_not_use_up_the_free_one():
    flight = new_flight(pals=PALS)
    while not flight.offer:
        hit(flight)
    flight.replace_sums()
    flight.pick(1)
    flight.replace_sums()
    hit(flight)
    assert flight.wave_bursts == 1


def test_a_hit_is_said_not_to_count_just_when_the_wave_gets_no_nearer_its_end():
    flight = new_flight(level=LONG_WAVES)
    said = []
    for _ in range(4):
        flight.target.with_picture = True
        said.append(NotCounted(after_a_pause=False) in play_on(flight))
    assert said == [False, False, True, True]
    assert flight.wave_bursts == 2


def sums_in(flight):
    return {meteor.question for meteor in flight.meteors}


def test_a_second_pause_brings_neither_new_sums_nor_more_time():
    flight = new_flight()
    flight.replace_sums()
    flight.advance(flight.seconds_to_arrival - 1)
    before = sums_in(flight)
    flight.replace_sums()
    assert sums_in(flight) == before
    assert flight.seconds_to_arrival == pytest.approx(1)


@pytest.mark.parametrize(("pauses", "counts"), [(1, True), (2, False)])
def test_a_sum_that_was_worked_out_in_a_pause_does_not_pass_for_a_quick_one(pauses, counts):
    flight = at_wave(2, pals=(TURTLE,))
    for _ in range(pauses):
        flight.replace_sums()
    pace = flight.pace
    events = play_on(flight, seconds=0.5)
    assert flight.logbook.answers[-1].right
    assert flight.logbook.answers[-1].helped is not counts
    assert (flight.pace < pace) is counts
    assert any(isinstance(event, PalPaid) for event in events) is counts


def hit_after_two_pauses(flight):
    flight.replace_sums()
    flight.replace_sums()
    hit(flight)


def test_pausing_to_think_wins_no_wave_no_streak_and_no_stars():
    flight = new_flight(level=ENDLESS)
    for _ in range(60):
        hit_after_two_pauses(flight)
    assert (flight.waves_done, flight.wave_bursts, flight.multiplier) == (0, 0, 1)
    assert flight.logbook.share_right == 0


@pytest.mark.parametrize(("times", "is_excused"), [(6, True), (7, False)])
def test_a_few_interruptions_cost_nothing_and_more_count_against_the_stars(times, is_excused):
    flight = new_flight(level=LONG_WAVES)
    for _ in range(4):
        hit(flight)
    for _ in range(times):
        hit_after_two_pauses(flight)
    assert flight.streak == (4 if is_excused else 0)
    assert (flight.logbook.share_right == 1) is is_excused


def test_a_sum_that_was_worked_out_in_a_pause_is_asked_again():
    flight = new_flight(level=LONG_WAVES)
    hit_after_two_pauses(flight)
    solved = flight.logbook.answers[-1].question
    for _ in range(10):
        hit(flight)
    assert solved in [answer.question for answer in flight.logbook.answers[1:]]


@pytest.mark.parametrize("stretch", [0, 2])
@pytest.mark.parametrize("seconds", [1.5, 3, 15])
def test_endless_ends_even_for_a_steady_player_but_after_its_third_star(stretch, seconds):
    flight = new_flight(level=ENDLESS, stretch=stretch, pals=(TURTLE,))
    while not flight.over:
        assert flight.wave_number <= 15
        if flight.offer:
            flight.pick(1)
        target = flight.target
        flight.advance(seconds)
        if not flight.over and target in flight.meteors:
            flight.fire(target.question.answer)
    assert 10 <= flight.wave_number <= 15


def test_after_a_hit_a_pause_brings_new_sums_again():
    flight = new_flight()
    flight.replace_sums()
    hit(flight)
    unanswered = flight.target.question
    flight.replace_sums()
    assert unanswered not in sums_in(flight)


def test_the_sums_that_a_pause_took_have_to_be_answered_however_often_it_is_tried():
    flight = new_flight(level=LONG_WAVES)
    dodged = sums_in(flight)
    for _ in range(8):
        flight.replace_sums()
        others = [meteor for meteor in flight.meteors if meteor.question not in dodged]
        fire(flight, (others or flight.meteors)[0].question.answer)
    assert dodged & {answer.question for answer in flight.logbook.answers}


def test_a_quick_player_who_often_misses_gets_shorter_waves_and_a_shorter_fight():
    def lengths(misses):
        run = Run(new_flight(pace=2), all_facts(), Random(1))
        for _miss in range(misses):
            run.flight.logbook.note_stray(now=0)
        fly_through(run.flight)
        return run.flight.bursts, sum(run.begin_fight().strength)

    careful_bursts, careful_fight = lengths(misses=0)
    hasty_bursts, hasty_fight = lengths(misses=30)
    assert hasty_bursts < 0.7 * careful_bursts
    assert hasty_fight < careful_fight


# Which sum was meant.


def blamed(flight, number):
    before = len(flight.logbook.answers)
    fire(flight, number, seconds=2.5)
    return [answer.question.short for answer in flight.logbook.answers[before:]]


@pytest.mark.parametrize(
    ("number", "against"),
    [
        (57, ["7 × 8"]),
        (65, ["7 × 8"]),
        (63, ["7 × 8"]),
        (48, []),  # It is the one before in the table, and it is also near 6 × 7.
        (41, []),  # It is a slip, but at a sum that is not marked.
        (15, []),  # It is 7 + 8, and it is also near 3 × 4.
        (99, []),
    ],
)
def test_among_four_a_miss_counts_against_a_sum_only_when_that_is_clear(number, against):
    flight = with_sums(at_wave(4), "7 x 8", "6 x 7", "3 x 4", "2 x 2")
    assert blamed(flight, number) == against


def test_a_player_who_has_been_choosing_has_no_miss_put_down_to_the_target():
    flight = at_wave(4)
    fire(flight, flight.meteors[-1].question.answer)
    assert blamed(with_sums(flight, "7 x 8", "6 x 7", "3 x 4", "2 x 2"), 57) == []


@pytest.mark.parametrize("planet", ["within-10", "within-20", "mixed-tables", "within-100"])
def test_a_slip_at_any_of_the_sums_is_never_put_down_to_another(planet):
    rng = Random(planet)
    flight = at_wave(3, facts=rng.sample(QUIZ_LEVELS.find(planet).settings.pool, 60))
    flight.settings = replace(CLASSIC, wave_sums=1000)
    while flight.wave_number < 4:
        hit(flight)
    flight.shields.resize(1000)
    for _ in range(60):
        meant = rng.choice(flight.meteors)
        slip = meant.question.answer + rng.choice((-10, -3, -2, -1, 1, 2, 3, 10))
        if not flight.answered_by(slip):
            assert fire(flight, slip, seconds=2.5)[0].meant_for in (meant, None)
        for _ in range(4):  # Or the sky would shrink to one sum.
            hit(flight)


def test_a_sum_that_was_passed_over_costs_a_shield_and_is_not_saved_as_missed():
    flight = at_wave(4)
    fire(flight, flight.meteors[-1].question.answer)
    flight.advance(flight.seconds_to_arrival + 0.01)
    assert flight.shields.left == 2
    assert all(answer.right for answer in flight.logbook.answers)
    assert flight.logbook.tries == flight.logbook.right + 1


def test_a_right_answer_after_an_unclear_miss_is_not_saved_as_a_first_try():
    flight = new_flight()
    flight.fire(NO_ANSWER)
    hit(flight)
    assert flight.logbook.answers == []
    assert flight.logbook.tries == 1


def test_a_wrong_number_just_after_an_arrival_is_not_saved_against_the_next_sum():
    flight = new_flight()
    flight.advance(flight.seconds_to_arrival + 0.5)
    with_sums(flight, "30 + 20", "1 + 1").fire(51)
    assert [answer.given for answer in flight.logbook.answers] == [None]


def test_two_unclear_misses_in_a_row_leave_only_the_target_with_its_picture():
    flight = new_flight()
    fire(flight, NO_ANSWER)
    assert not flight.target.offers_help
    fire(flight, NO_ANSWER)
    assert [meteor.offers_help for meteor in flight.meteors] == [True]
    hit(flight)
    assert len(flight.meteors) == 2


def test_a_wild_miss_counts_against_the_target_once_it_is_alone():
    flight = with_sums(new_flight(), "7 x 8", "2 x 2")
    assert [blamed(flight, NO_ANSWER) for _ in range(3)] == [[], [], ["7 × 8"]]


def test_a_number_that_has_just_hit_does_not_fit_the_meteor_that_comes_next():
    flight = new_flight(level=LONG_WAVES, facts=QUIZ_LEVELS.find("adding-to-5").settings.pool)
    for _ in range(30):
        assert flight.answered_by(hit(flight).meteor.question.answer) == []


def test_an_answer_is_just_too_late_for_a_meteor_that_has_gone():
    flight = with_sums(with_power_up(PowerUp.BLAST), "1 + 1", "40 + 2", "40 + 3", "40 + 4")
    hit(flight, 0.1)
    assert flight.is_just_too_late(42)
    assert not flight.is_just_too_late(NO_ANSWER)
    hit(flight, 0.1)
    assert not flight.is_just_too_late(42)


# The run as a whole.


def new_run(**options):
    return Run(new_flight(**options), all_facts(), Random(1))


def fight(run, wins):
    battle = run.begin_fight()
    while not battle.over:
        if battle.correction:
            battle.go_on()
        move = battle.puzzle.right_moves[0]
        if wins or not battle.moves:
            for number in move:
                battle.enter(number)
        else:
            battle.advance(10**9)


@pytest.mark.parametrize("stretch", range(5))
def test_the_waves_lead_to_the_fight_of_their_stretch_with_the_spare_hearts(stretch):
    run = new_run(stretch=stretch)
    fly_through(run.flight)
    run.flight.crew.hearts = 2
    assert not run.over
    assert not run.won
    battle = run.begin_fight()
    assert battle.fight is FIGHTS[stretch]
    assert battle.hearts == 7


def test_a_run_adds_up_its_flight_and_its_fight():
    run = new_run(stretch=3)
    fly_through(run.flight)
    fight(run, wins=True)
    assert run.won
    assert run.score == run.flight.score + run.fight.score
    assert len(run.answers) == run.flight.bursts + len(run.fight.answers)


@pytest.mark.parametrize(
    ("misses", "wins", "stars"),
    [(1, True, 3), (2, True, 2), (4, True, 2), (5, True, 1), (1, False, 1), (5, False, 0)],
)
def test_stars_go_by_first_answers_and_a_lost_fight_leaves_one_at_most(misses, wins, stars):
    run = new_run()
    fly_through(run.flight)
    fight(run, wins)
    answers = run.flight.logbook.answers
    answers[:] = [replace(answer, given=None) for answer in answers[:misses]] + answers[misses:16]
    assert run.stars == stars


def test_unclear_misses_still_cost_stars():
    run = new_run(own_sums=True)
    while not run.over:
        if run.flight.bursts % 5 == 0:
            fire(run.flight, NO_ANSWER)
        hit(run.flight, 1)
    assert all(answer.right for answer in run.answers)
    assert run.stars == 2


def test_a_teachers_own_sums_end_with_pies_where_a_spare_heart_takes_the_bump():
    flight = at_wave(6, own_sums=True)
    assert flight.wave is PIES
    flight.crew.hearts = 1
    flight.advance(flight.seconds_to_arrival + 0.01)
    assert flight.shields.are_full
    assert flight.crew.hearts == 0


@pytest.mark.parametrize(
    ("level", "sums", "stretch"),
    [
        ("classic", ["1 + 1"], 1),
        ("times-2", ["2 x 1"], 3),
        ("practice", ["1 + 1", "2 + 2", "3 + 3", "4 + 4", "6 x 7"], 0),
        ("practice", ["1 + 1", "8 + 8", "30 + 9", "40 + 4", "6 x 7"], 2),
        ("mine", ["8 / 2", "9 / 3", "6 x 7"], 4),
    ],
)
def test_sums_that_are_not_on_the_map_find_the_stretch_that_fits(level, sums, stretch):
    assert stretch_for(level, [read_question(text).fact for text in sums]) == stretch


def test_an_endless_game_goes_on_to_the_next_world_after_the_pies():
    flight = at_wave(6, level=ENDLESS, stretch=1, pals=PALS)
    assert flight.wave is PIES
    assert flight.world is JUNGLE
    while flight.wave_number < 7:
        play_on(flight)
    assert flight.wave is WAVES[0]
    assert flight.world is ICE
    assert len(flight.crew.powers) == 2


def test_a_flight_that_has_an_end_cannot_be_stopped():
    with pytest.raises(IllegalMoveError, match="only an endless"):
        new_flight().stop()


def test_an_endless_game_ends_even_for_a_perfect_player():
    run = new_run(level=ENDLESS)
    for _ in range(3000):
        run.flight.advance(2)
        if not run.over:
            run.flight.fire(run.flight.target.question.answer)
    assert run.over
    assert not run.won
    assert run.flight.wave_number >= 10
    assert run.stars == 3


def test_in_an_endless_game_a_freeze_shortens_with_the_waves_or_it_might_never_end():
    flight = new_flight(level=ENDLESS)
    flight.waves_done = 30
    flight.target.power_up = PowerUp.FREEZE
    hit(flight, 0)
    flight.advance(flight.pace / 4)
    assert not flight.is_frozen


def test_a_level_file_from_before_the_pals_plays_as_its_keys_say():
    run = new_run(level=METEORS.levels.load(OLD_FILE).settings, pals=PALS)
    flight = run.flight
    assert flight.shields.left == 4
    while flight.wave_number == 1:
        hit(flight, 1)
    assert flight.bursts == 10  # It waited for its ten seconds.
    events = fly_through(flight, 2)
    assert not any(isinstance(event, PalsOffered) for event in events)
    assert flight.wave_number == 5
    assert sum(isinstance(each, Burst) and each.meteor.enemy.is_thrown for each in events) == 7
    assert run.won


def test_a_wave_in_such_a_file_also_waits_for_its_sums():
    flight = new_flight(level=METEORS.levels.load(OLD_FILE).settings)
    while flight.wave_number == 1:
        hit(flight, 11)
    assert flight.bursts == 2


def test_in_such_a_file_a_good_wave_mends_no_shield():
    flight = new_flight(level=METEORS.levels.load(OLD_FILE).settings)
    flight.shields.left = 1
    while flight.wave_number == 1:
        hit(flight)
    assert flight.shields.left == 1


def test_keys_that_a_file_leaves_out_mean_what_they_always_have(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text('game = "meteors"', encoding="utf-8")
    assert vars(METEORS.levels.load(file).settings) == {
        "shields": 3,
        "wave_seconds": 28,
        "wave_sums": 3,
        "baron_hits": 5,
        "endless": False,
        "adventure": False,
    }


MOVES = st.lists(st.tuples(st.floats(0.05, 25), st.booleans()), max_size=60)


def played(seed, moves, frames_a_second):
    flight = new_flight(seed, stretch=1, pals=PALS)
    for seconds, right in moves:
        if flight.offer:
            flight.pick(1)
        frames = max(1, round(seconds * frames_a_second))
        for _ in range(frames):
            flight.advance(seconds / frames)
        if not flight.over and flight.gun_wait < 1e-6:
            flight.advance(1e-5)
            flight.fire(flight.target.question.answer if right else NO_ANSWER)
            lanes = [meteor.lane for meteor in flight.meteors]
            assert len(set(lanes)) == len(lanes)
            assert flight.over or flight.offer or lanes
            assert all(0 < meteor.distance <= 1 for meteor in flight.meteors)
    answers = [(answer.question, answer.given) for answer in flight.logbook.answers]
    return flight.score, flight.shields.left, flight.got_through, answers


@pytest.mark.slow
@settings(max_examples=20)
@given(st.integers(0, 1000), MOVES)
def test_any_frame_rate_gives_the_same_game(seed, moves):
    assert played(seed, moves, 0) == played(seed, moves, 7) == played(seed, moves, 60)


def test_after_a_pick_no_miss_is_put_down_to_the_target_until_the_player_has_kept_to_it():
    flight = at_wave(4, pals=PALS)
    assert blamed(with_sums(flight, "7 x 8", "6 x 7", "3 x 4", "2 x 2"), 57) == []
