"""What the robot has been asked to play, and how far it has got."""

from dataclasses import dataclass, field
from pathlib import Path

from game.rules.guess import GuessSettings
from game.selfplay.strategies import StrategyName
from game.selfplay.tally import Tally


@dataclass
class RobotRun:
    """One request to the robot. The scene that shows its games hands it on to the results."""

    settings: GuessSettings
    strategy: StrategyName | Path
    games: int
    tally: Tally = field(default_factory=Tally)
    mistake: str = ""
    """What went wrong in a student's file."""
