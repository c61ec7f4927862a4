"""One go at a fight: the hearts, the three phases and the clock, which all the fights share.

`enter`    a number. A move may need several. A hit deals the next puzzle at once
`go_on`    after a miss, once the player has looked at the `correction`
`advance`  lets time pass. With a clock, the Baron throws a pie at a player who takes too long
"""

from collections.abc import Sequence
from itertools import accumulate
from random import Random

from game.rules import IllegalMoveError
from game.rules.facts import Fact
from game.rules.fights.events import (
    Event,
    FightEnded,
    Hit,
    Loaded,
    Mended,
    Missed,
    PhaseBegan,
    Refused,
)
from game.rules.fights.fight import LAST_PHASE, Fight, Move, Puzzle, Ruling
from game.rules.quiz import Answer
from game.rules.timing import Timing

HEARTS = 5
ENTRANCE_SECONDS = 2
"""While the Baron comes in, a wrong number is ignored: it was probably meant for a meteor."""
HINT_SECONDS = 4
"""A player who has not found the first move after this long is shown it."""

_HITS_TO_MEND = 2
_ECHO_SECONDS = 1.5
_POINTS_A_HIT = 100
_POINTS_A_HEART = 200
_MOST_MISSES_FOR_THREE_STARS = 1

# A phase should last about 17 seconds, so the machine is stronger against a quick player and
# weaker against a slow one. But a very short fight could be won by luck, so there are limits.
_USUAL_PACE = 4
_WEAKEST = 0.7
_STRONGEST = 1.4

# The pie comes after several times the player's pace, which follows the moves that they make.
_PATIENCE = 3
_SPARE_SECONDS = 6
_PACE_FOLLOWS = 0.3
_SLOWING_AFTER_A_PIE = 1.5
_EXCUSED_PAUSES = 2


class Battle:
    """A fight that is under way.

    `facts` are the sums that the player has been flying with. `pace` is the seconds that they
    usually take over one, or `None` for a fight with no clock.
    """

    def __init__(
        self,
        fight: Fight,
        facts: Sequence[Fact],
        rng: Random,
        pace: float | None = None,
        spare_hearts: int = 0,
        timing: Timing = Timing.USUAL,
    ) -> None:
        self.fight = fight
        scale = min(max(_USUAL_PACE / (pace or _USUAL_PACE), _WEAKEST), _STRONGEST)
        self.strength = [round(hits * scale) for hits in fight.strength]
        """The hits that each phase takes."""
        self.hearts = HEARTS + spare_hearts
        self.damage = 0
        """The hits so far. A double hit counts as two."""
        self.moves = 0
        self.misses = 0
        self.seconds = 0.0
        self.answers: list[Answer] = []
        """The moves that were plainly one sum."""
        self.loaded: Move = ()
        """The numbers of the move that is being made, or of the one that has just missed."""
        self.correction: Move | None = None
        """A right move, from a miss until `go_on`."""
        self._pace = None if timing is Timing.NO_CLOCK else pace
        self._stretch = timing.stretch
        self._rng = rng
        self._dealer = fight.dealer(facts)
        self._last_move: Move = ()
        self._kinds_tried: set[type[Puzzle]] = set()
        self._streak = 0
        self._has_dealt_again = False
        self._repeated_pauses = 0
        self._dealt_at = 0.0
        self._last_number_at = 0.0
        self.puzzle = self._dealer.deal(self.phase, self._last_move, rng)

    @property
    def won(self) -> bool:
        return self.damage >= sum(self.strength)

    @property
    def over(self) -> bool:
        return self.won or self.hearts == 0

    @property
    def phase(self) -> int:
        """0, 1 or 2."""
        finished = sum(self.damage >= end for end in accumulate(self.strength))
        return min(finished, LAST_PHASE)

    @property
    def score(self) -> int:
        """The share of the machine that is broken counts, so that speed wins no points."""
        share = min(self.damage / sum(self.strength), 1)
        hits = round(share * sum(self.fight.strength))
        return _POINTS_A_HIT * hits + (_POINTS_A_HEART * self.hearts if self.won else 0)

    @property
    def stars(self) -> int:
        """Any win earns two, which finishes a planet. Reaching the last phase earns one."""
        if self.won:
            return 3 if self.misses <= _MOST_MISSES_FOR_THREE_STARS else 2
        return 1 if self.phase == LAST_PHASE else 0

    @property
    def has_a_clock(self) -> bool:
        return self._pace is not None

    @property
    def seconds_allowed(self) -> float | None:
        """The time for this move.

        There is no limit on the first at each kind of puzzle, or while a miss is looked at.
        """
        is_new = type(self.puzzle) not in self._kinds_tried
        if self._pace is None or is_new or self.correction or self.over:
            return None
        usual = _SPARE_SECONDS + _PATIENCE * self._pace * len(self.puzzle.right_moves[0])
        return self._stretch * usual

    @property
    def seconds_thinking(self) -> float:
        """The time since the puzzle was dealt."""
        return self.seconds - self._dealt_at

    @property
    def hint(self) -> Move | None:
        """A right move to copy, for a player who does not know how to begin."""
        if self.moves == 0 and self.seconds_thinking >= HINT_SECONDS:
            return self.puzzle.correction(self.loaded)
        return None

    def enter(self, number: int) -> list[Event]:
        """Give the next number of a move."""
        if self.over or self.correction:
            raise IllegalMoveError("no puzzle is waiting for a move")
        if self._is_an_echo(number):
            return []
        if number not in self.puzzle.choices(self.loaded):
            return [Refused(number)]
        if self.seconds < ENTRANCE_SECONDS and not self.puzzle.can_hit((*self.loaded, number)):
            return []
        self.loaded += (number,)
        ruling = self.puzzle.judge(self.loaded)
        self._note_answer()
        if ruling is Ruling.UNFINISHED:
            return [Loaded(number)]
        if ruling is Ruling.MISS:
            return self._miss(too_slow=False)
        return self._hit(is_double=ruling is Ruling.DOUBLE_HIT)

    def can_take_back(self, number: int) -> bool:
        """Tell whether a number is loaded, and could mean nothing else if it were given again."""
        if self.over or self.correction:
            return False
        return number in self.loaded and number not in self.puzzle.choices(self.loaded)

    def take_back(self, number: int) -> None:
        """Unload a number of a move that is not finished."""
        if not self.can_take_back(number):
            raise IllegalMoveError(f"{number} cannot be taken back")
        self.loaded = tuple(each for each in self.loaded if each != number)

    def go_on(self) -> None:
        """Deal the next puzzle after a miss."""
        if self.over or not self.correction:
            raise IllegalMoveError("there is no miss to go on from")
        self._deal()

    def replace_puzzle(self) -> None:
        """Deal again after a pause, which stops the clock but not the thinking.

        The pie starts again once between moves, and a few more times in a fight. After that it
        comes on from where it was, or a player could pause until an easy puzzle came.
        """
        if self.seconds_allowed is None:
            return
        dealt_at = self._dealt_at
        self._deal()
        if self._has_dealt_again:
            self._repeated_pauses += 1
            if self._repeated_pauses > _EXCUSED_PAUSES:
                self._dealt_at = dealt_at
        self._has_dealt_again = True

    def advance(self, seconds: float) -> list[Event]:
        """Let time pass."""
        if self.over:
            return []
        self.seconds += seconds
        allowed = self.seconds_allowed
        if self._pace is None or allowed is None or self.seconds_thinking < allowed:
            return []
        self._pace *= _SLOWING_AFTER_A_PIE
        return self._miss(too_slow=True)

    def _is_an_echo(self, number: int) -> bool:
        """Tell the number of a hit that is sent again at once. It is no miss at the next puzzle."""
        if self.loaded or not self._streak or self.seconds_thinking > _ECHO_SECONDS:
            return False
        return number == self._last_move[-1] and self.puzzle.judge((number,)) is Ruling.MISS

    def _hit(self, is_double: bool) -> list[Event]:
        events: list[Event] = [Hit(self.puzzle, self.loaded, is_double)]
        phase_before = self.phase
        self._follow_the_pace()
        self._finish_move()
        self.damage += 2 if is_double else 1
        self._dealer.hits += 1
        self._streak += 1
        if self._streak % _HITS_TO_MEND == 0 and self.hearts < HEARTS:
            self.hearts += 1
            events.append(Mended())
        if self.won:
            return [*events, FightEnded(won=True)]
        if self.phase != phase_before:
            events.append(PhaseBegan(self.phase))
        self._deal()
        return events

    def _miss(self, too_slow: bool) -> list[Event]:
        self._finish_move()
        self.misses += 1
        self._pay_for_a_miss(too_slow)
        self._streak = 0
        self.correction = self.puzzle.correction(self.loaded)
        events: list[Event] = [Missed(self.loaded, too_slow)]
        if self.over:
            events.append(FightEnded(won=False))
        return events

    def _pay_for_a_miss(self, too_slow: bool) -> None:
        self.hearts -= 1

    def _finish_move(self) -> None:
        self.moves += 1
        self._kinds_tried.add(type(self.puzzle))
        self._has_dealt_again = False
        self._last_move = self.loaded

    def _follow_the_pace(self) -> None:
        if self._pace is not None:
            each_number = self.seconds_thinking / len(self.loaded)
            self._pace += _PACE_FOLLOWS * (each_number - self._pace)

    def _note_answer(self) -> None:
        if question := self.puzzle.question_in(self.loaded):
            seconds = self.seconds - self._last_number_at
            helped = self.puzzle.shows_a_picture or self.hint is not None
            given = self.loaded[-1]
            self.answers.append(Answer(question.fact, given, seconds, question.hidden, helped))
        self._last_number_at = self.seconds

    def _deal(self) -> None:
        self.puzzle = self._dealer.deal(self.phase, self._last_move, self._rng)
        self.loaded = ()
        self.correction = None
        self._dealt_at = self.seconds
        self._last_number_at = self.seconds
