"""Plays Guess with a student's `guess(low, high)` or `play(ask, low, high)`."""

import time
from collections import Counter, deque
from collections.abc import Callable

from game.rules.guess import GuessGame, GuessSettings, compare
from game.selfplay.strategies import COUNTING_LIMIT, longest_game, secrets_from
from game.selfplay.student import StopStudent, StudentFile, in_short, whole_number
from game.selfplay.tally import Tally
from game.selfplay.transcript import REPLIES
from game.system.errors import InputError

OnGuess = Callable[[int], object]

_MOST_WASTED = 100
"""So many guesses in a row that rule nothing out show a loop that never narrows."""
_GUESSES_TOLD = 5
_TOO_LONG = (
    f"has not found the number in {COUNTING_LIMIT:,} guesses; "
    "use a smaller range, or a --limit no higher than that"
)


class StudentGuesser:
    """It counts the games that it finishes, until `take_tally`."""

    def __init__(self, file: StudentFile, settings: GuessSettings, seed: int) -> None:
        self._file, self._settings, self._seed = file, settings, seed
        self._form, self._function = file.function("guess(low, high)", "play(ask, low, high)")
        self._secrets = secrets_from(seed)
        self._wins: Counter[int] = Counter()
        self._losses = self._taken = 0

    def new_game(self) -> GuessGame:
        return GuessGame(self._settings, self._secrets, time.monotonic)

    def take_tally(self) -> Tally:
        wins, losses = dict(self._wins), self._losses
        guesses = sum(turn * games for turn, games in wins.items())
        guesses += losses * (self._settings.allowed_guesses or 0)
        tally = Tally(self._wins.total() + losses, guesses, wins)
        self._wins, self._losses, self._taken = Counter(), 0, self._taken + tally.games
        return tally

    def play_games(self, count: int) -> None:
        if self._form == "guess":
            self._numbering_errors(lambda: self._guess_quickly(count))
        else:
            for _game in range(count):
                self.play(self.new_game())

    def play(self, game: GuessGame, on_guess: OnGuess | None = None) -> None:
        """Play through the real rules, and call `on_guess` after each guess."""
        form = self._guess_each if self._form == "guess" else self._let_it_ask
        self._numbering_errors(lambda: form(game, on_guess))
        if game.won:
            self._wins[game.guesses_made] += 1
        else:
            self._losses += 1

    def _numbering_errors(self, play: Callable[[], None]) -> None:
        try:
            play()
        except InputError as error:
            number = self._taken + self._wins.total() + self._losses + 1
            raise InputError(f"{error} (game {number:,}, seed {self._seed})") from error

    def _guess_each(self, game: GuessGame, on_guess: OnGuess | None) -> None:
        while not game.over:
            with self._file.running(lambda: f"guess({game.low}, {game.high})"):
                if game.guesses_made == COUNTING_LIMIT:
                    raise StopStudent(_TOO_LONG)
                number = _checked(self._function(game.low, game.high), game.low, game.high)
            game.guess(number)
            if on_guess:
                on_guess(number)

    def _guess_quickly(self, count: int) -> None:
        """Do as `_guess_each` does, with the rules written in. A test holds the two equal."""
        guess, watchdog, wins = self._function, self._file.watchdog, self._wins
        minimum, maximum = self._settings.minimum, self._settings.maximum
        draw, longest = self._secrets.randint, longest_game(self._settings)
        turns = range(1, min(longest, COUNTING_LIMIT) + 1)
        low, high = minimum, maximum
        with self._file.running(lambda: f"guess({low}, {high})"):
            for _game in range(count):
                low, high, secret = minimum, maximum, draw(minimum, maximum)
                for turn in turns:
                    watchdog.beats += 1
                    number = guess(low, high)
                    if type(number) is not int or not low <= number <= high:
                        number = _checked(number, low, high)
                    if number < secret:
                        low = number + 1
                    elif number > secret:
                        high = number - 1
                    else:
                        wins[turn] += 1
                        break
                else:
                    if longest > COUNTING_LIMIT:
                        raise StopStudent(_TOO_LONG)
                    self._losses += 1

    def _let_it_ask(self, game: GuessGame, on_guess: OnGuess | None) -> None:
        """As for a child, a number that is repeated or out of range costs no guess."""
        watchdog, wasted = self._file.watchdog, 0
        latest: deque[str] = deque(maxlen=_GUESSES_TOLD)

        def story() -> str:
            guesses = f"Its last guesses: {', '.join(latest)}" if latest else "It never called ask"
            return f"{guesses}. The number was {game.secret}"

        def ask(value: object) -> str:
            nonlocal wasted
            if game.over:
                raise StopStudent
            number, before = whole_number(value, "asked"), game.numbers_left
            game.guess(number)
            reply = REPLIES[compare(number, game.secret)]
            latest.append(f"{in_short(number)} ({reply})")
            if on_guess:
                with watchdog.watching(None):
                    on_guess(number)
            wasted = wasted + 1 if game.numbers_left == before and not game.won else 0
            if wasted == _MOST_WASTED:
                raise StopStudent(f"never narrows: it goes on asking what it knows. {story()}")
            if game.guesses_made == COUNTING_LIMIT and not game.over:
                raise StopStudent(_TOO_LONG)
            watchdog.beats += 0 if wasted else 1
            return reply

        low, high = game.low, game.high
        with self._file.running(lambda: f"play(ask, {low}, {high})"):
            self._function(ask, low, high)
            if not game.over:
                raise StopStudent(f'ended before ask said "correct". {story()}')


def _checked(value: object, low: int, high: int) -> int:
    number = whole_number(value, "returned")
    if not low <= number <= high:
        problem = f"returned {in_short(number)}, which makes no progress"
        raise StopStudent(f"{problem}; expected a number from {low} to {high}")
    return number
