"""A run's results, for people."""

from collections.abc import Sequence

from game.rules.escape import BOSS_DOOR, ROOM_DOORS
from game.rules.guess import GuessSettings
from game.selfplay.layout import bar, counted, percent, table
from game.selfplay.meteors_run import MeteorsTally
from game.selfplay.runs import Run
from game.selfplay.tally import EscapeTally, Tally, best_possible_mean

_MOST_BARS = 32
"""Enough for halving to have a bar for each guess, on the widest range."""
_BARS_WIDTH = 36
_STOPPED = "Stopped early. These are the results so far."


def guess_summary(
    settings: GuessSettings, results: Sequence[Run[Tally]], seed: int, block: str
) -> str:
    allowed = settings.allowed_guesses
    limit = "no limit" if allowed is None else f"at most {counted(allowed, 'guess', 'guesses')}"
    columns = [_guess_figures(result) for result in results]
    rows = [[name, *(column[name] for column in columns)] for name in columns[0]]
    best = best_possible_mean(settings.size)
    is_beaten = any(round(result.tally.mean_guesses, 3) < round(best, 3) for result in results)
    paragraphs = [
        _STOPPED if results[-1].interrupted else "",
        f"Guess from {settings.minimum:,} to {settings.maximum:,}, {limit}, seed {seed}",
        table(rows, "<" + ">" * len(results)),
        "All met the same secrets." if len(results) > 1 and not results[-1].interrupted else "",
        f"The best possible mean, for a strategy that always finds the number, is {best:.3f}."
        + ("\nLuck, or games lost early, can put one run below that." if is_beaten else ""),
        _histograms(results, block),
    ]
    return "\n\n".join(filter(None, paragraphs))


def escape_summary(level: str, result: Run[EscapeTally], seed: int, block: str) -> str:
    tally = result.tally
    endings = {
        "Escaped": tally.wins,
        **{f"Lost in room {door}": tally.lost_behind[door] for door in ROOM_DOORS},
        "Lost to the boss": tally.lost_behind[BOSS_DOOR],
    }
    longest = max(endings.values())
    rows = [
        [ending, f"{games:,}", percent(games, tally.games), bar(games, longest, _BARS_WIDTH, block)]
        for ending, games in endings.items()
    ]
    paragraphs = [
        _STOPPED if result.interrupted else "",
        f"Escape on level {level}, seed {seed}",
        table(rows, "<>><"),
        f"{counted(tally.games, 'game', 'games')}, at {result.games_a_second:,.0f} a second.",
    ]
    return "\n\n".join(filter(None, paragraphs))


def meteors_summary(level: str, result: Run[MeteorsTally], seed: int) -> str:
    tally, games = result.tally, max(result.tally.games, 1)
    rows = [
        ["Won", percent(tally.wins, tally.games)],
        ["Mean score", f"{tally.score / games:,.0f}"],
        ["Mean seconds", f"{tally.seconds / games:,.0f}"],
        ["Mean right answers", f"{tally.right / games:,.1f}"],
    ]
    paragraphs = [
        _STOPPED if result.interrupted else "",
        f"Meteors on level {level}, seed {seed}",
        table(rows, "<>"),
        f"{counted(tally.games, 'game', 'games')}, at {result.games_a_second:,.0f} a second.",
    ]
    return "\n\n".join(filter(None, paragraphs))


def _guess_figures(result: Run[Tally]) -> dict[str, str]:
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
    rows = [["Guesses", *(cell for result in results for cell in ("Wins", result.player))]]
    for bars in zip(*charts, strict=True):
        first, last = bars[0].first, bars[0].last
        rows.append([f"{first:,}" if first == last else f"{first:,}-{last:,}"])
        for each in bars:
            rows[-1] += [f"{each.games:,}", bar(each.games, longest, width, block)]
    return table(rows, ">" + "><" * len(results))
