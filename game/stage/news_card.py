"""How a piece of news is put in a picture and a sentence, and the card that an ending shows."""

from collections.abc import Sequence

from game.learning.garden import Age, pal_sprite
from game.learning.news import Finale, Freed, Grew, Hung, News, NotYet
from game.learning.prizes import Prize, hat_for_beating
from game.rules.meteors.pals import PALS
from game.rules.siege import MACHINES
from game.system.language import _
from game.ui.canvas import Canvas
from game.ui.layout import FILL, around, inset, rows
from game.ui.motion import Motion, hop, wobble
from game.ui.theme import SUN, display
from game.ui.viewport import Point

_SECONDS_EACH = 2.6
_OPENS_AT = 0.5


def pal_title(name: str) -> str:
    return next(_(pal.title) for pal in PALS if pal.name == name)


def headline(news: News) -> str:
    match news:
        case Prize(sprite) if sprite in map(hat_for_beating, MACHINES):
            return _("Your class beat the Baron!")
        case Prize():
            return _("You won a prize!")
        case Hung():
            return _("A gift from your pals!")
        case Finale():
            return _("The Baron is beaten!")
        case NotYet():
            return _("He is not done yet!")
        case Freed(name):
            return _("{pal} is free!").format(pal=pal_title(name))
        case Grew(name, Age.CROWNED):
            return _("{pal} has a crown!").format(pal=pal_title(name))
        case Grew(name):
            return _("{pal} has grown!").format(pal=pal_title(name))


def before_and_after(news: News) -> tuple[str, str]:
    """Return two sprites: the one that shakes, and the one that it turns into."""
    match news:
        case Prize() | Hung():
            return "icons/gift", news.sprite
        case Finale():
            return "boss/smug", "boss/shocked"
        case NotYet():
            return "boss/shocked", "boss/laugh"
        case Freed(name, age):
            return f"pals/{name}-caged", pal_sprite(name, age)
        case Grew(name, age):
            return pal_sprite(name, Age(age - 1)), pal_sprite(name, age)


class NewsCard:
    """Shows what a game has just won, one thing after another. It never has to be closed."""

    def __init__(self, motion: Motion, news: Sequence[News], centre: Point) -> None:
        self._motion = motion
        self._news = news
        self._area = around(centre, 180, 176)
        self._opening = motion.cue(1.4)

    def draw(self, canvas: Canvas) -> None:
        if not self._news:
            return
        news = self._news[int(self._motion.now / _SECONDS_EACH) % len(self._news)]
        picture, words = rows(inset(self._area, 10, 8), FILL, 56)
        before, after = before_and_after(news)
        canvas.box(self._area, SUN, radius=26, outline=5)
        if self._opening.progress < _OPENS_AT:
            canvas.fitted(before, picture.move(8 * wobble(self._opening.part(0, _OPENS_AT)), 0))
        else:
            canvas.fitted(after, picture.move(0, -30 * hop(self._opening.part(_OPENS_AT, 1))))
        canvas.text(headline(news), words, display(24))
