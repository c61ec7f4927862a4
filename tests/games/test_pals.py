"""What every pal in `PALS` must do. A new one is held to this without a test of its own."""

from random import Random

import pytest

from game.games.meteors.scenes.pal_card import CARD_SIZE
from game.rules.meteors import pals
from game.rules.meteors.course import Course
from game.rules.meteors.events import PalPaid
from game.rules.meteors.pals import PALS
from game.rules.meteors.pals.pal import Pal
from game.rules.meteors.waves import WAVES
from game.system.language import ENGLISH, languages, use_language
from game.system.resources import resource
from game.ui.sprites import Sprites
from tests.games import contracts
from tests.rules.test_meteors import new_flight, play_on
from tests.scenes.helpers import sprites_in
from tests.scenes.test_layout import faults
from tools.tour.meteors import fly_to_a_pick, pick

_AGES = ("", "-baby", "-crowned", "-caged", "-craft")

each_pal = pytest.mark.parametrize("pal", PALS, ids=lambda pal: pal.name)


@pytest.fixture
def any_language():
    yield
    use_language(ENGLISH)


def test_every_pal_that_has_a_module_is_in_the_list():
    missing = contracts.records_written_in(pals, Pal) - set(PALS)
    assert [pal.name for pal in missing] == [], "put it in PALS"


def test_the_words_of_every_pal_can_be_translated():
    said = {words for pal in PALS for words in (pal.title, pal.says)}
    assert said - contracts.messages_in_the_catalogues() == set(), contracts.HOW_TO_CATALOGUE


@each_pal
def test_its_name_is_its_own(pal):
    assert [each.name for each in PALS].count(pal.name) == 1


@each_pal
def test_its_art_is_there(pal):
    sprites = [f"pals/{pal.name}{age}" for age in _AGES]
    sprites.append(pal.picture.sprite)
    assert [sprite for sprite in sprites if not contracts.has_art(sprite)] == []


@each_pal
def test_its_picture_fits_its_card_and_shows_what_pays(pal):
    width, height = Sprites(resource("assets", "art")).size(pal.picture.sprite)
    labels = pal.picture.labels
    assert width < CARD_SIZE[0]
    assert all(abs(label.x) < width / 2 and abs(label.y) < height / 2 for label in labels)
    assert any(label.pays for label in labels)


@each_pal
def test_its_rival_is_a_pal_and_feels_the_same(pal):
    rivals = [other.name for other in PALS if other.rival == pal.name]
    assert rivals == ([pal.rival] if pal.rival else [])


@each_pal
def test_it_pays_in_a_flight_and_its_gauge_always_has_art(pal):
    flight = new_flight(pals=(pal,))
    events = []
    while not flight.over:
        if flight.offer:
            events += play_on(flight)
        # It takes whichever sum the pal would pay most for.
        best = max(
            flight.meteors,
            key=lambda meteor: flight.crew.bonuses(flight.shot_at(meteor)).get(pal, 0),
        )
        events += flight.fire(best.question.answer)
        gauges = map(flight.gauge_of, flight.crew.powers)
        assert all(contracts.has_art(gauge.picture.sprite) for gauge in gauges)
    assert any(isinstance(event, PalPaid) for event in events)


@pytest.mark.slow
@each_pal
def test_in_the_window_its_card_fits_and_it_flies_along(player, monkeypatch, any_language, pal):
    course = Course(1, WAVES, (pal,))
    monkeypatch.setattr("game.games.meteors.begin.plan_course", lambda *_, **__: course)
    monkeypatch.setattr("game.rules.meteors.crew.Crew.offer", lambda _crew: (pal,))
    player.type("4")
    player.enter("Jo")
    fly_to_a_pick(player, seconds=0)
    player.wait(1.5)
    for language in languages():
        use_language(language)
        assert list(faults(player)) == []
    pick(player)
    player.wait(1)
    assert f"pals/{pal.name}-craft" in sprites_in(player, monkeypatch)
    assert list(faults(player)) == []


def test_no_two_pals_share_a_picture_on_their_cards_or_their_gauges():
    gauges = [pal.power([3, 4], Random(1)).gauge() for pal in PALS]
    assert len({pal.picture.sprite for pal in PALS}) == len(PALS)
    assert len({gauge.picture.sprite for gauge in gauges}) == len(PALS)
