"""The turtle, who lends its shell as a shield, and asks for no choosing at all."""

from game.rules.meteors.pals.pal import Gauge, Label, Pal, Picture, Power, Shot
from game.rules.translatable import N_


class SafeAndSound(Power):
    """It pays a little for every hit while the shields are full."""

    def bonus(self, shot: Shot) -> int:
        return 1 if shot.shields_are_full else 0

    def gauge(self) -> Gauge:
        return Gauge(Picture("powers/turtle-wish"))


TURTLE = Pal(
    name="turtle",
    title=N_("Turtle"),
    says=N_("One more shield!"),
    picture=Picture("powers/turtle", (Label("", 38, -26, size=28, pays=True),)),
    power=SafeAndSound,
    throws="shots/shell",
    shields=1,
)
