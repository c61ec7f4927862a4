"""A player's stars, bests, place on the map and prizes, all worked out from results."""

from itertools import islice

import pytest

from game.learning.keepers import KEEPERS
from game.learning.prizes import PRIZES, Slot, next_prize, prizes_won, worn
from game.learning.progress import Progress
from game.learning.results import Outfit, Search
from game.learning.star_map import BARONS, BEYOND, PATH, STRETCHES
from game.levels.sums import QUIZ_LEVELS
from game.rules import GameName
from game.rules.siege import MACHINES
from game.system.resources import resource
from tests.classroom.helpers import LONG_AGO, answers, result

SMALL_SUMS = tuple(answers(QUIZ_LEVELS.find("within-10").settings.pool, right=True))
DAYS_TO_CROWN = min(keeper.days_to_crown for keeper in KEEPERS)


def outfit(number, **wearing):
    return Outfit(
        id="", player="Jo", pupil_id=None, finished=LONG_AGO, number=number, wearing=wearing
    )


def test_the_best_is_the_highest_score_of_that_game_level_and_range():
    guesses = (
        result(game=GameName.GUESS, score=score, answers=(), search=Search(1, top, 3))
        for score, top in ((1414, 100), (2000, 1000))
    )
    progress = Progress(
        [*(result(score=s) for s in (4, 9, 6)), result(level="doubles", score=0), *guesses]
    )
    bests = [progress.best(GameName.QUIZ, level) for level in ("classic", "doubles", "practice")]
    assert bests == [9, 0, None]
    assert progress.best(GameName.GUESS, "classic", (1, 100)) == 1414


def test_stars_and_games_add_up_over_a_games_levels():
    escape = result(game=GameName.ESCAPE, stars=1, answers=())
    progress = Progress([result(stars=3), result(level="doubles", stars=2), escape])
    totals = [(progress.stars(game), progress.played(game)) for game in GameName]
    assert totals[:3] == [(0, 0), (1, 1), (5, 2)]


def test_a_planet_keeps_its_best_stars_from_either_game_and_repeats_win_nothing():
    once = [result(level="doubles", stars=2), result(game=GameName.METEORS, level="classic/tens")]
    once.append(result(level="missed-sums"))
    progress = Progress([*once, *[result(level="doubles", stars=1)] * 50, *once])
    assert progress.planet_stars == {"doubles": 2, "tens": 3}
    assert prizes_won(progress) == prizes_won(Progress(once))


def test_the_next_planet_follows_the_child_and_the_teachers_ticks():
    def next_after(*flights, **options):
        return Progress(result(level=level, stars=n) for level, n in flights).next_planet(**options)

    assert next_after() == PATH[0]
    assert next_after(("adding-to-5", 1)) == PATH[0]
    assert next_after(("classic", 3)) == PATH[0]
    assert next_after(("adding-to-5", 2)) == "taking-from-5"
    assert next_after(("times-2", 2), ("times-2", 3)) == "times-10"
    assert next_after(("times-2", 2), on_offer=["doubles", "times-2"]) == "doubles"
    assert next_after(*((level, 2) for level in PATH)) is None


def test_every_prize_has_art_and_can_be_won_with_no_clock_and_no_going_back():
    older_childs = [planet.level for stretch in STRETCHES[3:5] for planet in stretch.planets]
    facts = iter(QUIZ_LEVELS.find("mixed-tables").settings.facts * 2)
    flights = [
        result(level=level, answers=tuple(answers(islice(facts, 10), right=True)), day=day)
        for day, level in enumerate((*older_childs, "practice"))
    ]
    flights += [result(level=level) for level in BEYOND]
    flights += [result(answers=SMALL_SUMS, day=day) for day in range(DAYS_TO_CROWN)]
    wins = [
        result(game=GameName(game), level=level, won=True, answers=(), search=search)
        for game, level, search in (
            ("guess", "classic", Search(1, 1000, 9)),
            ("guess", "deep", Search(1, 1000, 30)),
            ("escape", "riddles", None),
            ("escape", "clever", None),
        )
    ]
    wins.append(result(answers=(), class_beat=MACHINES))
    assert len(PRIZES) == 35
    assert next_prize(Progress(flights + wins)) is None
    assert prizes_won(Progress()) == []
    assert next_prize(Progress()) == PRIZES[0]
    assert all(resource("assets", "art", f"{prize.sprite}.svg").exists() for prize in PRIZES)


def test_a_tiny_range_wins_no_prize():
    tiny = result(game=GameName.GUESS, won=True, answers=(), search=Search(1, 10, 1))
    assert prizes_won(Progress([tiny])) == []


def test_a_prize_is_worn_until_the_child_chooses_and_only_if_it_is_won():
    won = [result(level="doubles"), result(level="tens")]
    assert worn(Progress(won)) == {Slot.HAT: "hats/party", Slot.TRAIL: "trails/stars"}
    chosen = [outfit(2, hats="", rockets="rockets/golden"), outfit(1, hats="hats/party", trails="")]
    assert worn(Progress(won + chosen)) == {Slot.TRAIL: "trails/stars"}


def won_sprites(records):
    return [prize.sprite for prize in prizes_won(Progress(records))]


def flights_worth(stars):
    """Return results that win this many stars on the map, three to a planet."""
    full_planets, left_over = divmod(stars, 3)
    flights = [result(level=level, stars=3) for level in PATH[:full_planets]]
    return [*flights, result(level=PATH[full_planets], stars=left_over)]


@pytest.mark.parametrize(
    "prize", [prize for prize in PRIZES if prize.stars], ids=lambda prize: prize.sprite
)
def test_a_star_prize_comes_with_exactly_the_stars_that_it_shows(prize):
    assert prize.sprite not in won_sprites(flights_worth(prize.stars - 1))
    assert prize.sprite in won_sprites(flights_worth(prize.stars))


def test_the_first_star_prize_takes_three_stars():
    assert "trails/stars" not in won_sprites(flights_worth(2))
    assert "trails/stars" in won_sprites(flights_worth(3))


def test_the_viking_hat_takes_two_different_barons():
    first = result(level=BARONS[0], stars=2)
    assert "hats/viking" not in won_sprites([first])
    assert "hats/viking" not in won_sprites([first, first])
    assert "hats/viking" not in won_sprites([first, result(level=BARONS[1], stars=1)])
    assert "hats/viking" in won_sprites([first, result(level=BARONS[1], stars=2)])


def test_the_total_has_each_levels_best_once():
    escape = result(game=GameName.ESCAPE, stars=2, answers=())
    doubles = [result(level="doubles", stars=stars) for stars in (1, 3, 3, 2)]
    as_meteors = result(game=GameName.METEORS, level="classic/doubles")
    assert Progress([escape, escape, *doubles, as_meteors]).star_total == 5


@pytest.mark.parametrize(
    ("planet", "prize"), [("mixed-tables", "hats/crown"), ("all-four", "rockets/golden")]
)
def test_a_top_prize_takes_both_its_baron_and_growing_pals(planet, prize):
    baron = [result(level=planet)]
    growing = [result(answers=SMALL_SUMS, day=day) for day in range(DAYS_TO_CROWN)]
    assert prize not in won_sprites(baron)
    assert prize not in won_sprites(growing)
    assert prize in won_sprites(baron + growing)
