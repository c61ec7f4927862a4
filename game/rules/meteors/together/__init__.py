"""Meteors for two: each child has their own sums and pace, and they share the rest.

This package shows how to build on rules without copying them. Each child flies a `Flight` and
fights a `Battle`, as they would alone. The classes here change only what is shared.

Start with `squadron.py`, which makes the moves of the flight.

`wing.py`                one child's half of the sky
`shields.py`             the shields that both use
`chain.py`, `rescue.py`  the pair of rocks that ends a wave, and the streak that saves a friend
`jam.py`, `patience.py`  what wild shots cost, and how long a child may do no sums
`raid.py`                the fight against the Baron
`run.py`                 the flight and the fight, as one game
"""
