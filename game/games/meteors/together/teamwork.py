"""What passes between the two halves of the sky: the chain, and a thrown lifebuoy."""

import math
from collections.abc import Sequence
from itertools import pairwise

from game.games.meteors.scenes.bangs import Points
from game.games.meteors.together.cockpit import Cockpit
from game.games.meteors.together.locks import draw_padlock
from game.rules.meteors.together.chain import Chain
from game.rules.meteors.together.events import ChainBroke, Chained, Report, Rescued
from game.rules.meteors.together.squadron import Squadron
from game.rules.sides import Side
from game.stage.space import Bolt, Effects
from game.ui.canvas import Canvas, Particle
from game.ui.motion import Motion, clamp, ease, hop, mix
from game.ui.viewport import Point

_LINK_LENGTH = 32
_PADLOCK_OFFSET = -88, -48
_STRAPS = (((-92, -26), (104, 92)), ((104, -36), (-104, 92)))
"""The ends of the two lengths that are wrapped round a rock. They cross behind its sum."""
_SLACK = -60
_SAG = 20


class Teamwork:
    """The chain joins two padlocked rocks. A child who has burst theirs holds that end of it."""

    def __init__(self, motion: Motion, squadron: Squadron, cockpits: Sequence[Cockpit]) -> None:
        self._motion = motion
        self._squadron = squadron
        self._cockpits = cockpits
        self._links: list[Particle] = []
        self._locking = motion.effect(0)
        self._passing = Effects()
        self._debris = Effects()

    def react(self, report: Report) -> None:
        side = report.side
        match report.event:
            case Chained():
                self._locking = self._motion.effect(0.5)
            case ChainBroke(points):
                self._debris.add(Snap(self._motion, self._links))
                x, y = self._cockpits[side].rocket.nose
                self._passing.add(Points(self._motion, points, (x + 150, y - 70)))
            case Rescued(meteor):
                rescuer = self._cockpits[side.other].rocket.nose
                self._passing.add(Lifebuoy(self._motion, rescuer, self._cockpits[side].rocket.nose))
                target = self._cockpits[side].sky.centre_of(meteor)
                self._passing.add(Bolt(self._motion, rescuer, target))

    def update(self) -> None:
        if chain := self._squadron.chain:
            start, end = (self._end(chain, side) for side in Side)
            self._links = _links_between(start, end, slack=1)

    def draw_behind(self, canvas: Canvas) -> None:
        self._debris.draw(canvas)

    def draw_chain(self, canvas: Canvas) -> None:
        if chain := self._squadron.chain:
            thrown = round(len(self._links) * ease(self._locking.progress))
            canvas.particles("together/link", self._links[:thrown])
            for side in filter(chain.waits_for, Side):
                x, y = self._cockpits[side].sky.centre_of(chain.rocks[side])
                straps = [link for start, end in _STRAPS for link in _links_between(start, end)]
                moved = [Particle(x + link.x, y + link.y, link.angle) for link in straps]
                canvas.particles("together/link", moved)

    def draw_in_front(self, canvas: Canvas) -> None:
        if chain := self._squadron.chain:
            for side in Side:
                x, y = self._end(chain, side)
                if chain.waits_for(side):
                    draw_padlock(canvas, side, (x, y - 24 * hop(self._locking.progress)))
                else:
                    canvas.icon("icons/tick", (x, y), 48)
        self._passing.draw(canvas)

    def _end(self, chain: Chain, side: Side) -> Point:
        cockpit = self._cockpits[side]
        if not chain.waits_for(side):
            return cockpit.rocket.nose
        x, y = cockpit.sky.centre_of(chain.rocks[side])
        across, down = _PADLOCK_OFFSET
        return x + across, y + down


class Snap:
    """The links of a broken chain, which fly apart and fall."""

    def __init__(self, motion: Motion, links: Sequence[Particle]) -> None:
        self.effect = motion.effect(0.9)
        self._links = links

    def draw(self, canvas: Canvas) -> None:
        age = self.effect.progress
        flying = []
        for index, (x, y, angle) in enumerate(self._links):
            direction = 2.4 * index  # This angle never comes round to the same place.
            reach = 150 * ease(age)
            down = reach * math.sin(direction) + 200 * age**2
            flying.append(Particle(x + reach * math.cos(direction), y + down, angle + 300 * age))
        canvas.particles("together/link", flying, opacity=clamp(3 * (1 - age)))


class Lifebuoy:
    """It is thrown from one rocket to the other, and stays there for a moment."""

    def __init__(self, motion: Motion, start: Point, end: Point) -> None:
        self.effect = motion.effect(1.8)
        self._start = start
        self._end = end

    def draw(self, canvas: Canvas) -> None:
        flown = self.effect.part(0, 0.25)
        x = mix(self._start[0], self._end[0], flown) + 110 * hop(flown)
        canvas.sprite("together/lifebuoy", (x, mix(self._start[1], self._end[1], flown)))


def _links_between(start: Point, end: Point, slack: float = 0) -> list[Particle]:
    """Lay links in a line. With `slack` it swings out to the left and sags."""
    count = max(math.ceil(math.dist(start, end) / _LINK_LENGTH), 2)
    joints = []
    for joint in range(count + 1):
        share = joint / count
        x = mix(start[0], end[0], share) + slack * _SLACK * hop(share)
        joints.append((x, mix(start[1], end[1], share) + slack * _SAG * hop(share)))
    return [
        Particle(
            (x + next_x) / 2, (y + next_y) / 2, math.degrees(math.atan2(y - next_y, next_x - x))
        )
        for (x, y), (next_x, next_y) in pairwise(joints)
    ]
