"""What Tug of war says."""

from game.rules.sides import Side
from game.rules.tug import FULL_WIND_UP, Bout, Pull, TugSettings
from game.stage.game import Step
from game.system.language import _, ngettext

_CENTIMETRES_A_SECOND = 5
_SO_CLOSE = 10
"""A bout that is lost by less than this could have been won by one answer."""


def title() -> str:
    return _("Tug of war")


def instructions(_settings: TugSettings) -> list[Step]:
    return [
        Step("how-to/tug-1", _("A right answer pulls. A wrong one slips.")),
        Step("how-to/tug-2", _("No need to rush! Your pull winds up as you think.")),
        Step("how-to/tug-3", _("Pull the pie to your side to win it!")),
    ]


def shout(pull: Pull) -> str:
    if pull.hasty:
        return _("Take your time!")
    if not pull.answer.right:
        return _("Whoops!")
    if pull.turbo:
        return _("Turbo!")
    return _("Big pull!") if pull.distance >= FULL_WIND_UP / 2 else _("Pull!")


def last_pull() -> str:
    return _("Last pull!")


def ready() -> str:
    return _("Ready!")


def all_done() -> str:
    return _("Hold on tight!")


def headline(bout: Bout, names: tuple[str, str]) -> str:
    if bout.winner is None:
        return _("A draw! You share the pie.")
    return _("{name} wins the pie!").format(name=names[bout.winner])


def how_it_went(bout: Bout, side: Side) -> str:
    """Say how many answers were right, and the best thing that is true of them."""
    puller = bout.pullers[side]
    if not puller.right:
        return _("Have another go!")
    sentence = ngettext("{count} of {total} right.", "{count} of {total} right.", puller.right)
    marks = sentence.format(count=puller.right, total=len(puller.pulls))
    return f"{marks} {_praise(bout, side)}"


def how_far(bout: Bout, side: Side) -> str:
    """Say what decided it: two children with no slip differ only in their Turbos."""
    puller = bout.pullers[side]
    centimetres = round(puller.distance * _CENTIMETRES_A_SECOND)
    if centimetres < 0:
        return _("Slipped back {distance} cm.").format(distance=-centimetres)
    turbos = sum(pull.turbo for pull in puller.pulls)
    if not turbos:
        return _("Pulled {distance} cm, with no Turbo.").format(distance=centimetres)
    return ngettext(
        "Pulled {distance} cm, with {count} Turbo.",
        "Pulled {distance} cm, with {count} Turbos.",
        turbos,
    ).format(distance=centimetres, count=turbos)


def _praise(bout: Bout, side: Side) -> str:
    if bout.pullers[side].share_right == 1:
        return _("Not one slip!")
    if bout.winner is not side.other:
        return _("Well pulled!") if bout.pullers[side].distance >= 0 else _("You hung on!")
    return _("So close!") if abs(bout.lead) < _SO_CLOSE else _("You get the cherry!")
