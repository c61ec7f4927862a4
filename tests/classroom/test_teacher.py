"""The teacher's side: pupils keep their results through every edit, until they are removed."""

import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.classroom.offer import Offer
from game.classroom.pupils.names import PupilName, labels_for
from game.classroom.pupils.roster import Roster
from game.rules import GameName
from game.rules.names import is_cheat
from game.system.errors import InputError
from tests.classroom.helpers import keep_only_the_results, play, quizzes_seen, read_list, stored
from tests.classroom.teacher import Teacher

NAME_PARTS = st.sampled_from(["Sam", "sam", "Sam O.", "O", "Ok", "O'N", "ß", "Cheat", "x" * 40])


def bring_in(teacher, *lines):
    return teacher.import_pupils(read_list("\n".join(lines)).names)


def counts(teacher):
    return {pupil.full_name: teacher.count_results(pupil) for pupil in teacher.pupils()}


def test_labels_are_short_sorted_and_tell_namesakes_apart(teacher):
    bring_in(teacher, "Zoë Marchand", "Sam Okafor", "Sam O'Neill", "Émile Roy", "Cheat Sok")
    labels = [pupil.label for pupil in teacher.pupils()]
    assert labels == ["Cheat S.", "Émile", "Sam O'N.", "Sam Ok.", "Zoë"]


@given(st.lists(st.builds(PupilName, NAME_PARTS, NAME_PARTS | st.just("")), max_size=8))
def test_every_label_can_be_played_under_and_finds_its_own_pupil(names):
    roster = Roster({str(number): name for number, name in enumerate(names)})
    assert all(roster.find(pupil.label) == pupil for pupil in roster.pupils)
    assert all(len(label) <= 40 and not is_cheat(label) for label in labels_for(names))


def test_a_typed_name_is_a_pupil_only_when_it_can_be_no_one_else(home, share, teacher):
    bring_in(teacher, "Ana Sofía Núñez", "Sam Okafor", "Sam O'Neill")
    for typed in ("ana", "ANA SOFÍA", "sam ok.", "Sam O’Neill", "Sam"):
        play(home, share, typed)
    assert counts(teacher) == {"Ana Sofía Núñez": 2, "Sam O'Neill": 1, "Sam Okafor": 1}


def test_results_from_before_the_list_survive_a_namesake_and_a_rename(tmp_path, share, teacher):
    play(tmp_path / "a", share, "sam")
    bring_in(teacher, "Sam Okafor")
    play(tmp_path / "a", share, "Sam")
    bring_in(teacher, "Sam O'Neill")
    play(tmp_path / "a", share, "Sam Ok.")
    play(tmp_path / "a", share, "Sam")  # Now it could be either.
    assert counts(teacher) == {"Sam O'Neill": 0, "Sam Okafor": 3}
    teacher.rename_pupil(teacher.pupils()[1], "Samuel Okafor")
    assert quizzes_seen(tmp_path / "b", share, "Samuel") == 3
    assert quizzes_seen(tmp_path / "b", share, "Sam") == 0  # That is Sam O'Neill now.


def test_importing_again_adds_only_the_new_pupils(home, share, teacher):
    assert bring_in(teacher, "Zoë", "Samuel Okafor", "Jo Lee") == 3
    play(home, share, "Zoë")
    teacher.rename_pupil(teacher.pupils()[1], "Sam Okafor")
    assert bring_in(teacher, "MARCHAND Zoë", "Samuel Okafor", "Jo", "Al Roy") == 1
    assert counts(teacher) == {"Al Roy": 0, "Jo Lee": 0, "Sam Okafor": 0, "Zoë Marchand": 1}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("listed", "typed", "meant"),
    [
        ("Zoë Martin", "Zoe", "Zoë Martin"),
        ("Zoë Martin", "zoé martin", "Zoë Martin"),
        ("Zoe Martin", "Zoë", "Zoe Martin"),
        ("Łukasz Wrona", "Lukasz", "Łukasz Wrona"),
        ("Lætitia Roy", "Laetitia", "Lætitia Roy"),
        ("Zoë Martin;Zoe Roy", "Zoe", "Zoe Roy"),
        ("Zoë Martin;Zoe Roy", "Zoé", None),
        ("Zoë Martin;Zoé Anne Roy", "Zoe", None),
        ("Zoë Martin;Zoe Roy;Zoe Lee", "Zoe", None),
        ("ガク", "カク", None),
    ],
)
def test_accents_are_forgiven_when_one_pupil_fits(tmp_path, share, teacher, listed, typed, meant):
    bring_in(teacher, *listed.split(";"))
    play(tmp_path / "a", share, typed)
    assert [name for name, count in counts(teacher).items() if count] == [meant] * bool(meant)
    assert quizzes_seen(tmp_path / "b", share, meant or typed) == 1


def test_importing_again_forgives_accents_but_keeps_two_children_two(home, share, teacher):
    play(home, share, "Zoe")
    bring_in(teacher, "Zoë Martin", "Rene Roy", "Chloe")
    assert bring_in(teacher, "Zoe Martin", "René Roy", "Chloé Tran") == 0
    assert bring_in(teacher, "Zoe Martin", "Zoë Martin") == 1
    assert counts(teacher) == {"Chloé Tran": 0, "Rene Roy": 0, "Zoe Martin": 0, "Zoë Martin": 1}


@pytest.mark.slow
@pytest.mark.parametrize("leos", [("Leo Adams", "Leo Brown"), ("Leo", "Leo"), ("Leo Adams", "Bo")])
def test_two_classes_on_one_login_keep_their_namesakes_apart(tmp_path, home, share, teacher, leos):
    other = Teacher.of_new_folder(tmp_path / "other")
    bring_in(other, leos[0], "Al Roy")
    bring_in(teacher, leos[1], "Jo Lee")
    play(home, other.path, "Leo")
    shutil.copytree(other.path / "results", share / "results", dirs_exist_ok=True)
    assert quizzes_seen(home, share, "Leo") == 0
    assert counts(teacher)[leos[1]] == 0
    for pupil in teacher.pupils():
        teacher.remove_pupil(pupil)
    teacher.empty_the_bin()
    play(home, share, "Leo", games=0)
    assert len(stored(share)) == len(stored(home)) == 1


def test_results_follow_the_same_list_from_one_pc_to_a_class_folder(home, share, teacher):
    bring_in(Teacher(None, data_dir=home), "Leo Adams", "Jo Lee")
    play(home, None, "Leo")
    bring_in(teacher, "LEE Jo", "Adams, Leo")
    assert quizzes_seen(home, share, "Leo") == 1
    shutil.copytree(home / "results", share / "results", dirs_exist_ok=True)
    assert counts(teacher) == {"Jo Lee": 0, "Leo Adams": 1}


def test_a_lost_list_imported_again_gets_its_results_back(home, share, teacher):
    bring_in(teacher, "Leo Adams", "Jo Lee")
    play(home, share, "Leo")
    teacher.rename_pupil(teacher.pupils()[1], "Leon Adams")
    play(home, share, "Leon")
    keep_only_the_results(share)
    teacher = Teacher(share)
    bring_in(teacher, "Leo Adams", "Jo Lee")
    assert [each.pupil_id for each in stored(share)] == [teacher.pupils()[1].id] * 2
    teacher.remove_pupil(teacher.pupils()[1])
    teacher.empty_the_bin()
    assert stored(share) == []


def test_a_removed_pupil_imported_again_starts_afresh(home, share, teacher):
    bring_in(teacher, "Leo Adams")
    play(home, share, "Leo")
    teacher.remove_pupil(teacher.pupils()[0])
    assert bring_in(teacher, "Leo Adams") == 1
    assert quizzes_seen(home, share, "Leo") == 0


def test_a_deleted_pupils_results_go_and_do_not_come_back(tmp_path, share, teacher):
    first, second = tmp_path / "a", tmp_path / "b"
    play(first, share, "zoë")
    bring_in(teacher, "Zoë Marchand", "Al Roy")
    play(second, share, "Al")
    play(second, share, "Zoë")

    teacher.remove_pupil(teacher.pupils()[1])
    teacher.empty_the_bin()
    teacher.add_pupil("Zoë Marchand")

    assert [quizzes_seen(pc, share, "Zoë") for pc in (first, second)] == [0, 0]
    left = [result.player for folder in (first, second, share) for result in stored(folder)]
    assert left == ["Al", "Al"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [(" ", "empty"), ("cheat", "never kept"), ("x" * 41, "40"), ("LEE, jo", "already")],
)
def test_a_name_that_cannot_be_used_is_refused(teacher, text, cause):
    teacher.add_pupil("Jo Lee")
    with pytest.raises(InputError, match=cause):
        teacher.add_pupil(text)


def test_a_pupil_removed_elsewhere_cannot_be_renamed_back_in(teacher):
    teacher.add_pupil("Jo Lee")
    (pupil,) = teacher.pupils()
    teacher.remove_pupil(pupil)
    with pytest.raises(InputError, match="Jo Lee has been removed already"):
        teacher.rename_pupil(pupil, "Joe Lee")


def test_the_offer_is_kept(teacher):
    offer = Offer().with_level(GameName.QUIZ, "classic", False).with_game(GameName.GUESS, False)
    teacher.change_offer(lambda _: offer)
    kept = teacher.offer()
    assert [game for game in GameName if not kept.allows_game(game)] == [GameName.GUESS]
    assert [game for game in GameName if not kept.allows_level(game, "classic")] == [GameName.QUIZ]
    assert kept.with_game(GameName.GUESS, True).allows_game(GameName.GUESS)


@pytest.mark.parametrize("kind", ["pupils", "offer"])
def test_a_newer_releases_file_is_not_overwritten(share, teacher, kind):
    content = b'{"format": "number-arcade/%s", "version": 2}' % kind.encode()
    (share / f"{kind}.json").write_bytes(content)
    with pytest.raises(InputError, match="newer"):
        teacher.add_pupil("Jo") if kind == "pupils" else teacher.change_offer(lambda _: Offer())
    assert (share / f"{kind}.json").read_bytes() == content


def test_a_missing_class_folder_is_an_error_but_a_new_pc_is_not(home):
    assert Teacher(None, data_dir=home).pupils() == []
    with pytest.raises(InputError, match="cannot be opened"):
        Teacher(home).pupils()


def test_setting_up_makes_the_folder_or_names_the_cause(home):
    Teacher(home).folder.set_up()
    assert sorted(home.rglob("*")) == [home / "results", home / "versions"]
    (home / "file").touch()
    with pytest.raises(InputError, match="a file is in the folder's way"):
        Teacher(home / "file" / "class").folder.set_up()
