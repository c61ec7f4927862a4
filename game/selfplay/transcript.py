"""The lines that tell a shown game, move by move.

Each function looks at the game as it stands, so call it straight after the move that it tells.
"""

from game.rules.duel import Round, Winner
from game.rules.escape import EscapeGame, Pick, Room
from game.rules.guess import GuessGame, Reply
from game.rules.riddles import Clue
from game.selfplay.careful import Entered, Move, Picked, Solved
from game.selfplay.layout import counted

REPLIES = {Reply.TOO_LOW: "too low", Reply.TOO_HIGH: "too high", Reply.FOUND: "correct"}
"""The game's replies in words. A student's `ask` returns these too."""

_WINNERS = {Winner.PLAYER: "won", Winner.BOSS: "lost", Winner.NOBODY: "a tie"}


def guess_opening(game: GuessGame, title: str, player: str) -> str:
    return f"{title}, {player}: a number from {game.low:,} to {game.high:,}"


def guess_move(game: GuessGame, guess: int) -> str:
    """Return a line such as "1.  50  too low   51 to 100 left"."""
    width = max(len(f"{game.settings.minimum:,}"), len(f"{game.settings.maximum:,}"))
    left = "" if game.won else f"{game.low:,} to {game.high:,} left"
    reply = REPLIES[game.replies[guess]]
    return f"{game.guesses_made:>4}. {guess:>{width},}  {reply:<10}{left}".rstrip()


def guess_ending(game: GuessGame) -> str:
    if game.won:
        return f"  Found in {counted(game.guesses_made, 'guess', 'guesses')}.\n"
    return f"  Out of guesses. The number was {game.secret:,}.\n"


def escape_opening(game: EscapeGame, number: int) -> str:
    return f"Game {number:,}: {_lives(game)}"


def escape_move(game: EscapeGame, move: Move) -> str:
    match move, game.room:
        case Entered(door), Room() as room:
            tries = counted(room.tries_left, "try", "tries")
            heading = f"  Room {door}: a number from {room.low:,} to {room.high:,}, in {tries}"
            return "\n".join([heading, *map(_clue, room.clues)])
        case Picked(number, outcome), Room() as room:
            return f"    {number:,}: {_picked(game, room, outcome)}"
        case Solved(fact, ruled_out), _:
            return f"    {fact} = {fact.answer}, so he will not throw {ruled_out}"
        case Round() as played, _:
            return f"    {played.player} against {played.boss}: {_WINNERS[played.winner]}"
    # The only move that is left is going through the boss's door.
    rounds = counted(game.settings.duel.rounds_to_win, "round", "rounds")
    return f"  The boss: first to win {rounds}"


def escape_ending(game: EscapeGame) -> str:
    if game.won:
        return f"  Escaped with {_lives(game)}.\n"
    if game.lives == 0:
        return "  Out of lives.\n"
    return "  Beaten by the boss.\n"


def _clue(clue: Clue) -> str:
    relation = clue.relation.name.lower().replace("_", " ")
    amount = "" if clue.number is None else f" {clue.fact or clue.number}"
    return f"    Clue: it is {relation}{amount}"


def _picked(game: EscapeGame, room: Room, outcome: Pick) -> str:
    """Return what came of picking a number, such as "wrong, 4 lives left"."""
    if room.found:
        return f"correct, and wins the {room.settings.prize}"
    remarks = ["wrong" if room.hint is None else REPLIES[room.hint]]
    if outcome is Pick.ROOM_LOST:
        remarks.append(f"it was {room.secret:,}")
    if outcome is Pick.ROOM_LOST or game.settings.life_per_miss:
        remarks.append(f"{_lives(game)} left")
    return ", ".join(remarks)


def _lives(game: EscapeGame) -> str:
    return counted(game.lives, "life", "lives")
