"""What Meteors says."""

from game.rules.meteors.flight import MeteorsGame, MeteorsSettings
from game.rules.meteors.waves import Kind, Prize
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


def news(novelty: Kind, name: str) -> str:
    """Say what a wave brings."""
    return {
        Kind.ROCK: _("Here they come, {name}!"),
        Kind.GOLD: _("Gold meteors hold prizes!"),
        Kind.BIG: _("Big rocks split in two!"),
        Kind.COMET: _("Fast comets score double!"),
        Kind.PIE: _("The Baron! Burst his pies!"),
    }[novelty].format(name=name)


def prize(won: Prize) -> str:
    return {
        Prize.SHIELD: _("A new shield!"),
        Prize.SLOW: _("Slow time!"),
        Prize.BLAST: _("Big blast!"),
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
