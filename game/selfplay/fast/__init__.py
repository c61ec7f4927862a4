"""Advanced: the engines that play millions of games a second. Skip them on a first reading.

They add no rule, only speed. Tests hold each one to the plain rules in `game.rules`.

They teach one idea. Python is slow at each step, so make each step play many games. A NumPy array
holds one number for every game, and a single `+` or `<` works on them all. Here are three games of
1 to 7, played by halving:

>>> import numpy as np
>>> secrets = np.array([4, 2, 7])
>>> low = np.array([1, 1, 1])
>>> high = np.array([7, 7, 7])
>>> guesses = (low + high) // 2
>>> print(guesses, guesses == secrets)
[4 4 4] [ True False False]

The first game is won. An `if` cannot go a different way in each game, so `np.where` takes its
place. It chooses, game by game, between a new value and the old one:

>>> low = np.where(guesses < secrets, guesses + 1, low)
>>> high = np.where(guesses > secrets, guesses - 1, high)
>>> print(low, high)
[1 1 5] [7 3 7]
>>> guesses = (low + high) // 2
>>> print(guesses, guesses == secrets)
[4 2 6] [ True  True False]

The same few lines would play a turn of a million games. The rest is making each turn cheaper.
Read in this order:

    guess_batch.py     the same idea for the other strategies, with less to remember for each game
    escape_batch.py    the same idea for Escape
    dice.py            an array of random numbers, and `dealer.py` an array of dealt secrets
    chunks.py          shares the arrays among the processor's cores
    halving.py         the hardest: it stores each game in a few bits, and not in whole bytes
    dealt_halving.py   deals secrets to it in that form
"""
