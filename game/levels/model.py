"""What a level is, once its file has been checked."""

from dataclasses import dataclass
from typing import ClassVar

from game.rules import GameName
from game.rules.escape import EscapeSettings
from game.rules.guess import GuessSettings
from game.rules.quiz import QuizSettings


@dataclass(frozen=True)
class Heading:
    """How a level is known."""

    name: str
    """The file's name without `.toml`. Results are kept under it."""
    title: str
    objective: str


@dataclass(frozen=True)
class Place:
    """One room's part of the story."""

    title: str
    story: str


@dataclass(frozen=True)
class Story:
    """Escape's story. In each line, `{name}` stands for the player's name."""

    lobby: Place
    rooms: tuple[Place, ...]
    boss: Place
    """Its title is the boss's name."""
    escaped: str
    out_of_lives: str
    beaten: str


@dataclass(frozen=True)
class GuessLevel:
    game: ClassVar[GameName] = GameName.GUESS
    heading: Heading
    settings: GuessSettings


@dataclass(frozen=True)
class EscapeLevel:
    game: ClassVar[GameName] = GameName.ESCAPE
    heading: Heading
    settings: EscapeSettings
    story: Story


@dataclass(frozen=True)
class QuizLevel:
    game: ClassVar[GameName] = GameName.QUIZ
    heading: Heading
    settings: QuizSettings


Level = GuessLevel | EscapeLevel | QuizLevel
