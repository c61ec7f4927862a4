"""A school's random week loses no game. `python -m tools.lab` runs the same for longer."""

from contextlib import nullcontext

import pytest

from game.classroom.pupils.roster import Roster
from game.classroom.storage import folder_reader
from game.classroom.storage.json_files import Flaw
from game.classroom.sync.session import Session
from game.classroom.teacher.changes.draft import Draft
from game.classroom.teacher.class_folder import ClassFolder
from tools.lab import mishaps
from tools.lab.week import Week

pytestmark = pytest.mark.slow

STEPS = 500


@pytest.mark.parametrize("seed", [0, 1, 2, 115])  # In 115, a PC sees only one of two Zoës.
def test_every_saved_game_ends_in_the_report_once_with_the_right_child(tmp_path, seed):
    tally = Week(tmp_path, seed).run(STEPS)
    assert tally["saved games, each in its report once"] > 10
    assert tally["games for two"] > 5


# Each of these takes out one safeguard.


def fall_back_on_the_first_class(monkeypatch):
    def current_class(draft, shown):
        return draft.school.by_id(shown.id) or draft.school.classes[0]

    monkeypatch.setattr(Draft, "current_class", current_class)


def let_a_new_name_outrank_a_join(monkeypatch):
    def with_join(roster, join, now):
        return roster.with_corrections(roster.corrections.with_join(join))

    monkeypatch.setattr(Roster, "with_join", with_join)
    monkeypatch.setattr(Roster, "_is_joined", lambda roster, tag: False)


def take_a_lost_share_for_a_new_folder(monkeypatch):
    real_look = ClassFolder._look

    def look(folder):
        folder._files_seen.clear()
        return real_look(folder)

    monkeypatch.setattr(ClassFolder, "_has_been_set_up", lambda folder: False)
    monkeypatch.setattr(ClassFolder, "_look", look)


def take_not_found_for_an_empty_file(monkeypatch):
    real_look = ClassFolder._look

    def look(folder):
        found = real_look(folder)
        found.flaws = {name: flaw for name, flaw in found.flaws.items() if flaw is not Flaw.MISSING}
        return found

    monkeypatch.setattr(ClassFolder, "_look", look)
    monkeypatch.setattr(folder_reader, "_stamp_of", lambda path: None)
    # Only a few operations in a change can do the harm, so every mishap is of this one kind.
    monkeypatch.setattr(Week, "_make_a_conflict", Week._seem_missing)
    monkeypatch.setattr(Week, "_drop", lambda week, link: None)
    monkeypatch.setattr("tools.lab.week._CHANCE_OF_A_MISHAP", 1)


def let_two_desks_write_at_once(monkeypatch):
    monkeypatch.setattr(mishaps.Tripwire, "_locked", lambda tripwire, path: nullcontext())
    monkeypatch.setattr("tools.lab.week._CHANCE_OF_A_MISHAP", 1)


def sign_both_parts_with_the_first_name(monkeypatch):
    real_signature = Session._signature
    monkeypatch.setattr(
        Session, "_signature", lambda session, side, *rest: real_signature(session, 0, *rest)
    )


def drop_the_settings_of_pupils_in_the_bin(monkeypatch):
    def forget_deleted_pupils(draft):
        draft.arrangements = draft.arrangements.without(draft.bin.by_pupil)

    monkeypatch.setattr(Draft, "forget_deleted_pupils", forget_deleted_pupils)


@pytest.mark.parametrize(
    ("take_out", "complaint"),
    [
        (fall_back_on_the_first_class, "nobody"),
        (let_a_new_name_outrank_a_join, "has gone to"),
        (sign_both_parts_with_the_first_name, "has gone to"),
        (take_a_lost_share_for_a_new_folder, "a false class folder"),
        (take_not_found_for_an_empty_file, "has vanished|nobody|has gone to"),
        (drop_the_settings_of_pupils_in_the_bin, "nobody changed the settings"),
        (let_two_desks_write_at_once, "has vanished|nobody"),
    ],
)
def test_the_lab_notices_a_missing_safeguard(tmp_path, monkeypatch, take_out, complaint):
    take_out(monkeypatch)
    with pytest.raises(AssertionError, match=complaint):
        for seed in range(100):  # Most faults show in the first week, and all within a few.
            Week(tmp_path / str(seed), seed).run(STEPS)
