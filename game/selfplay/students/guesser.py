"""Plays Guess with a student's `guess(low, high)` or `play(ask, low, high)`."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable
from itertools import islice

from game.rules.guess import GuessGame, compare
from game.selfplay.layout import in_short
from game.selfplay.series import Series
from game.selfplay.strategies import COUNTING_LIMIT, longest_game
from game.selfplay.students.forms import GUESS, GUESS_FORMS
from game.selfplay.students.running import RunningFile, StopStudent, whole_number
from game.selfplay.students.watchdog import Watchdog
from game.selfplay.tally import Tally
from game.selfplay.transcript import REPLIES
from game.system.errors import InputError

OnGuess = Callable[[int], object]
"""A function to call with each guess, after the game has replied to it."""

_MOST_WASTED = 100
"""After this many guesses in a row that rule nothing out, the loop is taken to be stuck."""
_GUESSES_TOLD = 5
_TOO_LONG = (
    f"has not found the number in {COUNTING_LIMIT:,} guesses; "
    "use a smaller range, or a --limit no higher than that"
)


class StudentGuesser:
    """A student's file as a player of one series of games."""

    def __init__(self, file: RunningFile, series: Series) -> None:
        self.form, self._function = file.function(GUESS_FORMS)
        self.games_finished = 0
        self._file = file
        self._series = series
        self._secrets = series.secrets()

    @property
    def title_of_game(self) -> str:
        """What the game that is now being played is called."""
        return self._series.title_of(self.games_finished + 1)

    def next_game(self) -> GuessGame:
        return self._series.game_hiding(next(self._secrets))

    def play(self, game: GuessGame, on_guess: OnGuess | None = None) -> None:
        """Play one game to its end, by the real rules."""
        try:
            if self.form is GUESS:
                self._call_guess(game, on_guess)
            else:
                self._call_play(game, on_guess)
        except InputError as error:
            raise self._with_game_number(error) from error
        self.games_finished += 1

    def play_games(self, count: int) -> Tally:
        """Play the next games of the series, with nobody watching."""
        if self.form is GUESS:
            return self._call_guess_quickly(count)
        wins: Counter[int] = Counter()
        for _game in range(count):
            game = self.next_game()
            self.play(game)
            if game.won:
                wins[game.guesses_made] += 1
        return self._tally(count, wins)

    def _call_guess(self, game: GuessGame, on_guess: OnGuess | None) -> None:
        while not game.over:
            with self._file.calling(lambda: f"guess({game.low}, {game.high})"):
                if game.guesses_made == COUNTING_LIMIT:
                    raise StopStudent(_TOO_LONG)
                returned = self._function(game.low, game.high)
                number = _checked(returned, game.low, game.high)
            game.guess(number)
            if on_guess:
                on_guess(number)

    def _call_play(self, game: GuessGame, on_guess: OnGuess | None) -> None:
        referee = _Referee(game, self._file.watchdog, on_guess)
        low = game.low
        high = game.high
        with self._file.calling(lambda: f"play(ask, {low}, {high})"):
            self._function(referee.ask, low, high)
            if not game.over:
                raise StopStudent(f'ended before ask said "correct". {referee.story()}')

    def _call_guess_quickly(self, count: int) -> Tally:
        """Do as `_call_guess` does, with the rules written in. A test holds the two equal.

        The inner loop runs millions of times, so all that it needs is first put in local names,
        which Python finds fastest.
        """
        guess = self._function
        watchdog = self._file.watchdog
        minimum = self._series.settings.minimum
        maximum = self._series.settings.maximum
        longest = longest_game(self._series.settings)
        turns = range(1, min(longest, COUNTING_LIMIT) + 1)
        wins: dict[int, int] = defaultdict(int)
        low = minimum
        high = maximum
        try:
            with self._file.calling(lambda: f"guess({low}, {high})"):
                for secret in islice(self._secrets, count):
                    low = minimum
                    high = maximum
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
                    else:  # The turns ran out with no `break`, so the number was not found.
                        if longest > COUNTING_LIMIT:
                            raise StopStudent(_TOO_LONG)
                    self.games_finished += 1
        except InputError as error:
            raise self._with_game_number(error) from error
        return self._tally(count, wins)

    def _tally(self, games: int, wins: dict[int, int]) -> Tally:
        """Add up some games, given how many were won in each number of guesses."""
        guesses_in_wins = sum(guesses * count for guesses, count in wins.items())
        losses = games - sum(wins.values())
        guesses_in_losses = losses * longest_game(self._series.settings)
        return Tally(games, guesses_in_wins + guesses_in_losses, dict(wins))

    def _with_game_number(self, error: InputError) -> InputError:
        """Add what the student needs to see the same mistake again."""
        if self._series.secret is not None:
            return error  # Whoever chose the secret gives the whole command.
        return InputError(f"{error} (game {self.games_finished + 1:,}, seed {self._series.seed})")


class _Referee:
    """The other side of one game of `play(ask, low, high)`: it answers each `ask`."""

    def __init__(self, game: GuessGame, watchdog: Watchdog, on_guess: OnGuess | None) -> None:
        self._game = game
        self._watchdog = watchdog
        self._on_guess = on_guess
        self._wasted_in_a_row = 0
        self._latest: deque[tuple[int, str]] = deque(maxlen=_GUESSES_TOLD)

    def ask(self, value: object) -> str:
        """Reply to a guess. As for a child, one that is repeated or out of range costs nothing."""
        game = self._game
        if game.over:
            raise StopStudent
        number = whole_number(value, "asked")
        left_before = game.numbers_left
        game.guess(number)
        reply = REPLIES[compare(number, game.secret)]
        self._latest.append((number, reply))
        if self._on_guess:
            with self._watchdog.watching(False):  # Showing the move is not the student's time.
                self._on_guess(number)

        if game.won or game.numbers_left < left_before:
            self._wasted_in_a_row = 0
            self._watchdog.beats += 1
        else:
            self._wasted_in_a_row += 1
        if self._wasted_in_a_row == _MOST_WASTED:
            raise StopStudent(f"never narrows: it goes on asking what it knows. {self.story()}")
        if game.guesses_made == COUNTING_LIMIT and not game.over:
            raise StopStudent(_TOO_LONG)
        return reply

    def story(self) -> str:
        """Tell how the game was going, to help the student find a mistake."""
        secret = f"The number was {self._game.secret}"
        if not self._latest:
            return f"It never called ask. {secret}"
        guesses = ", ".join(f"{in_short(number)} ({reply})" for number, reply in self._latest)
        return f"Its last guesses: {guesses}. {secret}"


def _checked(value: object, low: int, high: int) -> int:
    """Return what `guess` returned, or stop the student if it is no number from low to high."""
    number = whole_number(value, "returned")
    if not low <= number <= high:
        problem = f"returned {in_short(number)}, which makes no progress"
        raise StopStudent(f"{problem}; expected a number from {low} to {high}")
    return number
