"""The screens of Meteors for two. The rules are in `game.rules.meteors.together`.

`flight.py` and `raid.py` are the scenes. Each gives a child a copy of the parts that a player
alone has, in a smaller place: a `Cockpit` in the flight, and a `Turret` in the fight.
"""
