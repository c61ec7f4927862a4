"""Settings and fixtures that every test shares."""

import gc
import tempfile
from functools import lru_cache

import pytest
from hypothesis import settings

from game.levels import Shelf
from game.system.language import ENGLISH, limit_languages, use_language
from game.system.resources import resource
from game.system.signs import Signs, use_signs
from game.ui.art import rasterise
from tools.player import Player, open_hidden_display

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def homes(tmp_path_factory):
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def private_home(homes, monkeypatch):
    """Keep tests, and the programs that they start, in English and out of the real data folder."""
    home = tempfile.mkdtemp(dir=homes)
    for variable in ("HOME", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(variable, home)
    monkeypatch.setenv("LANGUAGE", ENGLISH)
    yield
    use_language(ENGLISH)
    limit_languages(to=None)
    use_signs(Signs())


@pytest.fixture(scope="session")
def display():
    window = open_hidden_display()
    yield
    window.destroy()


_LEVELS = resource("levels")
_load = Shelf.load
_load_once = lru_cache(None)(_load)
_rasterise_once = lru_cache(1000)(rasterise)


@pytest.fixture(autouse=True)
def shared_work(monkeypatch):
    """Let tests share the game's own levels and art, which take far longer than most tests do."""

    def load(shelf, path):
        return _load_once(shelf, path) if path.parent.parent == _LEVELS else _load(shelf, path)

    monkeypatch.setattr(Shelf, "load", load)
    monkeypatch.setattr("game.ui.sprites.rasterise", _rasterise_once)
    monkeypatch.setattr("game.ui.backdrops.rasterise", _rasterise_once)


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """Forcing each file onto the disk guards against a power cut, which no test has."""
    monkeypatch.setattr("os.fsync", lambda descriptor: None)


@pytest.fixture
def new_player(display, tmp_path):
    """Start the arcade. The window is small, as that is quicker to draw."""
    players = []

    def start(**options):
        players.append(Player(**{"data_dir": tmp_path / "data", "size": (640, 360), **options}))
        return players[-1]

    yield start
    for player in players:
        player.close()


@pytest.fixture
def player(new_player):
    return new_player()


def pytest_collection_finish():
    """Spare the garbage collector from going through every module and test again and again."""
    gc.freeze()
