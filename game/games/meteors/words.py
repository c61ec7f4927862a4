"""What Meteors says."""

from game.rules.meteors.flight import MeteorsGame
from game.rules.meteors.meteor import PowerUp
from game.rules.meteors.settings import MeteorsSettings
from game.rules.meteors.waves import Wave
from game.stage.game import Step
from game.wording import common
from game.wording.language import _, ngettext, pgettext


def title() -> str:
    return pgettext("game", "Meteors")


def instructions(_settings: MeteorsSettings) -> list[Step]:
    return [
        Step("how-to/meteors-1", _("Type the answer, and fire!")),
        Step("how-to/meteors-2", _("A bump costs a shield.")),
        Step("how-to/meteors-3", _("Chase off the Baron!")),
    ]


def wave(number: int) -> str:
    return _("Wave {number}").format(number=number)


def news(begun: Wave, name: str) -> list[str]:
    """Say what is new in a wave."""
    return [_(enemy.news).format(name=name) for enemy in begun.newcomers if enemy.news]


def power_up(won: PowerUp) -> str:
    return {
        PowerUp.SHIELD: _("A new shield!"),
        PowerUp.SLOW_TIME: _("Slow time!"),
        PowerUp.BLAST: _("Big blast!"),
    }[won]


def points(score: int) -> str:
    return ngettext("{count} point", "{count} points", score).format(count=common.number(score))


def ending(game: MeteorsGame, name: str) -> str:
    if game.won:
        sentence = _("You chased off the Baron, {name}!")
    else:
        sentence = _("Good flying, {name}! You reached wave {number}.")
    burst = ngettext("You burst {count} sum.", "You burst {count} sums.", game.bursts)
    return f"{sentence} {burst}".format(name=name, number=game.wave_number, count=game.bursts)
