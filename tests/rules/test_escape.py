"""The rules of Escape and of its duel."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from game.games.escape import ESCAPE
from game.rules import IllegalMoveError
from game.rules.duel import Duel, Round, Throw, Winner
from game.rules.escape import Entry, EscapeGame, Pick
from game.rules.guess import Reply, middle

LEVELS = {name: ESCAPE.levels.find(name).settings.rules for name in ("classic", "hard", "clever")}


def new_game(level="classic", seed=1):
    return EscapeGame(LEVELS[level], Random(seed), float)


def miss(game):
    return game.pick(1 if game.room.secret != 1 else 2)


def win_room(game, door):
    game.enter(door)
    outcome = game.pick(game.room.secret)
    game.leave_room()
    return outcome


def lose_room(game, door):
    game.enter(door)
    while not game.room.over:
        miss(game)


def meet_the_boss(game):
    for door in (3, 1, 2):
        win_room(game, door)
    assert game.enter(4) is Entry.DUEL


def at_the_boss(level="classic", seed=1):
    game = new_game(level, seed)
    meet_the_boss(game)
    return game


def assert_illegal(*moves):
    for move in moves:
        with pytest.raises(IllegalMoveError):
            move()


def throw(game, winner):
    boss = game.duel.next_throw
    return game.throw(next(mine for mine in Throw if Round(mine, boss).winner is winner))


def test_classic_has_five_lives_and_three_rooms_of_three_tries():
    game = new_game()
    assert game.lives == 5
    assert [(r.minimum, r.maximum, r.tries, r.prize) for r in game.settings.rooms] == [
        (1, 3, 3, Throw.ROCK),
        (1, 4, 3, Throw.PAPER),
        (1, 5, 3, Throw.SCISSORS),
    ]


def test_a_miss_gives_no_hint_and_a_repeat_spends_a_try():
    game = new_game()
    game.enter(1)
    assert [miss(game) for _ in range(3)] == [Pick.MISS, Pick.MISS, Pick.ROOM_LOST]
    assert game.room.hint is None
    assert game.room.low == 1
    assert game.room.high == 3
    assert game.lives == 4


def test_a_number_outside_the_room_costs_nothing():
    game = new_game()
    game.enter(2)
    assert game.pick(5) is Pick.OUT_OF_RANGE
    assert game.pick(0) is Pick.OUT_OF_RANGE
    assert game.room.tries_left == 3


def test_five_lost_rooms_lose_the_game():
    game = new_game()
    for _ in range(5):
        assert not game.over
        game.enter(1)
        for _ in range(3):
            miss(game)
    assert game.over
    assert not game.won
    assert game.lives == 0
    assert game.stars == 0
    with pytest.raises(IllegalMoveError):
        game.enter(1)


def test_a_room_left_half_way_keeps_its_number_and_tries():
    game = new_game()
    game.enter(3)
    secret = game.room.secret
    miss(game)
    game.leave_room()
    win_room(game, 1)
    game.enter(3)
    assert game.room.secret == secret
    assert game.room.tries_left == 2


def test_a_finished_room_hides_a_new_uniform_number():
    game = new_game()
    secrets = Counter()
    for _ in range(2000):
        game.enter(2)
        secrets[game.room.secret] += 1
        game.pick(game.room.secret)
    assert sorted(secrets) == [1, 2, 3, 4]
    assert all(430 < count < 570 for count in secrets.values())


def test_a_won_room_gives_nothing_more_and_can_cost_a_life():
    game = new_game()
    assert [win_room(game, 1), win_room(game, 1)] == [Pick.PRIZE, Pick.FOUND_AGAIN]
    game.enter(1)
    for _ in range(3):
        miss(game)
    assert game.items == {Throw.ROCK}
    assert game.lives == 4


def test_door_4_is_locked_until_all_three_items_are_held():
    game = new_game()
    win_room(game, 2)
    assert game.enter(4) is Entry.LOCKED
    assert game.missing_items == [Throw.ROCK, Throw.SCISSORS]
    assert game.enter(0) is game.enter(5) is Entry.NO_SUCH_DOOR


@pytest.mark.parametrize(
    ("winner", "loser"),
    [(Throw.ROCK, Throw.SCISSORS), (Throw.PAPER, Throw.ROCK), (Throw.SCISSORS, Throw.PAPER)],
)
def test_what_beats_what(winner, loser):
    rounds = Round(winner, loser), Round(loser, winner), Round(winner, winner)
    assert [played.winner for played in rounds] == [Winner.PLAYER, Winner.BOSS, Winner.NOBODY]


@pytest.mark.parametrize("last", [Winner.PLAYER, Winner.BOSS])
def test_the_first_to_two_rounds_takes_the_game_and_ties_do_not_count(last):
    game = at_the_boss()
    for winner in (Winner.PLAYER, Winner.NOBODY, Winner.NOBODY, Winner.BOSS, Winner.NOBODY):
        throw(game, winner)
        assert not game.over
    throw(game, last)
    assert game.over
    assert game.won == (last is Winner.PLAYER)
    assert game.lives == 5


def test_the_boss_picks_uniformly_whatever_came_before():
    pairs = Counter()
    rng = Random(1)
    for _ in range(4500):
        duel = Duel(LEVELS["classic"].duel, rng)
        pairs[duel.play(Throw.ROCK).boss, duel.next_throw] += 1
    assert len(pairs) == 9
    assert all(420 < count < 580 for count in pairs.values())


def test_the_boss_does_not_see_the_throw():
    assert len({at_the_boss(seed=5).throw(mine).boss for mine in Throw}) == 1


def test_the_cheat_code_gives_every_item_and_marks_the_game():
    game = new_game()
    assert not game.try_code("fox")
    assert not game.cheated
    assert game.try_code(" foxtrot ")
    assert game.cheated
    assert game.missing_items == []


def test_hard_charges_one_life_for_each_miss():
    game = new_game("hard")
    lives = []
    for _ in range(5):
        game.enter(3)
        miss(game)
        lives.append(game.lives)
    assert lives == [4, 3, 2, 1, 0]
    assert game.over


@pytest.mark.parametrize("door", [1, 2, 3])
def test_clever_has_just_enough_tries_for_halving(door):
    tries_left = []
    for secret in LEVELS["clever"].rooms[door - 1].numbers:
        game = new_game("clever")
        game.enter(door)
        room = game.room
        room.secret = secret
        while not room.over:
            number = middle(room.low, room.high)
            if game.pick(number) is Pick.MISS:
                assert room.hint is (Reply.TOO_LOW if number < secret else Reply.TOO_HIGH)
        assert room.found
        tries_left.append(room.tries_left)
    assert min(tries_left) == 1


def test_the_clever_boss_goes_round_in_order():
    game = at_the_boss("clever")
    throws = " ".join(throw(game, Winner.NOBODY).boss for _ in range(4))
    assert throws in "rock paper scissors rock paper scissors"


@pytest.mark.parametrize(
    ("at_first", "left", "stars"),
    [(5, 5, 3), (5, 4, 2), (5, 3, 2), (5, 2, 1), (6, 3, 2), (6, 2, 1)],
)
def test_an_escape_scores_its_lives_and_half_of_them_earn_two_stars(at_first, left, stars):
    game = EscapeGame(replace(LEVELS["classic"], lives=at_first), Random(1), float)
    for _ in range(at_first - left):
        lose_room(game, 1)
    meet_the_boss(game)
    for _ in range(2):
        assert game.score == 0
        throw(game, Winner.PLAYER)
    assert game.score == left
    assert game.stars == stars


def test_three_items_earn_a_star_even_if_the_boss_wins():
    game = at_the_boss()
    for _ in range(2):
        throw(game, Winner.BOSS)
    assert game.over
    assert not game.won
    assert game.score == 0
    assert game.stars == 1


def test_a_seed_deals_the_classic_game_that_it_always_has():
    game = new_game(seed=7)
    dealt = []
    for door in (1, 2, 3):
        game.enter(door)
        dealt.append(game.room.secret)
        game.pick(game.room.secret)
    game.enter(4)
    dealt += [throw(game, Winner.NOBODY).boss[0] for _ in range(5)]
    assert dealt == [2, 2, 4, *"srrsr"]


def test_each_door_knows_whether_its_room_is_won():
    game = new_game()
    win_room(game, 2)
    assert [game.has_won_room(door) for door in (1, 2, 3)] == [False, True, False]
    assert game.room is None
    assert game.enter(3) is Entry.ROOM
    assert game.room.door == 3


def test_the_last_life_ends_the_room_and_the_time_though_tries_are_left():
    now = [0]
    game = EscapeGame(replace(LEVELS["hard"], lives=2), Random(1), lambda: now[0])
    game.enter(3)
    for outcome in (Pick.MISS, Pick.ROOM_LOST):
        now[0] += 3
        assert miss(game) is outcome
    now[0] += 500
    assert game.seconds == 6
    assert game.room.tries_left == 1
    assert_illegal(lambda: game.pick(game.room.secret))


def test_the_time_ends_with_the_last_throw():
    now = [0]
    game = EscapeGame(LEVELS["classic"], Random(1), lambda: now[0])
    meet_the_boss(game)
    for _ in range(2):
        now[0] += 3
        throw(game, Winner.PLAYER)
    now[0] += 500
    assert game.seconds == 6
    assert_illegal(lambda: game.throw(Throw.ROCK))


def test_each_place_offers_only_its_own_moves():
    game = new_game()
    assert_illegal(game.leave_room, lambda: game.pick(1), lambda: game.throw(Throw.ROCK))
    game.enter(1)
    game.pick(game.room.secret)
    assert_illegal(lambda: game.pick(1), lambda: game.try_code("foxtrot"))
    meet_the_boss(game)
    assert_illegal(lambda: game.enter(1), lambda: game.try_code("foxtrot"))
