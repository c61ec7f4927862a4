"""Starts a game of Meteors for two, and says what is kept of it for each child."""

from dataclasses import replace

from game.games.meteors.begin import outcome, plan_flight
from game.learning.results import Outcome
from game.play import Play, Start
from game.rules.meteors.settings import MeteorsSettings
from game.rules.meteors.together.run import TeamRun
from game.rules.sides import Side
from game.state import State

TeamPlay = Play[TeamRun, MeteorsSettings]


def begin(state: State, start: Start[MeteorsSettings]) -> TeamPlay:
    plans = [plan_flight(state, start, side) for side in Side]
    return state.begin_for_two(TeamRun(start.level.settings, plans, state.rng), start, _outcome)


def _outcome(team: TeamRun, side: Side) -> Outcome:
    """Keep the child's own answers with the score of the two, so that nothing ranks them."""
    return replace(outcome(team.runs[side]), score=team.score)
