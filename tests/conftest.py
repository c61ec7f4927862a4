"""Settings and fixtures that every test shares."""

import pytest
from hypothesis import settings

from game.wording.language import ENGLISH, use_language
from tools.player import Player, open_hidden_display

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    """Keep tests, and the programs that they start, in English and out of the real data folder."""
    home = tmp_path_factory.mktemp("home")
    for variable in ("HOME", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(variable, str(home))
    monkeypatch.setenv("LANGUAGE", ENGLISH)
    yield
    use_language(ENGLISH)


@pytest.fixture(scope="session")
def display():
    window = open_hidden_display()
    yield
    window.destroy()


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
