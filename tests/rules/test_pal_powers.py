"""What each pal pays for, and how pals take their seats."""

from random import Random

import pytest

from game.levels.sums import QUIZ_LEVELS
from game.rules import IllegalMoveError
from game.rules.meteors.course import plan_course
from game.rules.meteors.crew import MOST_HEARTS, Crew
from game.rules.meteors.events import HeartWon, PalPaid
from game.rules.meteors.pals import PALS
from game.rules.meteors.pals.pal import Shot
from game.rules.meteors.shields import Shields
from game.rules.questions import read_question
from tests.rules.test_meteors import (
    CLASSIC,
    ENDLESS,
    at_wave,
    fire,
    fly_through,
    hit,
    new_flight,
    with_sums,
)

NAMED = {pal.name: pal for pal in PALS}
ANSWERS = list(range(21)) * 3


def bonuses(name, shots):
    power = NAMED[name].power(ANSWERS, Random(1))
    paid = []
    for shot in shots:
        paid.append(power.bonus(shot))
        power.remember(shot)
    return paid


@pytest.mark.parametrize(
    ("name", "answers", "paid"),
    [
        ("giraffe", [1, 2, 5, 6, 9, 9, 10], [0, 2, 4, 6, 6, 0, 2]),
        ("mole", [9, 7, 5, 2, 1, 1, 0], [0, 2, 4, 6, 6, 0, 2]),
        ("zebra", [1, 2, 5, 8, 8, 3], [0, 2, 3, 3, 0, 2]),
        ("bunny", [2, 4, 0, 8, 3, 7], [0, 2, 4, 4, 0, 2]),
        ("parrot", [12, 12, 6, 12], [0, 12, 0, 0]),
    ],
)
def test_some_pay_for_the_order_of_the_answers(name, answers, paid):
    assert bonuses(name, map(Shot, answers)) == paid


@pytest.mark.parametrize(
    ("name", "shots", "paid"),
    [
        ("elephant", [Shot(9, (3, 5)), Shot(5, (3, 9)), Shot(9)], [4, 0, 0]),
        ("mouse", [Shot(3, (9, 5)), Shot(5, (3, 9)), Shot(3)], [4, 0, 0]),
        ("starfish", [Shot(15, hits_waited=1), Shot(20, hits_waited=2), Shot(7)], [6, 0, 0]),
        ("owl", [Shot(1), *[Shot(1, is_farthest=True)] * 4], [0, 8, 0, 0, 8]),
        ("octopus", [Shot(8, (1, 2, 9))] * 8, [0, 0, 10, 0, 0, 0, 0, 10]),
        ("turtle", [Shot(1, shields_are_full=True), Shot(1)], [1, 0]),
    ],
)
def test_others_pay_for_what_is_in_the_sky(name, shots, paid):
    assert bonuses(name, shots) == paid


def test_the_penguin_pays_for_the_closest_and_then_thinks_of_another_number():
    power = NAMED["penguin"].power(ANSWERS, Random(1))
    number = power.number
    assert power.bonus(Shot(number + 1, (number - 2,))) == 4
    assert power.bonus(Shot(number - 2, (number + 1,))) == 0
    power.remember(Shot(number))
    assert [label.shows for label in power.gauge().picture.labels] == [power.number] != [number]


@pytest.mark.parametrize(
    ("planet", "left_out"),
    [
        ("within-20", set()),
        ("times-10", {"zebra", "bunny", "starfish"}),
        ("adding-to-5", {"parrot", "octopus"}),
        ("doubles", {"zebra", "bunny", "parrot"}),
    ],
)
def test_a_pal_is_not_offered_where_its_power_makes_no_sense(planet, left_out):
    answers = [fact.answer for fact in QUIZ_LEVELS.find(planet).settings.pool]
    assert {pal.name for pal in PALS if not pal.suits(answers)} == left_out


def crew_after(*names, stretch=1, free=PALS):
    crew = Crew(plan_course(CLASSIC, stretch, free), ANSWERS, Random(1))
    for name in names:
        crew.welcome(NAMED[name])
    return crew


@pytest.mark.parametrize(
    ("stretch", "picks", "aboard"),
    [
        (1, ["owl", "mole", "turtle"], ["mole", "turtle"]),
        (1, ["owl", "mole", "owl", "turtle"], ["owl", "turtle"]),
        (1, ["owl", "mole", "giraffe"], ["owl", "giraffe"]),
        (1, ["mole", "giraffe"], ["giraffe"]),
        (0, ["owl", "turtle"], ["turtle"]),
    ],
)
def test_a_newcomer_takes_the_seat_of_its_rival_or_of_the_longest_aboard(stretch, picks, aboard):
    assert [pal.name for pal in crew_after(*picks, stretch=stretch).powers] == aboard


def test_the_pal_whose_seat_is_at_stake_is_always_one_of_the_three():
    crew = crew_after("owl", "mole")
    offers = [crew.offer() for _ in range(20)]
    assert all(NAMED["owl"] in offer for offer in offers)
    assert {len(set(offer)) for offer in offers} == {3}


def test_only_free_pals_are_offered():
    free = (NAMED["owl"], NAMED["mole"], NAMED["turtle"])
    assert set(crew_after("owl", "mole", free=free).offer()) == set(free)


def test_keeping_a_pal_makes_it_stronger_up_to_a_limit_and_a_newcomer_starts_afresh():
    assert crew_after("owl", "owl", "mole").strength == {NAMED["owl"]: 2, NAMED["mole"]: 1}
    assert crew_after(*["owl"] * 5).strength == {NAMED["owl"]: 3}
    assert crew_after("owl", "owl", "mole", "owl", stretch=0).strength == {NAMED["owl"]: 1}


def test_there_is_no_pick_once_every_free_pal_is_aboard_at_full_strength():
    free = (NAMED["owl"], NAMED["mole"])
    assert set(crew_after("owl", "mole", free=free).offer()) == set(free)
    assert crew_after(*["owl", "mole"] * 3, free=free).offer() == ()


def at_a_pick(flight):
    while not flight.offer:
        hit(flight)
    return flight


@pytest.mark.parametrize("stretch", [0, 2])
@pytest.mark.parametrize("seed", range(10))
def test_every_pick_of_a_new_child_has_three_pals_who_each_change_something(stretch, seed):
    first_three = tuple(NAMED[name] for name in ("giraffe", "elephant", "turtle"))
    flight = new_flight(seed, stretch=stretch, pals=first_three)
    rng = Random(seed)
    for _pick in flight.course.lap[1:3]:
        crew = at_a_pick(flight).crew
        assert set(flight.offer) == set(first_three)
        before = dict(crew.strength)
        flight.pick(rng.randint(1, 3))
        assert crew.strength != before


def owl_or_mole():
    """Return a flight at its second pick, with the owl in its only seat."""
    flight = at_a_pick(new_flight(stretch=0, pals=(NAMED["owl"], NAMED["mole"])))
    flight.pick(flight.offer.index(NAMED["owl"]) + 1)
    while not flight.offer:
        fire(flight, flight.meteors[-1].question.answer, seconds=1)
    return flight


@pytest.mark.parametrize(
    ("second", "broken", "streak", "hearts", "gains"),
    [
        ("mole", 1, 20, 0, (1, 0, 0)),
        ("mole", 0, 2, 0, (0, 1, 0)),
        ("mole", 0, 20, 0, (0, 0, 2)),
        ("mole", 0, 2, MOST_HEARTS, (0, 0, 2)),
        ("owl", 1, 20, 0, (0, 0, 0)),
    ],
)
def test_a_swap_brings_a_shield_a_heart_or_points(second, broken, streak, hearts, gains):
    flight = owl_or_mole()
    flight.shields.left = flight.shields.most - broken
    flight.crew.hearts = hearts
    flight._scoreboard.streak = streak
    earned = flight.crew.earned[NAMED["owl"]] = 500
    shields, score = flight.shields.left, flight.score
    flight.pick(flight.offer.index(NAMED[second]) + 1)
    points = (flight.score - score) / earned
    assert (flight.shields.left - shields, flight.crew.hearts - hearts, points) == gains


def test_a_parting_gift_goes_by_the_last_wave_alone_and_is_never_nothing():
    flight = owl_or_mole()
    owl = NAMED["owl"]
    after_a_good_wave = flight.crew.parting_gift(owl)
    flight.pick(flight.offer.index(owl) + 1)
    assert 0 < flight.crew.parting_gift(owl) < after_a_good_wave


@pytest.mark.parametrize(("name", "dead_end"), [("mole", 1), ("giraffe", 9), ("parrot", 9)])
def test_a_pal_never_asks_for_what_no_sum_can_give(name, dead_end):
    power = NAMED[name].power([1, 4, 4, 9], Random(1))
    asks_nothing = power.gauge()
    power.remember(Shot(4))
    assert power.gauge() != asks_nothing
    power.remember(Shot(dead_end))
    assert power.gauge() == asks_nothing


def flying_with(name):
    return at_wave(4, pals=(NAMED[name],))


def test_a_bonus_is_so_many_hits_points_times_the_pals_strength():
    flight = with_sums(flying_with("elephant"), "9 + 9", "1 + 1", "2 + 2", "3 + 3")
    score = flight.score
    burst, paid, *_others = flight.fire(18)
    assert paid.points == 3 * 4 * 20 * flight.multiplier
    assert flight.score == score + burst.points + paid.points


def test_a_hit_that_had_its_picture_earns_no_bonus():
    flight = with_sums(flying_with("elephant"), "9 + 9", "1 + 1", "2 + 2", "3 + 3")
    flight.target.offers_help = True
    assert not any(isinstance(event, PalPaid) for event in flight.fire(18))


def test_the_octopus_takes_the_smaller_answers_out_of_the_sky():
    flight = with_sums(flying_with("octopus"), "4 + 4", "1 + 1", "9 + 9", "3 + 3")
    flight.crew.powers[NAMED["octopus"]].wound = 4
    popped = flight.fire(8)[1].popped
    assert [meteor.question.answer for meteor in popped] == [2, 6]
    assert set(popped).isdisjoint(flight.meteors)


def test_the_starfish_freezes_the_sky():
    flight = with_sums(flying_with("starfish"), "5 + 5", "1 + 1", "9 + 9", "3 + 3")
    flight.target.distance = 1  # Nearer, it would show its picture, and no pal would pay.
    flight.advance(2 * flight.pace)
    assert not flight.is_frozen
    flight.fire(10)
    assert flight.is_frozen


@pytest.mark.parametrize(("name", "has_twins"), [("parrot", True), ("owl", False)])
def test_only_the_parrot_brings_twins(name, has_twins):
    flight = flying_with(name)
    seen = []
    while flight.wave_number == 4:
        seen.append(len({each.question.answer for each in flight.meteors}) < len(flight.meteors))
        hit(flight)
    assert any(seen) == has_twins


def test_the_turtle_brings_one_shield_however_often_it_is_picked_and_leaves_it_behind():
    flight = new_flight(stretch=0, level=ENDLESS, pals=(NAMED["turtle"], NAMED["owl"]))
    shields = []
    for name in ("turtle", "turtle", "owl"):
        while not flight.offer:
            hit(flight)
        flight.pick(flight.offer.index(NAMED[name]) + 1)
        shields.append(flight.shields.left)
    assert shields == [4, 4, 4]


def test_a_shield_that_was_left_behind_is_not_mended_and_cannot_be_piled_up():
    shields = Shields(3)
    for places in (4, 3, 4, 3):
        shields.resize(places)
    assert (shields.left, shields.places) == (4, 4)
    shields.lose_one()
    shields.mend_one()
    assert (shields.left, shields.places) == (3, 3)


def test_bonuses_buy_spare_hearts_up_to_a_limit():
    crew = crew_after("owl")
    bought = [crew.save_up(4, bursts_in_the_wave=5) for _ in range(100)]
    assert not bought[0]
    assert sum(bought) == crew.hearts == MOST_HEARTS


def test_each_heart_that_a_flight_wins_is_an_event():
    flight = new_flight(pals=PALS)
    assert fly_through(flight).count(HeartWon()) == flight.crew.hearts > 0


def test_at_a_pick_no_time_passes_and_nothing_can_be_fired():
    flight = new_flight(pals=PALS)
    while not flight.offer:
        hit(flight)
    seconds = flight.seconds
    assert flight.advance(1000) == []
    assert flight.seconds == seconds
    with pytest.raises(IllegalMoveError):
        flight.fire(1)
    with pytest.raises(IllegalMoveError):
        flight.pick(4)


def test_the_parrot_is_awake_while_a_pal_is_picked():
    power = at_wave(2, pals=(NAMED["parrot"],)).crew.powers[NAMED["parrot"]]
    assert power.gauge_under([]).picture.sprite == "powers/parrot-wish"


@pytest.mark.parametrize(
    ("sky", "sprite", "shows"),
    [
        (("4 + 4", "1 + 2"), "powers/parrot-wish", {8}),
        (("4 + 2", "3 + 3"), "powers/parrot-wish", {"?"}),
        (("4 + 2", "1 + 2"), "powers/parrot-asleep", set()),
    ],
)
def test_the_parrot_sleeps_until_there_is_a_twin(sky, sprite, shows):
    flight = at_wave(2, pals=(NAMED["parrot"],))
    flight.crew.remember(Shot(8, others=(8,)))
    del flight.meteors[2:]
    for meteor, text in zip(flight.meteors, sky, strict=True):
        meteor.question = read_question(text)
    picture = flight.gauge_of(NAMED["parrot"]).picture
    assert (picture.sprite, {label.shows for label in picture.labels}) == (sprite, shows)


@pytest.mark.parametrize(("earned", "gift"), [(0, 200), (700, 1400), (4800, 4000)])
def test_a_pick_pays_the_parting_gift_which_has_limits(earned, gift):
    flight = owl_or_mole()
    flight.shields.left = flight.shields.most
    flight.crew.hearts = MOST_HEARTS
    flight.crew.earned[NAMED["owl"]] = earned
    score = flight.score
    flight.pick(flight.offer.index(NAMED["mole"]) + 1)
    assert flight.score - score == gift


@pytest.mark.parametrize(
    ("name", "last", "word"),
    [("bunny", 30, "Even"), ("bunny", 35, "Odd"), ("zebra", 30, "Odd"), ("zebra", 35, "Even")],
)
def test_a_gauge_says_odd_or_even_and_names_no_numbers(name, last, word):
    [pal] = [pal for pal in PALS if pal.name == name]
    power = pal.power([30, 35], Random(1))
    power.remember(Shot(last))
    assert (power.gauge().says, power.gauge().numbers) == (word, "")
