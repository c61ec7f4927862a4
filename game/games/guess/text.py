"""Guess as text.

On a first reading, skip whatever is called "deep". That is a level with several searches in a row.
"""

from dataclasses import replace

from game.games.guess import words
from game.games.guess.begin import GuessPlay, begin, begin_deep
from game.play import Start
from game.rules.deep import DeepSettings
from game.rules.guess import GuessGame, GuessSettings, Limit, halving_guesses, range_problem
from game.stage.terminal import Terminal
from game.system.language import _, ngettext
from game.wording import common
from game.wording.typed import as_typed_words


def play_guess(terminal: Terminal, start: Start[GuessSettings]) -> None:
    play = begin(terminal.state, start, _ask_settings(terminal, start.level.settings))
    game = play.rules
    terminal.say(words.limit_rule(game.settings))
    terminal.say(words.opening(start.player))
    while not game.over:
        number = _ask_guess(terminal, game)
        reply = game.guess(number)
        terminal.say(words.reply(reply, number, game))
    _tell_result(terminal, play)


def play_deep(terminal: Terminal, start: Start[GuessSettings], settings: DeepSettings) -> None:
    play = begin_deep(terminal.state, start, settings)
    game = play.rules
    terminal.say(words.opening(start.player))
    while not game.over:
        sea = game.sea
        number = _ask_guess(terminal, sea)
        reply = game.guess(number)
        if sea.won:
            terminal.say(words.pearl_found(number), words.pearls(game))
        else:
            terminal.say(words.reply(reply, number, sea))
    terminal.say(words.deep_ending(game, start.player))
    terminal.say(words.effort(game, terminal.state.timing_of()))
    _tell_score(terminal, game.score, game.stars, play.is_new_best)


def _ask_guess(terminal: Terminal, game: GuessGame) -> int:
    question = words.still_possible(game.low, game.high)
    if game.guesses_left is not None:
        count = game.guesses_left
        left = ngettext("{count} guess left.", "{count} guesses left.", count).format(count=count)
        question += f" {left}"
    if game.tip is not None:
        question += f" {words.try_the_middle(game.tip)}"
    return terminal.ask_number(question)


def _ask_settings(terminal: Terminal, defaults: GuessSettings) -> GuessSettings:
    lowest = _("Lowest number? (Enter keeps {number})").format(number=defaults.minimum)
    highest = _("Highest number? (Enter keeps {number})").format(number=defaults.maximum)
    while True:
        minimum = terminal.ask_number(lowest, defaults.minimum)
        maximum = terminal.ask_number(highest, defaults.maximum)
        problem = range_problem(minimum, maximum)
        if problem is None:
            limit = _ask_limit(terminal, defaults)
            return replace(defaults, minimum=minimum, maximum=maximum, limit=limit)
        terminal.say(words.range_problem(problem))


def _ask_limit(terminal: Terminal, defaults: GuessSettings) -> Limit | int:
    shown = {limit: words.limit_name(limit) for limit in Limit}
    default = next(name for limit, name in shown.items() if limit == defaults.limit)
    question = _("Guess limit: {choices}? (Enter keeps {default})").format(
        choices=common.listed(shown.values()), default=default
    )
    names = {as_typed_words(name): limit for limit, name in shown.items()}
    names |= {str(limit): limit for limit in Limit}
    while True:
        typed = as_typed_words(terminal.ask(question) or default)
        if typed in names:
            return names[typed]
        terminal.say(_("Please type one of those words."))


def _tell_result(terminal: Terminal, play: GuessPlay) -> None:
    game = play.rules
    timing = terminal.state.timing_of()
    terminal.say(words.ending(game, play.player))
    halving = halving_guesses(game.settings.minimum, game.settings.maximum, game.secret)
    terminal.say(_("Halving would have guessed: {guesses}.").format(guesses=common.listed(halving)))
    if not game.won:
        terminal.say(words.effort(game, timing))
        return
    for reason, points in words.points_rows(game, timing):
        terminal.say(common.labelled(reason, f"+{common.number(points)}"))
    _tell_score(terminal, game.score, game.stars, play.is_new_best)
    if game.settings.most_stars < 3:
        terminal.say(words.too_small_for_stars())


def _tell_score(terminal: Terminal, score: int, stars: int, is_new_best: bool) -> None:
    terminal.say(common.labelled(words.total_points(), common.number(score)))
    terminal.say(common.stars_won(stars), common.new_best() if is_new_best else "")
