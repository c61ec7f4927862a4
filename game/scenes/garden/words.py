"""What the pals say in the garden."""

from game.learning.garden import Age
from game.scenes.garden.growth import Growth
from game.system.language import _, ngettext


def after_a_meal(growth: Growth) -> str:
    days = growth.needed - growth.had
    if growth.age is Age.CROWNED:
        return _("Yum! A feast fit for a crown!")
    if growth.age is Age.BABY:
        sentence = ngettext(
            "Yum! Feed me on {count} more day, and I will grow.",
            "Yum! Feed me on {count} more days, and I will grow.",
            days,
        )
    else:
        sentence = ngettext(
            "Yum! Feed me on {count} more day for my crown.",
            "Yum! Feed me on {count} more days for my crown.",
            days,
        )
    return sentence.format(count=days)


def how_to_free(planet_title: str) -> str:
    return _("Help! Win two stars on {planet} to free me.").format(planet=planet_title)


def where_my_sums_are(planet_title: str) -> str:
    return _("I like the sums on {planet}.").format(planet=planet_title)
