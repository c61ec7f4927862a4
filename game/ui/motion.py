"""Animation. It only ever shows what has already happened, so it can be cut short at any time."""

import math

from game.ui.viewport import Point

_WIND_DOWN_SECONDS = 0.8


class Motion:
    """A scene's clock. With `reduced`, every animation shows its end from the start."""

    def __init__(self, reduced: bool, lively_seconds: float) -> None:
        self.reduced = reduced
        self.now = 0.0
        self.drift = 0.0
        """Seconds for idle movement. They stop when nobody is there, which lets the CPU rest."""
        self.cuts = 0
        """How often `cut_short` was called. A cue is over once this is not what it began with."""
        self._lively_seconds = lively_seconds
        self._rests_at = lively_seconds

    def update(self, dt: float) -> None:
        self.now += dt
        if not self.reduced:
            self.drift += dt * clamp((self._rests_at - self.now) / _WIND_DOWN_SECONDS)

    def wake(self, seconds: float | None = None) -> None:
        """Keep the idle movement going, for the scene's usual time unless another is given."""
        self._rests_at = self.now + (seconds or self._lively_seconds)

    def cut_short(self) -> None:
        """Take every cue that has begun to its end."""
        self.cuts += 1

    def cue(self, seconds: float) -> "Cue":
        """Begin an animation that the next key or click ends."""
        return Cue(self, seconds)

    def effect(self, seconds: float) -> "Effect":
        """Begin an animation that runs its course while the player types on."""
        return Effect(self, seconds)

    def sway(self, period: float, phase: float = 0) -> float:
        """Swing idly between -1 and 1."""
        return math.sin(math.tau * (self.drift / period + phase))

    def loop(self, period: float, phase: float = 0) -> float:
        """Run idly from 0 to 1, again and again."""
        return (self.drift / period + phase) % 1

    @property
    def resting(self) -> bool:
        return self.reduced or self.now >= self._rests_at


class Cue:
    """One animation. Its `progress` goes from 0 to 1, and a scene draws from that number."""

    def __init__(self, motion: Motion, seconds: float) -> None:
        self._motion = motion
        self._seconds = seconds
        self._began = motion.now
        self._cuts = motion.cuts

    @property
    def progress(self) -> float:
        motion = self._motion
        if motion.reduced or motion.cuts != self._cuts or self._seconds == 0:
            return 1
        return clamp((motion.now - self._began) / self._seconds)

    @property
    def done(self) -> bool:
        return self.progress == 1

    def part(self, start: float, end: float) -> float:
        """Return the progress through one part of the animation, such as from 0.5 to 1."""
        return clamp((self.progress - start) / (end - start))


class Effect(Cue):
    """A cue that input does not cut short.

    With less movement its `progress` is 1 from the start, but it still lasts until it is `done`,
    so that words can be read.
    """

    @property
    def progress(self) -> float:
        if self._motion.reduced or self.done:
            return 1
        return (self._motion.now - self._began) / self._seconds

    @property
    def done(self) -> bool:
        return self._motion.now >= self._began + self._seconds


class Glide:
    """A number that moves smoothly to wherever it is sent.

    A key or a click takes it straight there, unless it `plays_on` as an `Effect` does.
    """

    def __init__(self, motion: Motion, value: float, plays_on: bool = False) -> None:
        self.target = value
        self._origin = value
        self._begin_cue = motion.effect if plays_on else motion.cue
        self._cue = self._begin_cue(0)
        self._waiting_share = 0.0

    def to(self, target: float, seconds: float, after: float = 0) -> None:
        """Wait for `after` seconds, and then take `seconds` to get to `target`."""
        self._origin = self.value
        self.target = target
        self._cue = self._begin_cue(after + seconds)
        self._waiting_share = after / (after + seconds) if after else 0

    @property
    def value(self) -> float:
        return mix(self._origin, self.target, ease(self._cue.part(self._waiting_share, 1)))


def clamp(value: float, least: float = 0, most: float = 1) -> float:
    """Keep a value within limits."""
    return min(max(value, least), most)


def mix(start: float, end: float, share: float) -> float:
    """Return the value that is a share of the way from `start` to `end`."""
    return start + (end - start) * share


def ease(progress: float) -> float:
    """Start fast and settle."""
    return 1 - (1 - progress) ** 3


def pop(progress: float) -> float:
    """Grow from 0, a little past 1, and back."""
    return 1 + 2.7 * (progress - 1) ** 3 + 1.7 * (progress - 1) ** 2


def hop(progress: float, hops: int = 1) -> float:
    """Rise from 0 to 1 and land again."""
    return abs(math.sin(progress * math.pi * hops)) if progress < 1 else 0


def wobble(progress: float) -> float:
    """Shake between -1 and 1, and die away."""
    return math.sin(progress * math.tau * 2) * (1 - progress)


def arc(start: Point, end: Point, progress: float, height: float) -> Point:
    """Fly from one point to another in a curve."""
    x = mix(start[0], end[0], progress)
    y = mix(start[1], end[1], progress)
    return x, y - height * hop(progress)
