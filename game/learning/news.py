"""What is worth celebrating. It is found by comparing progress before a game and after it."""

from dataclasses import dataclass

from game.learning.garden import Age, age_of, free_pals, ornaments
from game.learning.prizes import Prize, prizes_won
from game.learning.progress import Progress


@dataclass(frozen=True)
class Freed:
    """A pal's cage has opened."""

    name: str
    age: Age


@dataclass(frozen=True)
class Grew:
    """A pal has reached a new age."""

    name: str
    age: Age


@dataclass(frozen=True)
class Hung:
    """The pals have hung up an ornament in the garden."""

    sprite: str


@dataclass(frozen=True)
class Finale:
    """The ending has been earned."""


@dataclass(frozen=True)
class NotYet:
    """The last Baron is beaten, but he still has machines or cages."""


News = Finale | NotYet | Freed | Grew | Hung | Prize


class Snapshot:
    """All that a child has at one moment."""

    def __init__(self, progress: Progress) -> None:
        self.prizes = prizes_won(progress)
        self.ornaments = ornaments(progress.meals)
        self.ages = {name: age_of(progress, name) for name in free_pals(progress)}

    def news_since(self, before: "Snapshot") -> list[News]:
        news: list[News] = []
        for name, age in self.ages.items():
            if name not in before.ages:
                news.append(Freed(name, age))
            elif age > before.ages[name]:
                news.append(Grew(name, age))
        news += [Hung(sprite) for sprite in self.ornaments if sprite not in before.ornaments]
        return news + [prize for prize in self.prizes if prize not in before.prizes]
