"""Plays a whole array of Guess games at once, guess by guess.

This is the only second copy of a rule, and a test holds it equal to `GuessGame`.

Each game measures its numbers from its own secret: a guess of -3 is three too low, and 0 is a
hit. It remembers only its nearest miss on each side, `under` and `over`. The arrays are
unsigned, so negative numbers wrap round to the top (in a byte, -3 is 253), and a reply needs
no `if`:

- `maximum(under, guess)` takes the guess only if it was too low;
- `minimum(over, guess)` takes it only if it was too high, or a hit.

So `over` is 0 in just the games that are won, and stays 0 whatever they guess afterwards.
"""

import numpy as np

from game.rules.guess import GuessSettings
from game.selfplay.dice import Dice, Numbers
from game.selfplay.strategies import StrategyName, longest_game
from game.selfplay.tally import Tally

_DROP_BELOW = 0.5
"""Dropping won games costs more than a turn, so it waits until this share is still playing."""


def number_type(settings: GuessSettings) -> np.dtype[np.unsignedinteger]:
    """Return the narrowest type for `-size` to `size`. Half the width is twice the speed."""
    return np.min_scalar_type(2 * settings.size)


def play_batch(settings: GuessSettings, name: StrategyName, secrets: Numbers, dice: Dice) -> Tally:
    """Play a game for each secret, which is given as its distance from the range's minimum."""
    # Play starts as if the numbers just outside the range had been tried.
    under, over = ~secrets, settings.size - secrets
    guesses = np.empty_like(secrets)
    histogram: dict[int, int] = {}
    guesses_made, playing = 0, len(secrets)

    for turn in range(1, longest_game(settings) + 1):
        _choose(name, under, over, dice, out=guesses)
        np.maximum(under, guesses, out=under)
        np.minimum(over, guesses, out=over)

        guesses_made += playing
        if hits := playing - int(np.count_nonzero(over)):
            histogram[turn] = hits
            playing -= hits
        if not playing:
            break
        # Halving's games all end within a turn or two of each other, so dropping cannot pay.
        if playing < _DROP_BELOW * len(over) and name is not StrategyName.HALVING:
            kept = np.flatnonzero(over != 0)
            under, over, guesses = under.take(kept), over.take(kept), guesses[:playing]

    return Tally(len(secrets), guesses_made, histogram)


def _choose(name: StrategyName, under: Numbers, over: Numbers, dice: Dice, out: Numbers) -> None:
    """Put each game's next guess in `out`. None depends on where the secret, 0, lies."""
    match name:
        case StrategyName.HALVING:
            sums = np.add(under, over, out=out).view(f"i{out.itemsize}")
            sums >>= 1  # Signed, so that it rounds down as `// 2` does.
        case StrategyName.RANDOM:
            np.subtract(over, under, out=out)
            out -= 1
            dice.roll_each(out)
            out += under
            out += 1
        case StrategyName.COUNTING:
            np.add(under, 1, out=out)
