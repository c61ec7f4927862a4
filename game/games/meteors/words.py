"""What Meteors says."""

from typing import TYPE_CHECKING

from game.rules.meteors.meteor import PowerUp
from game.rules.meteors.settings import MeteorsSettings
from game.stage.game import Step
from game.system.language import _, ngettext, pgettext
from game.wording import common

if TYPE_CHECKING:  # The title needs these words, and should not wait for all of the rules.
    from game.rules.meteors.flight import Flight
    from game.rules.meteors.run import Run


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


def news(flight: "Flight") -> list[str]:
    """Say what is new in the wave that has just begun."""
    return [_(enemy.news) for enemy in flight.wave.newcomers(flight.world) if enemy.news]


def power_up(won: PowerUp) -> str:
    return {
        PowerUp.SHIELD: _("A new shield!"),
        PowerUp.FREEZE: _("Freeze!"),
        PowerUp.BLAST: _("Big blast!"),
    }[won]


def points(score: int) -> str:
    return ngettext("{count} point", "{count} points", score).format(count=common.number(score))


def headline(run: "Run") -> str:
    return _("He got away!") if run.fight and not run.won else points(run.score)


def baron_still_waits() -> str:
    return _("Good flying! To finish this planet, beat the Baron's machine.")


def ending(run: "Run", name: str) -> str:
    flight = run.flight
    if flight.bursts == 0 and flight.logbook.wrong_shots:
        return _("Those were tricky, {name}. Let's learn them together!").format(name=name)
    if flight.bursts == 0:
        return _("Type an answer, {name}, and then press Fire!").format(name=name)
    if run.won:
        sentence = _("You beat the Baron, {name}!")
    elif run.fight:
        sentence = f"{points(run.score)}."
    else:
        sentence = _("Good flying, {name}! You reached wave {number}.")
    burst = ngettext("You burst {count} sum.", "You burst {count} sums.", flight.bursts)
    return f"{sentence} {burst}".format(name=name, number=flight.wave_number, count=flight.bursts)
