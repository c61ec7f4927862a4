"""Words that all the games use."""

from collections.abc import Iterable

from game.classroom.sync.status import SaveStatus
from game.rules.names import LONGEST_NAME
from game.system.language import _, ngettext, pgettext


def number(value: int) -> str:
    """Write a number, with its thousands grouped from five digits up."""
    if abs(value) < 10_000:
        return str(value)
    return f"{value:,}".replace(",", pgettext("between thousands", ","))


def decimal(value: float) -> str:
    """Write a number to two decimal places, with the language's own mark."""
    return f"{value:.2f}".replace(".", pgettext("decimal mark", "."))


def clock(seconds: float) -> str:
    """Write a time, such as 2:05."""
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def percent(share: float) -> str:
    """Write a share as a percentage. One that would round to 0, but is not, is "<1%"."""
    pattern = _("{amount}%")
    if 0 < share < 0.005:
        # The < stays outside the pattern, since Turkish puts its percent sign first.
        return "<" + pattern.format(amount=1)
    return pattern.format(amount=round(100 * share))


def labelled(label: str, text: str) -> str:
    return _("{label}: {text}").format(label=label, text=text)


def listed(items: Iterable[object]) -> str:
    """Write a list, with the language's own comma."""
    return pgettext("between the items of a list", ", ").join(map(str, items))


def multiplier(times: int) -> str:
    """Write what multiplies a score. It is no sum, so it has an x whatever the school's sign."""
    return f"x{times}"


def span(low: int, high: int) -> str:
    return _("{low} to {high}").format(low=number(low), high=number(high))


def ask_name() -> str:
    return _("What is your name?")


def which_one() -> str:
    return _("Which one are you?")


def are_you(name: str) -> str:
    return _("Are you {name}?").format(name=name)


def name_too_long() -> str:
    return ngettext(
        "A name can have up to {count} letter.",
        "A name can have up to {count} letters.",
        LONGEST_NAME,
    ).format(count=LONGEST_NAME)


def not_a_number(typed: str) -> str:
    """Say what is wanted instead. A child who wrote out the whole sum is nearly there."""
    if "=" in typed:
        return _("Type just the number, with no = sign.")
    return _("Please type a whole number, like 7.")


def pick_between(low: int, high: int) -> str:
    return _("Pick a number from {low} to {high}.").format(low=number(low), high=number(high))


def stars_won(stars: int) -> str:
    return ngettext("You won {stars} star.", "You won {stars} stars.", stars).format(stars=stars)


def new_best() -> str:
    return _("Your best yet!")


def save_trouble(status: SaveStatus) -> str:
    """Say where results are stuck, or nothing if they are not."""
    if status is SaveStatus.SAVING:
        return _("Still saving your game…")
    if status is SaveStatus.QUEUED:
        return _("Saved here. Your teacher will get it later.")
    if status is SaveStatus.UNSAVED:
        return _("Your games cannot be saved on this computer.")
    return ""


def time_allowed(seconds: int) -> str:
    """Tell a child who has more time, or no clocks, how long they have. 0 is no limit."""
    if not seconds:
        return _("Take your time!")
    return ngettext(
        "You have {count} second for each sum.", "You have {count} seconds for each sum.", seconds
    ).format(count=number(seconds))


def not_on_offer() -> str:
    return _("Your teacher has put this game away for now.")
