"""Tells the teacher's desk that a child is stuck, without waiting for the round to end."""

from functools import partial
from pathlib import Path

from game.classroom.storage.flare_store import Flare, send_flare, thin_out_flares
from game.classroom.storage.marked_folders import mark_of
from game.learning.results import Result
from game.learning.stuck import MISSES_WHEN_STUCK, is_stuck, misses_in
from game.system.jobs import Jobs

_SECONDS_BETWEEN_FLARES = 15


class FlareGun:
    """One player's flares. A round in which they are never stuck writes nothing.

    No flare is queued, since one that is late is of no use. One that fails is simply sent again.
    """

    def __init__(self, jobs: Jobs, class_dir: Path) -> None:
        self._jobs = jobs
        self._class_dir = class_dir
        self._is_sending = False
        self._round_id = ""
        """The last round that a flare was fired for."""
        self._fired_at = 0.0
        self._arrived: Flare | None = None

    def watch(self, so_far: Result, owner: str) -> None:
        """Look at a round under way, and send a flare if the desk lacks some news of it."""
        flare = _flare_for(so_far, owner)
        if so_far.id == self._round_id:
            has_waited = so_far.seconds - self._fired_at >= _SECONDS_BETWEEN_FLARES
            is_due = has_waited and self._is_news(flare)
        else:
            is_due = flare.is_stuck
        if is_due and not self._is_sending:  # They must not pile up behind a stalled share.
            self._is_sending = True
            self._round_id = so_far.id
            self._fired_at = so_far.seconds
            send = partial(_send, self._class_dir, flare)
            self._jobs.run(self._class_dir, send, self._note_arrival, self._note_failure)

    def _is_news(self, flare: Flare) -> bool:
        return self._arrived is None or flare._replace(sent=self._arrived.sent) != self._arrived

    def _note_arrival(self, flare: Flare) -> None:
        self._is_sending = False
        self._arrived = flare

    def _note_failure(self, _error: Exception) -> None:
        self._is_sending = False


def _flare_for(so_far: Result, owner: str) -> Flare:
    stuck = is_stuck([so_far])
    return Flare(
        child=mark_of(owner),
        round=mark_of(so_far.id),
        level=mark_of(so_far.sums),
        sent=so_far.finished,
        is_stuck=stuck,
        misses=tuple(misses_in(so_far)[-MISSES_WHEN_STUCK:]) if stuck else (),
        activity=so_far.activity,
        wrong_shots=so_far.wrong_shots if stuck else 0,
    )


def _send(class_dir: Path, flare: Flare) -> Flare:
    thin_out_flares(class_dir)
    send_flare(class_dir, flare)
    return flare
