"""The record that tells the rest of the program all that it needs to know about a game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from game.levels import Level, LevelSettings, Shelf
from game.play import Start
from game.rules import GameName
from game.rules.quiz import QuizSettings
from game.rules.timing import Timing
from game.wording import common

if TYPE_CHECKING:  # Reading the list of games must not load pygame.
    from game.stage.scene import Scene
    from game.stage.terminal import Terminal
    from game.state import State


class Step(NamedTuple):
    """One card of the instructions."""

    picture: str
    sentence: str
    hurries: bool = False
    """It tells the player to be quick, which a child with more time or no clocks is spared."""


class Actor(NamedTuple):
    """A sprite in the loop that a cabinet plays."""

    sprite: str
    size: float
    path: tuple[tuple[float, float, float], ...]
    """Its stops: a time from 0 to 1, and x and y from the middle of the screen."""


@dataclass(frozen=True, eq=False)
class Game(Generic[LevelSettings]):
    """A game, as the hall, the map, the teacher's screen and the command line see it.

    `LevelSettings` is what its level files hold. Its cabinet is `hall/cabinet-NAME.svg`.
    """

    levels: Shelf[LevelSettings]
    title: Callable[[], str]
    cabinet: Sequence[Actor]
    mascot: str
    backdrop: str
    sprites: tuple[str, ...]
    """Patterns such as `sea/*`, for the art to get ready while the instructions are read."""
    instructions: Callable[[LevelSettings], Sequence[Step]]
    first_scene: Callable[["State", Start[LevelSettings]], "Scene"]
    play_text: Callable[["Terminal", Start[LevelSettings]], None] | None
    """`None` if the game needs a window."""
    asks_sums: bool = False
    """It asks the sums in `Start.sums`, so the star map and `--sums` can offer it."""
    icon: str | None = None
    """The picture on its button on the star map."""
    offers_first_flight: bool = False
    """It chooses sums to suit the child, so its cabinet offers to find out what a new one knows."""
    suits: Callable[[Level[LevelSettings]], bool] = lambda _level: True
    """Tells whether a level is offered. A game for two shares its shelf with the game for one."""

    @property
    def name(self) -> GameName:
        return self.levels.game

    def steps_for(self, level: Level[LevelSettings], timing: Timing) -> list[Step]:
        """Return the instructions as one child should see them."""
        steps = self.instructions(level.settings)
        if timing is Timing.USUAL:
            return list(steps)
        own_time = common.time_allowed(timing.limit(time_limit_of(level)))
        return [Step(each.picture, own_time) if each.hurries else each for each in steps]


def time_limit_of(level: Level[Any]) -> int:
    """Return the usual seconds for each sum of a level, or 0 if it has no such limit."""
    return level.settings.time_limit if isinstance(level.settings, QuizSettings) else 0
