"""A school's random week loses no game. `python -m tools.lab` runs the same for longer."""

import pytest

from game.classroom.pupils.roster import Roster
from game.classroom.teacher.desk import Desk
from tools.lab import Lab


@pytest.mark.parametrize("seed", range(8))
def test_every_saved_game_ends_in_the_report_once_with_the_right_child(tmp_path, seed):
    lab = Lab(tmp_path, seed)
    lab.run(400)
    assert lab.check() > 10


def delete_late_games_too(self, result):
    return result.pupil_id in self.corrections.removed_pupils


def use_whichever_folder_is_chosen_by_then(self, work, then, always=lambda: None):
    self._run(self._folder.path, lambda: work(self._folder), then, always)


@pytest.mark.parametrize(
    ("owner", "method", "fault"),
    [
        (Roster, "is_deleted", delete_late_games_too),
        (Desk, "_in_class", use_whichever_folder_is_chosen_by_then),
    ],
)
def test_the_lab_notices_a_fault(tmp_path, monkeypatch, owner, method, fault):
    monkeypatch.setattr(owner, method, fault)
    with pytest.raises(AssertionError):
        for seed in range(8):
            lab = Lab(tmp_path / str(seed), seed)
            lab.run(400)
            lab.check()
