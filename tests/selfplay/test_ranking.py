"""What a finished Guess contest says, and what its chart shows."""

from pathlib import Path
from xml.etree import ElementTree

from game.selfplay.contest.chart import chart_of
from game.selfplay.contest.entrants import Entrant
from game.selfplay.contest.ranking import Ranking
from game.selfplay.runs import Plan
from tests.selfplay.helpers import settings_for


def ranking_of(games=1000, **means):
    entrants = [
        Entrant(name, Path(name), rank=rank, figures={"mean_guesses": mean, "worst": 7})
        for rank, (name, mean) in enumerate(means.items(), start=1)
    ]
    plan = Plan(games, seed=1, shown=False, batched=True, progress=None)
    return Ranking.of_guess(entrants, [], settings_for(100), plan)


def test_only_a_mean_below_the_possible_is_remarked_on():
    assert "Below it: Ada." in ranking_of(Ada=5.7, Ben=5.8).note
    assert "Below it" not in ranking_of(Ben=5.8).note


def test_luck_is_owned_up_to_when_the_secrets_cannot_share_out():
    assert "Luck moves each mean" in ranking_of(games=150, Ada=5.8).note
    assert "equally often" in ranking_of(games=200, Ada=5.8).note


def test_a_file_that_counts_does_not_flatten_the_chart():
    chart = ElementTree.fromstring(chart_of(ranking_of(Ada=5.8, Ben=5.95, Cleo=7.5, Dev=50.5)))
    line = float(chart.find("{*}line").get("x1"))
    ada, ben, cleo = (float(dot.get("cx")) for dot in chart.findall("{*}circle"))
    assert ada == line
    assert ben - ada > 30
    assert cleo - ben > 300
    assert "5.8: the best possible" in chart.itertext()
    assert "50.500" in chart.itertext()


def test_a_contest_in_which_nobody_ran_still_has_a_chart():
    assert "5.8: the best possible" in ElementTree.fromstring(chart_of(ranking_of())).itertext()
