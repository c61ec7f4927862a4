"""Meteors: burst the sums before they reach the rocket.

This package shows how a game in real time can have rules with no clock and no screen. The rules
are told how much time has passed, and they answer with events: small records of what happened.

Start with `events.py`, and then read `flight.py`, which is the game. `waves.py` says what comes
when, and `enemies/` has one module for each thing that can fly at the rocket. `dealer.py` chooses
the sums, `pace.py` their speed, and `umpire.py` the sum that a wrong number was meant for.
"""
