"""A run's results as tables and bars, for people."""

from collections.abc import Sequence

from game.rules.escape import BOSS_DOOR, ROOM_DOORS
from game.rules.guess import GuessSettings
from game.selfplay.baron_run import BaronTally
from game.selfplay.cases import Verdict
from game.selfplay.layout import bar, counted, paragraphs, percent, table
from game.selfplay.meteors_run import MeteorsTally
from game.selfplay.runs import AnyTally, Run
from game.selfplay.tally import EscapeTally, Tally, best_possible_mean
from game.selfplay.tug_players import Tugger
from game.selfplay.tug_run import TugTally

_MOST_BARS = 32
"""Enough for halving to have a bar for each guess, on the widest range."""
_BARS_WIDTH = 36


def guess_summary(
    settings: GuessSettings, results: Sequence[Run[Tally]], seed: int, block: str
) -> str:
    """Return each strategy's results side by side. `block` is what the bars are drawn with."""
    columns = [_guess_figures(result) for result in results]
    rows = []
    for heading in columns[0]:
        rows.append([heading, *(column[heading] for column in columns)])
    is_fair_comparison = len(results) > 1 and not results[-1].interrupted
    return paragraphs(
        _if_stopped(results[-1]),
        _guess_heading(settings, seed),
        table(rows, "<" + ">" * len(results)),
        "All met the same secrets." if is_fair_comparison else "",
        _best_possible(settings, results),
        _histograms(results, block),
    )


def cases_summary(settings: GuessSettings, verdicts: Sequence[Verdict], seed: int) -> str:
    """Return what each strategy made of the chosen secrets."""
    return paragraphs(
        _if_stopped(verdicts[-1].run), _guess_heading(settings, seed), *map(_verdict, verdicts)
    )


def _verdict(verdict: Verdict) -> str:
    player = verdict.run.player
    tally = verdict.run.tally
    secrets = verdict.secrets
    if failure := verdict.failure:
        before = f", after finding the {tally.wins:,} before it" if tally.wins else ""
        lines = [f"{player} fails on secret {failure.secret:,}{before}:", f"  {failure.reason}"]
        if len(secrets) > 1:
            lines += ["To replay that game, move by move:", f"  {failure.replay}"]
        return "\n".join(lines)
    if tally.worst is None:
        return f"{player} had not finished a game."
    most = counted(tally.worst, "guess", "guesses")
    if len(secrets) == 1:
        return f"{player} finds secret {secrets[0]:,} in {most}."
    which = "all" if tally.wins == len(secrets) else f"the first {tally.wins:,} of"
    return (
        f"{player} finds {which} {len(secrets):,} secrets, "
        f"in {most} at most and {tally.mean_guesses:,.3f} on average."
    )


def _guess_heading(settings: GuessSettings, seed: int) -> str:
    allowed = settings.allowed_guesses
    limit = "no limit" if allowed is None else f"at most {counted(allowed, 'guess', 'guesses')}"
    return f"Guess from {settings.minimum:,} to {settings.maximum:,}, {limit}, seed {seed}"


def escape_summary(level: str, result: Run[EscapeTally], seed: int, block: str) -> str:
    """Return how many games ended in each way, with a bar for each."""
    tally = result.tally
    endings = {"Escaped": tally.wins}
    for door in ROOM_DOORS:
        endings[f"Lost in room {door}"] = tally.lost_behind[door]
    endings["Lost to the boss"] = tally.lost_behind[BOSS_DOOR]

    longest = max(endings.values())
    rows = [
        [ending, f"{games:,}", percent(games, tally.games), bar(games, longest, _BARS_WIDTH, block)]
        for ending, games in endings.items()
    ]
    return paragraphs(
        _if_stopped(result),
        f"Escape on level {level}, seed {seed}",
        table(rows, "<>><"),
        _speed(result),
    )


def meteors_summary(level: str, result: Run[MeteorsTally], seed: int) -> str:
    """Return how often the bot won, and what its average game was like."""
    tally = result.tally
    games = max(tally.games, 1)  # Ctrl-C may have come before any game ended.
    rows = [
        ["Won", percent(tally.wins, tally.games)],
        ["Mean score", f"{tally.score / games:,.0f}"],
        ["Mean seconds", f"{tally.seconds / games:,.0f}"],
        ["Mean right answers", f"{tally.right / games:,.1f}"],
    ]
    return paragraphs(
        _if_stopped(result),
        f"Meteors on level {level}, seed {seed}",
        table(rows, "<>"),
        _speed(result),
    )


def baron_summary(fight: int, sums: str, result: Run[BaronTally], seed: int) -> str:
    """Return how often the bot won, and how long its average fight was."""
    tally = result.tally
    games = max(tally.games, 1)  # Ctrl-C may have come before any game ended.
    rows = [
        ["Won", percent(tally.wins, tally.games)],
        ["Mean seconds", f"{tally.seconds / games:,.0f}"],
        ["Mean moves", f"{tally.moves / games:,.1f}"],
    ]
    return paragraphs(
        _if_stopped(result),
        f"The Baron's fight {fight} on the sums of {sums}, seed {seed}",
        table(rows, "<>"),
        _speed(result),
    )


def tug_summary(sums: str, bots: Sequence[Tugger], result: Run[TugTally], seed: int) -> str:
    """Return the two bots side by side, with how often each won."""
    tally = result.tally
    rows = [
        ["", "First", "Second"],
        ["Seconds per answer", *(f"{bot.seconds_per_answer:g}" for bot in bots)],
        ["Accuracy", *(f"{bot.accuracy:g}" for bot in bots)],
        ["Trick", *(bot.trick for bot in bots)],
        ["Won", percent(tally.wins, tally.games), percent(tally.losses, tally.games)],
    ]
    return paragraphs(
        _if_stopped(result),
        f"Tug of war on the sums of {sums}, seed {seed}",
        table(rows, "<>>"),
        _speed(result),
    )


def _if_stopped(result: Run[AnyTally]) -> str:
    return "Stopped early. These are the results so far." if result.interrupted else ""


def _speed(result: Run[AnyTally]) -> str:
    games = counted(result.tally.games, "game", "games")
    return f"{games}, at {result.games_a_second:,.0f} a second."


def _best_possible(settings: GuessSettings, results: Sequence[Run[Tally]]) -> str:
    """Return the mean to aim for, and a warning if a strategy seems to have beaten it."""
    best = best_possible_mean(settings.size)
    text = f"The best possible mean, for a strategy that always finds the number, is {best:.3f}."
    if any(round(result.tally.mean_guesses, 3) < round(best, 3) for result in results):
        text += "\nLuck, or games lost early, can put one run below that."
    return text


def _guess_figures(result: Run[Tally]) -> dict[str, str]:
    """Return one strategy's column of the table, by the heading of each row."""
    tally = result.tally
    return {
        "": result.player,
        "Games": f"{tally.games:,}",
        "Wins": f"{tally.wins:,}",
        "Losses": f"{tally.losses:,}",
        "Win rate": percent(tally.wins, tally.games),
        "Mean guesses": f"{tally.mean_guesses:,.3f}" if tally.games else "-",
        "Best win": f"{tally.best:,}" if tally.wins else "-",
        "Worst win": f"{tally.worst:,}" if tally.wins else "-",
        "Games a second": f"{result.games_a_second:,.0f}",
    }


def _histograms(results: Sequence[Run[Tally]], block: str) -> str:
    """Return each strategy's wins by number of guesses, side by side and to one scale."""
    worst = max(result.tally.worst or 0 for result in results)
    if not worst:
        return ""
    charts = [result.tally.bars(_MOST_BARS, up_to=worst) for result in results]
    longest = max(each.games for chart in charts for each in chart)
    width = _BARS_WIDTH // len(results)

    headings = ["Guesses"]
    for result in results:
        headings += ["Wins", result.player]
    rows = [headings]
    for bars in zip(*charts, strict=True):
        first = bars[0].first
        last = bars[0].last
        row = [f"{first:,}" if first == last else f"{first:,}-{last:,}"]
        for each in bars:
            row += [f"{each.games:,}", bar(each.games, longest, width, block)]
        rows.append(row)
    return table(rows, ">" + "><" * len(results))
