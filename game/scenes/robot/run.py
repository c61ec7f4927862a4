"""What the robot has been asked to play, and how far it has got."""

from dataclasses import dataclass, field

from game.rules.guess import GuessSettings
from game.selfplay.strategies import StrategyName
from game.selfplay.tally import Tally


@dataclass
class RobotRun:
    settings: GuessSettings
    strategy: StrategyName
    games: int
    tally: Tally = field(default_factory=Tally)
