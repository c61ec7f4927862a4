"""Meteors: burst the sums before they reach the rocket.

This package shows how a game in real time can have rules with no clock and no screen. The rules
are told how much time has passed, and they answer with events: small records of what happened.

Start with `events.py`, and then read `flight.py`, which makes the moves. It hands each job on:

`course.py`, `waves.py`, `goal.py`   what comes when, and when a wave is over
`sky.py`, `pace.py`, `clock.py`      how long each meteor is given, and when it stands still
`launcher.py`, `dealer.py`           which enemy comes next, and which sum it carries
`umpire.py`, `logbook.py`            which sum a wrong number was meant for, and what is kept
`crew.py`, `shields.py`              the pals aboard, and the rocket's shields
`scoreboard.py`                      the points, and the streak that multiplies them

`enemies/` and `pals/` have one module for each. `run.py` joins the flight to the Baron's fight.
"""
