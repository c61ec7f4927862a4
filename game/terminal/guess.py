"""Guess as text."""

from dataclasses import replace

from game.rules.guess import GuessGame, GuessSettings, Limit, halving_guesses, range_problem
from game.state import State
from game.terminal.console import ask, ask_number
from game.wording import common, guess
from game.wording.language import _


def play_guess(state: State) -> None:
    game = state.begin_guess(_ask_settings(state.guess_defaults()))
    print(guess.opening(state.player))
    while not game.over:
        question = guess.still_possible(game.low, game.high)
        if game.guesses_left is not None:
            question += f" {guess.guesses_left(game.guesses_left)}."
        number = ask_number(question)
        reply = game.guess(number)
        state.save_if_over()
        print(guess.reply(reply, number, game))
    _print_result(game, state)


def _ask_settings(defaults: GuessSettings) -> GuessSettings:
    lowest = _("Lowest number? (Enter keeps {number})").format(number=defaults.minimum)
    highest = _("Highest number? (Enter keeps {number})").format(number=defaults.maximum)
    while True:
        ends = ask_number(lowest, defaults.minimum), ask_number(highest, defaults.maximum)
        if not (problem := range_problem(*ends)):
            return replace(defaults, minimum=ends[0], maximum=ends[1], limit=_ask_limit(defaults))
        print(guess.range_problem(problem))


def _ask_limit(defaults: GuessSettings) -> Limit | int:
    names = {guess.limit_name(limit).casefold(): limit for limit in Limit}
    default = next(name for name, limit in names.items() if limit == defaults.limit)
    question = _("Guess limit: {choices}? (Enter keeps {default})").format(
        choices=", ".join(names), default=default
    )
    names |= {str(limit): limit for limit in Limit}
    while (typed := ask(question).casefold() or default) not in names:
        print(_("Please type one of those words."))
    return names[typed]


def _print_result(game: GuessGame, state: State) -> None:
    print(guess.ending(game, state.player))
    halving = halving_guesses(game.settings.minimum, game.settings.maximum, game.secret)
    print(_("Halving would have guessed: {guesses}.").format(guesses=", ".join(map(str, halving))))
    if not game.won:
        print(guess.effort(game))
        return
    for reason, points in guess.points_rows(game):
        print(common.labelled(reason, f"+{common.number(points)}"))
    print(common.labelled(guess.total_points(), common.number(game.score)))
    print(common.stars_won(game.stars), *[common.new_best()] * state.is_new_best)
