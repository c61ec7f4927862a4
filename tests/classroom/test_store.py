"""Result files: what is written is read back, and what is not understood is left alone."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.classroom.storage import result_store as store
from game.classroom.storage.json_files import Flaw
from game.classroom.storage.result_file import encode_record
from game.classroom.storage.result_reader import LOOSE_FILES, ResultReader
from game.classroom.storage.result_store import ResultStore
from tests.classroom.helpers import put_in, result, stored

JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=3,
)


def changed(**changes):
    return json.dumps(json.loads(encode_record(result())) | changes).encode()


def put(folder, content):
    (folder / "results").mkdir(exist_ok=True)
    (folder / "results" / "file.json").write_bytes(content)
    return folder / "results" / "file.json"


def read_loose_files(folder):
    return ResultReader(folder, cache=None).read(LOOSE_FILES)


def test_adding_twice_and_copying_by_hand_still_give_one_result(share):
    saved = result("李 Łukasz")
    for _ in range(2):
        put_in(share, saved)
    (path,) = share.glob("results/*/*")
    put(share, path.read_bytes())
    assert stored(share) == [saved]


@pytest.mark.parametrize(
    ("content", "flaw"),
    [
        (b"", Flaw.DAMAGED),
        (changed()[:-2], Flaw.DAMAGED),
        (b"\xff\xfe\x00", Flaw.DAMAGED),
        (b"[" * 100_000, Flaw.DAMAGED),
        (changed(id="../../elsewhere"), Flaw.DAMAGED),
        (changed(seconds=float("nan")), Flaw.DAMAGED),
        (changed(finished="0001-01-01T00:00+14:00"), Flaw.DAMAGED),
        (changed(finished="2020-01-01T00:00"), Flaw.DAMAGED),
        (b'{"shopping": []}', Flaw.FOREIGN),
        (changed(version=3), Flaw.NEWER),
        (changed(game="chess"), Flaw.NEWER),
        (changed(answers=[{"fact": "6^7", "given": 42, "seconds": 1}]), Flaw.NEWER),
    ],
    ids=range(12),
)
def test_a_flawed_file_is_skipped_and_never_deleted(share, content, flaw):
    path = put(share, content)
    reading = read_loose_files(share)
    assert reading.records == {}
    assert reading.skipped == {path.name: flaw}
    ResultStore(share).delete(["."], lambda _: True)
    assert path.read_bytes() == content


def test_keys_that_a_later_release_adds_are_ignored(share):
    put(share, changed(hints_used=3))
    assert len(stored(share)) == 1


@given(key=st.sampled_from(sorted(json.loads(changed()))), value=JSON_VALUES)
@pytest.mark.slow
def test_any_value_anywhere_is_either_read_or_skipped(tmp_path_factory, key, value):
    folder = tmp_path_factory.mktemp("class")
    put(folder, changed(**{key: value}))
    reading = read_loose_files(folder)
    assert len(reading.records) + len(reading.skipped) == 1


def test_a_drop_folder_that_forbids_changes_gets_a_second_copy(share, monkeypatch):
    saved, write = result(), store.write_through
    put_in(share, saved)
    (path,) = share.glob("results/*/*")
    path.write_bytes(b"{")

    def create_only(path, mode, content):
        if mode != "xb":
            raise PermissionError
        write(path, mode, content)

    monkeypatch.setattr(store, "write_through", create_only)
    put_in(share, saved)
    assert stored(share) == [saved]
    assert path.read_bytes() == b"{"
