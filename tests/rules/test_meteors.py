"""Meteors' rules, by example and over random play."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.games.meteors import METEORS
from game.levels.sums import QUIZ_LEVELS
from game.rules import IllegalMoveError
from game.rules.facts import all_facts
from game.rules.meteors.enemies.big_rock import BIG_ROCK
from game.rules.meteors.enemies.comet import COMET
from game.rules.meteors.enemies.gold import GOLD
from game.rules.meteors.enemies.pie import PIE
from game.rules.meteors.enemies.rock import ROCK
from game.rules.meteors.events import Arrived, Burst, GameEnded, Missed, MultiplierRose, WaveBegan
from game.rules.meteors.flight import MeteorsGame
from game.rules.meteors.meteor import PowerUp
from game.rules.meteors.pace import FIRST_PACE
from game.rules.meteors.waves import LAP
from game.rules.questions import Question, read_question
from game.selfplay.meteors_run import Bot, MeteorsTally, play_games

CLASSIC, ENDLESS = (METEORS.levels.find(name).settings for name in ("classic", "endless"))
NO_ANSWER = 999


def new_game(seed=1, level=CLASSIC, **options):
    rng = Random(seed)
    return MeteorsGame(
        level, [Question(fact) for fact in rng.sample(all_facts(), 60)], rng, **options
    )


def fire_at_the_target(game, seconds=2):
    game.advance(max(seconds, game.gun_wait + 0.01))
    return game.fire(game.target.question.answer)


def hit(game, seconds=2):
    """Burst the target after a moment, and return the `Burst`."""
    return fire_at_the_target(game, seconds)[0]


def at_wave(number, **options):
    game = new_game(**options)
    while game.wave_number < number:
        hit(game)
    return game


def test_a_number_bursts_whichever_meteor_it_fits():
    game = at_wave(4)
    target = game.target
    farthest = max(game.meteors, key=lambda meteor: meteor.distance)
    burst = game.fire(farthest.question.answer)[0]
    assert burst.meteor is farthest
    assert target in game.meteors


def test_a_miss_is_on_the_only_meteor_ends_the_combo_and_heats_the_gun():
    game = new_game(level=replace(CLASSIC, wave_seconds=300))
    for _ in range(3):
        hit(game, 8)
    assert game.multiplier > 1
    target = game.target
    assert game.fire(NO_ANSWER) == [Missed(NO_ANSWER, target)]
    assert game.multiplier == 1
    assert game.shields == 3
    with pytest.raises(IllegalMoveError):
        game.fire(game.target.question.answer)
    assert isinstance(hit(game, 0), Burst)
    assert game.answers[-1].given == NO_ANSWER
    assert game.answers[-1].question == target.question


def test_the_multiplier_rises_every_three_hits_up_to_five():
    game = new_game()
    points = [hit(game, 1).points for _ in range(16)]
    assert points == [10, 10, 20, 20, 20, 30, 30, 30, 40, 40, 40, 50, 50, 50, 50, 50]


def test_each_rise_of_the_multiplier_is_an_event():
    game = new_game()
    rises = [hits for hits in range(1, 17) if MultiplierRose() in fire_at_the_target(game, 1)]
    assert rises == [3, 6, 9, 12]


def test_each_later_wave_and_the_win_are_events():
    game = new_game()
    events = []
    while not game.over:
        events += fire_at_the_target(game)
    milestones = [event for event in events if isinstance(event, WaveBegan | GameEnded)]
    assert milestones == [*map(WaveBegan, LAP[1:]), GameEnded(won=True)]


def test_only_what_the_baron_throws_hits_him():
    game = at_wave(5)
    [left_over, *_others] = [meteor for meteor in game.meteors if not meteor.enemy.is_thrown]
    game.fire(left_over.question.answer)
    assert game.wave_progress == 0
    [pie, *_others] = [meteor for meteor in game.meteors if meteor.enemy.is_thrown]
    game.fire(pie.question.answer)
    assert game.wave_progress == 1 / CLASSIC.baron_hits


def test_three_arrivals_lose_the_game_and_count_as_misses():
    game = new_game()
    *arrivals, ending = game.advance(10_000)
    assert [type(event) for event in arrivals] == [Arrived] * 3
    assert ending == GameEnded(won=False)
    assert game.over
    assert not game.won
    assert game.stars == 0
    assert [answer.given for answer in game.answers] == [None] * 3


def test_an_arrival_throws_the_others_back():
    game = at_wave(4)
    game.advance(game.seconds_to_arrival + 0.01)
    assert game.shields == 2
    assert min(meteor.distance for meteor in game.meteors) > 0.29


def test_a_missed_sum_comes_back_with_its_picture_and_then_without():
    game = new_game()
    missed = game.fire(NO_ANSWER)[0].meant_for.question
    later = [hit(game, 1).meteor for _ in range(12)][1:]
    assert [meteor.with_picture for meteor in later if meteor.question == missed] == [True, False]
    assert [a.helped for a in game.answers if a.question == missed] == [False, True, False]


def test_each_wave_opens_with_something_new():
    game = new_game()
    seen = {}
    while not game.over:
        for meteor in game.meteors:
            seen.setdefault(meteor.enemy, game.wave_number)
        hit(game)
    assert [seen[enemy] for enemy in (ROCK, GOLD, BIG_ROCK, COMET, PIE)] == [1, 2, 3, 4, 5]
    assert game.won
    assert game.stars == 3
    assert 120 <= game.seconds <= 300


def test_a_big_rock_splits_into_its_related_facts():
    game = new_game()
    game.target.enemy = BIG_ROCK
    game.target.question = read_question("8 + 5")
    [burst] = game.fire(13)
    assert list(burst.pieces) == game.meteors
    assert {meteor.question.short for meteor in game.meteors} == {"13 - 5", "13 - 8"}


def with_power_up(power_up):
    """Return a game in a busy wave, whose target holds a power-up."""
    game = at_wave(4)
    game.target.power_up = power_up
    return game


def test_a_shield_mends_one():
    game = with_power_up(PowerUp.SHIELD)
    game.shields = 1
    hit(game, 0)
    assert game.shields == 2


def test_a_blast_takes_every_other_meteor():
    game = with_power_up(PowerUp.BLAST)
    others = {meteor for meteor in game.meteors if meteor is not game.target}
    assert set(hit(game, 0).blasted) == others
    assert others.isdisjoint(game.meteors)


def test_slow_time_slows_the_meteors_for_a_while():
    slowed = with_power_up(PowerUp.SLOW_TIME)
    usual = with_power_up(None)
    hit(slowed, 0)
    hit(usual, 0)
    assert slowed.seconds_to_arrival == pytest.approx(usual.seconds_to_arrival / 0.4)
    slowed.advance(6.1)
    assert not slowed.is_slowed


def test_the_pace_starts_from_the_history_and_moves_with_each_answer():
    assert new_game(pace=4.5).seconds_to_arrival * 2 == pytest.approx(
        new_game(pace=9).seconds_to_arrival
    )
    quick = new_game()
    slow = new_game()
    hit(quick, 2)
    hit(slow, 20)
    assert quick.pace < FIRST_PACE < slow.pace


@pytest.mark.parametrize(("misses", "stars"), [(1, 3), (2, 2), (4, 2), (5, 1)])
def test_a_wins_stars_go_by_first_answers(misses, stars):
    game = new_game()
    while not game.over:
        hit(game)
    wrong = [replace(answer, given=None) for answer in game.answers[:misses]]
    game.answers = wrong + game.answers[misses:16]
    assert game.stars == stars


def test_a_quick_player_has_two_meteors_from_the_start():
    assert [len(new_game(pace=pace).meteors) for pace in (2, 9)] == [2, 1]


def test_a_meteor_that_was_missed_is_worth_half():
    game = new_game()
    game.fire(-1)
    game.advance(game.gun_wait + 0.01)
    assert game.fire(game.target.question.answer)[0].points == 5


@pytest.mark.parametrize(("seconds", "gets_harder"), [(1, True), (8, False)])
def test_only_a_quick_run_of_hits_brings_harder_sums_and_a_miss_ends_them(seconds, gets_harder):
    harder = [read_question(f"12 x {number}") for number in range(2, 40)]
    game = new_game(level=replace(CLASSIC, wave_seconds=300), harder=harder)
    asked = [hit(game, seconds).meteor.question for _ in range(12)]
    assert not set(asked[:6]) & set(harder)
    assert (asked[-1] in harder) == gets_harder
    game.fire(NO_ANSWER)
    for _ in range(3):
        hit(game, seconds)
    assert game.meteors[-1].question not in harder


def test_an_answer_is_just_too_late_for_a_meteor_that_has_gone():
    game = at_wave(4)
    game.target.power_up = PowerUp.BLAST
    blasted = hit(game, 0.1).blasted[0].question.answer
    assert game.is_just_too_late(blasted)
    assert not game.is_just_too_late(NO_ANSWER)
    hit(game, 0.1)
    assert not game.is_just_too_late(blasted)


def test_an_endless_game_passes_the_baron_and_ends_even_for_a_perfect_player():
    game = new_game(level=ENDLESS)
    for _ in range(3000):
        game.advance(2)
        if not game.over:
            game.fire(game.target.question.answer)
    assert game.over
    assert not game.won
    assert game.wave_number >= 10
    assert game.stars == 3


MOVES = st.lists(st.tuples(st.floats(0.05, 25), st.booleans()), max_size=60)


def played(seed, moves, frames_a_second):
    game = new_game(seed)
    for seconds, right in moves:
        frames = max(1, round(seconds * frames_a_second))
        for _ in range(frames):
            game.advance(seconds / frames)
        if not game.over and game.gun_wait < 1e-6:
            game.advance(1e-5)
            game.fire(game.target.question.answer if right else NO_ANSWER)
            lanes = [meteor.lane for meteor in game.meteors]
            assert len(set(lanes)) == len(lanes)
            assert game.over or lanes
            assert all(0 < meteor.distance <= 1 for meteor in game.meteors)
    return game.score, game.shields, game.won, [(a.question, a.given) for a in game.answers]


@pytest.mark.slow
@settings(max_examples=25)
@given(st.integers(0, 1000), MOVES)
def test_any_frame_rate_gives_the_same_game(seed, moves):
    assert played(seed, moves, 0) == played(seed, moves, 7) == played(seed, moves, 60)


def test_a_level_with_one_sum_can_be_won():
    game = MeteorsGame(CLASSIC, [read_question("0 x 0")], Random(1))
    while not game.over:
        hit(game)
    assert game.won


def bot_runs(seconds, accuracy, games=60):
    sums = QUIZ_LEVELS.find().settings
    return sum(play_games(CLASSIC, sums, Bot(seconds, accuracy), games, 1, False), MeteorsTally())


@pytest.mark.slow
@pytest.mark.parametrize("seconds", [1, 1.5, 4, 15])
def test_care_wins_at_any_speed_and_carelessness_does_not(seconds):
    careful = bot_runs(seconds, 0.9)
    careless = bot_runs(seconds, 0.6)
    assert careful.wins >= 0.7 * careful.games
    assert careless.wins < careful.wins - 0.25 * careful.games


@pytest.mark.slow
def test_guessing_never_pays_and_speed_does():
    assert bot_runs(0.3, 0).wins == 0
    quick = bot_runs(1, 0.9)
    slow = bot_runs(15, 0.9)
    assert quick.right / quick.seconds > 3 * slow.right / slow.seconds
    assert quick.score > slow.score


def near_and_far(near, far):
    game = new_game(pace=2)
    first, second = sorted(game.meteors, key=lambda meteor: meteor.distance)
    first.question = read_question(near)
    second.question = read_question(far)
    return game


@pytest.mark.parametrize(
    ("number", "against"),
    [(41, ["12 + 2"]), (15, ["12 + 2"]), (3, ["6 - 4"]), (12, []), (8, []), (99, [])],
)
def test_a_miss_counts_against_a_sum_only_when_it_is_clear_which_was_meant(number, against):
    game = near_and_far("6 - 4", "12 + 2")
    game.fire(number)
    assert [answer.question.short for answer in game.answers] == against


def test_a_wrong_number_just_after_an_arrival_is_not_saved_against_the_next_sum():
    game = new_game()
    game.advance(game.seconds_to_arrival + 0.5)
    game.fire(NO_ANSWER)
    assert [answer.given for answer in game.answers] == [None]


def test_two_unclear_misses_in_a_row_bring_the_targets_picture():
    game = near_and_far("6 - 4", "12 + 2")
    game.fire(NO_ANSWER)
    assert not game.target.offers_help
    game.advance(game.gun_wait + 0.01)
    game.fire(NO_ANSWER)
    hit(game, 0)
    assert game.answers[0].helped


def test_unclear_misses_still_cost_stars():
    game = new_game(pace=2)
    while not game.over:
        game.fire(NO_ANSWER)
        hit(game, 1)
    assert game.won
    assert game.stars == 1


def first_comet():
    """Return a game and its first comet, beside a plain rock."""
    game = at_wave(4)
    [comet, *_others] = [meteor for meteor in game.meteors if meteor.enemy is COMET]
    return game, comet


def test_a_comet_is_faster_than_a_rock():
    game, comet = first_comet()
    while not (
        rocks := [each for each in game.meteors if each.enemy is ROCK and each.distance == 1]
    ):
        other = next(meteor for meteor in game.meteors if meteor is not comet)
        game.fire(other.question.answer)
    comet_began = comet.distance
    game.advance(1)
    assert comet_began - comet.distance == pytest.approx(1.3 * (1 - rocks[0].distance))


def test_a_comet_scores_double():
    game, comet = first_comet()
    assert game.multiplier == 5
    assert game.fire(comet.question.answer)[0].points == 100


def test_a_new_shield_does_not_pass_the_cap():
    game = new_game()
    game.target.power_up = PowerUp.SHIELD
    hit(game)
    assert game.shields == CLASSIC.shields
