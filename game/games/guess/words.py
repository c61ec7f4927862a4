"""What Guess says."""

from game.rules.deep import DeepGame, DeepSettings
from game.rules.guess import FARTHEST, GuessGame, GuessSettings, Limit, RangeProblem, Reply
from game.rules.timing import Timing
from game.stage.game import Step
from game.system.language import _, ngettext, pgettext
from game.wording.common import listed, number, pick_between


def title() -> str:
    return pgettext("game", "Guess")


def instructions(settings: GuessSettings) -> list[Step]:
    if isinstance(settings, DeepSettings):
        return [
            Step("how-to/guess-1", _("Each sea hides a pearl at one number.")),
            Step("how-to/guess-2", _("I say if it is too high or too low.")),
            Step("how-to/deep", _("Guesses use up your tank. Pearls refill it!")),
        ]
    if settings.allowed_guesses is None:
        how_to_win = _("Find it fast to win more points!")
    else:
        how_to_win = _("Find it fast! If your guesses run out, I win.")
    return [
        Step("how-to/guess-1", _("I hide a number. You guess it.")),
        Step("how-to/guess-2", _("I say if it is too high or too low.")),
        Step("how-to/guess-3", how_to_win, hurries=True),
    ]


def title_for_two() -> str:
    return _("Guess for two")


def instructions_for_two(_settings: GuessSettings) -> list[Step]:
    return [
        Step("how-to/guess-1", _("One of you hides a number. No peeking!")),
        Step("how-to/guess-2", _("The other guesses. The hider says higher or lower.")),
        Step("how-to/seek", _("Then swap. The fewest guesses win!")),
    ]


def range_problem(problem: RangeProblem) -> str:
    if problem is RangeProblem.TOO_FAR:
        return pick_between(-FARTHEST, FARTHEST)
    return _("The lowest number must be below the highest.")


def limit_name(limit: Limit) -> str:
    return {Limit.FAIR: _("Fair"), Limit.TIGHT: _("Tight"), Limit.NONE: _("No limit")}[limit]


def limit_rule(settings: GuessSettings) -> str:
    """Say how many guesses there are, and who wins when they are gone."""
    count = settings.allowed_guesses
    if count is None:
        return _("You can guess as often as you like.")
    return ngettext(
        "You have {count} guess. If it is wrong, I win!",
        "You have {count} guesses. If they run out, I win!",
        count,
    ).format(count=count)


def guesses(count: int) -> str:
    return ngettext("{count} guess", "{count} guesses", count).format(count=number(count))


def guesses_left(count: int) -> str:
    return ngettext("{count} guess left", "{count} guesses left", count).format(count=count)


def opening(name: str) -> str:
    return _("Find my number, {name}!").format(name=name)


def still_possible(low: int, high: int) -> str:
    if low == high:
        return _("Only one number is left!")
    return _("Try from {low} to {high}.").format(low=number(low), high=number(high))


def how_to_steer() -> str:
    return _("Steer with the arrows, click or type.")


def try_the_middle(middle: int) -> str:
    return _("Try the middle: {middle}.").format(middle=number(middle))


def what_to_try(game: GuessGame) -> str:
    return still_possible(game.low, game.high) if game.tip is None else try_the_middle(game.tip)


def reply(outcome: Reply, guess: int, game: GuessGame) -> str:
    if outcome is Reply.OUT_OF_RANGE:
        return pick_between(game.low, game.high)
    return {
        Reply.TOO_LOW: _("{guess} is too low!"),
        Reply.TOO_HIGH: _("{guess} is too high!"),
        Reply.FOUND: _("{guess} is right!"),
        Reply.REPEATED: _("You have tried {guess}. Pick a new number."),
    }[outcome].format(guess=number(guess))


def ending(game: GuessGame, name: str) -> str:
    if game.won:
        return _("You found it, {name}!").format(name=name)
    return _("Good try, {name}! I win this time. My number was {secret}.").format(
        name=name, secret=number(game.secret)
    )


def tank_is_empty() -> str:
    return _("That was your last guess.")


def pearl_found(secret: int) -> str:
    return _("A pearl at {secret}!").format(secret=number(secret))


def next_sea(sea: GuessGame) -> str:
    return _("Deeper! Now try from {low} to {high}.").format(
        low=number(sea.low), high=number(sea.high)
    )


def deep_ending(game: DeepGame, name: str) -> str:
    if game.won:
        return _("You reached the bottom, {name}!").format(name=name)
    return _("Good dive, {name}! The next pearl was at {secret}.").format(
        name=name, secret=number(game.sea.secret)
    )


def pearls(game: DeepGame) -> str:
    return _("Pearls: {found} of {total}").format(found=game.pearls, total=len(game.settings.seas))


def best(points: int) -> str:
    return _("Your best: {points}").format(points=number(points))


def too_small_for_stars() -> str:
    return _("More numbers can win more stars!")


def points_rows(game: GuessGame, timing: Timing) -> list[tuple[str, int]]:
    """Return how the points add up: what each part is for, and what it earned."""
    points = game.points
    size = game.settings.size
    time_taken = _("Bonus") if timing is Timing.NO_CLOCK else duration(int(game.seconds))
    return [
        (
            ngettext("{count} number", "{count} numbers", size).format(count=number(size)),
            points.for_range,
        ),
        (guesses(game.guesses_made), points.for_guesses),
        (time_taken, points.for_time),
    ]


def duration(seconds: int) -> str:
    return ngettext("{count} second", "{count} seconds", seconds).format(count=number(seconds))


def effort(game: GuessGame | DeepGame, timing: Timing) -> str:
    if timing is Timing.NO_CLOCK:
        return guesses(game.guesses_made)
    return listed([guesses(game.guesses_made), duration(int(game.seconds))])


def total_points() -> str:
    return _("Points")


def halving_tip() -> str:
    return _("Halving always guesses the middle of what is left.")
