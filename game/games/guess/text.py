"""Guess as text."""

from dataclasses import replace

from game.games.guess import words
from game.games.guess.begin import GuessPlay, begin, begin_deep
from game.games.guess.level import GuessLevel
from game.rules.deep import DeepSettings
from game.rules.guess import GuessGame, GuessSettings, Limit, halving_guesses, range_problem
from game.stage.console import Console
from game.wording import common
from game.wording.language import _


def play_guess(console: Console, level: GuessLevel) -> None:
    play = begin(console.state, level, _ask_settings(console, level.settings))
    game = play.rules
    console.say(words.limit_rule(game.settings))
    console.say(words.opening(console.state.player))
    while not game.over:
        number = _ask_guess(console, game)
        reply = game.guess(number)
        console.say(words.reply(reply, number, game))
    _tell_result(console, play)


def play_deep(console: Console, level: GuessLevel, settings: DeepSettings) -> None:
    play = begin_deep(console.state, level, settings)
    game = play.rules
    console.say(words.opening(console.state.player))
    while not game.over:
        sea = game.sea
        number = _ask_guess(console, sea)
        reply = game.guess(number)
        if sea.won:
            console.say(words.pearl_found(number), words.pearls(game))
        else:
            console.say(words.reply(reply, number, sea))
    console.say(words.deep_ending(game, console.state.player))
    console.say(words.effort(game))
    _tell_score(console, game.score, game.stars, play.is_new_best)


def _ask_guess(console: Console, game: GuessGame) -> int:
    question = words.still_possible(game.low, game.high)
    if game.guesses_left is not None:
        question += f" {words.guesses_left(game.guesses_left)}."
    if game.tip is not None:
        question += f" {words.try_the_middle(game.tip)}"
    return console.ask_number(question)


def _ask_settings(console: Console, defaults: GuessSettings) -> GuessSettings:
    lowest = _("Lowest number? (Enter keeps {number})").format(number=defaults.minimum)
    highest = _("Highest number? (Enter keeps {number})").format(number=defaults.maximum)
    while True:
        ends = (
            console.ask_number(lowest, defaults.minimum),
            console.ask_number(highest, defaults.maximum),
        )
        if not (problem := range_problem(*ends)):
            return replace(
                defaults, minimum=ends[0], maximum=ends[1], limit=_ask_limit(console, defaults)
            )
        console.say(words.range_problem(problem))


def _ask_limit(console: Console, defaults: GuessSettings) -> Limit | int:
    names = {words.limit_name(limit).casefold(): limit for limit in Limit}
    default = next(name for name, limit in names.items() if limit == defaults.limit)
    question = _("Guess limit: {choices}? (Enter keeps {default})").format(
        choices=", ".join(names), default=default
    )
    names |= {str(limit): limit for limit in Limit}
    while (typed := console.ask(question).casefold() or default) not in names:
        console.say(_("Please type one of those words."))
    return names[typed]


def _tell_result(console: Console, play: GuessPlay) -> None:
    game = play.rules
    console.say(words.ending(game, console.state.player))
    halving = halving_guesses(game.settings.minimum, game.settings.maximum, game.secret)
    console.say(
        _("Halving would have guessed: {guesses}.").format(guesses=", ".join(map(str, halving)))
    )
    if not game.won:
        console.say(words.effort(game))
        return
    for reason, points in words.points_rows(game):
        console.say(common.labelled(reason, f"+{common.number(points)}"))
    _tell_score(console, game.score, game.stars, play.is_new_best)
    if game.settings.most_stars < 3:
        console.say(words.too_small_for_stars())


def _tell_score(console: Console, score: int, stars: int, is_new_best: bool) -> None:
    console.say(common.labelled(words.total_points(), common.number(score)))
    console.say(common.stars_won(stars), common.new_best() if is_new_best else "")
