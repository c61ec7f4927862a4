"""The pick of a pal between two waves."""

from collections.abc import Callable
from functools import partial

from game.games.meteors.scenes.gains import draw_leaver, gain_from, leaver_sprite
from game.games.meteors.scenes.late_answers import ARRIVAL_SECONDS, LateAnswers
from game.games.meteors.scenes.pal_card import CARD_SIZE, PalCard
from game.games.meteors.scenes.places import SKY
from game.learning.garden import age_of, pal_sprite
from game.rules.meteors.events import Event
from game.rules.meteors.flight import Flight
from game.rules.meteors.pals.pal import Pal
from game.stage.scene import Scene
from game.system.language import _
from game.ui.buttons import Hotspot
from game.ui.canvas import Canvas
from game.ui.layout import row
from game.ui.motion import ease

_PATIENCE_SECONDS = 4
_POINTING_SECONDS = 4.5
_CENTRE = (800, SKY.centery + 4)
_DROP = 640


class Picker:
    """The pals on offer. A click picks one, and so does its number, sent as an answer would be.

    `events` are those that ended the wave.
    """

    def __init__(
        self,
        scene: Scene,
        flight: Flight,
        events: list[Event],
        pick: Callable[[PalCard], None],
    ) -> None:
        self._scene = scene
        self._flight = flight
        self._late_answers = LateAnswers(scene.motion, events)
        self._pick = pick
        self._arrival = scene.motion.effect(ARRIVAL_SECONDS)
        self._patience = scene.motion.effect(_PATIENCE_SECONDS)
        self._cards: dict[Hotspot, PalCard] = {}
        areas = row(len(flight.offer), _CENTRE, *CARD_SIZE, gap=24)
        for number, (pal, area) in enumerate(zip(flight.offer, areas, strict=True), start=1):
            sprite = pal_sprite(pal.name, age_of(scene.state.progress, pal.name))
            card = PalCard(scene.motion, pal, sprite, number, area)
            hotspot = scene.form.add(Hotspot(area, _(pal.title), partial(pick, card)))
            hotspot.visible = False
            self._cards[hotspot] = card

    @property
    def leaver(self) -> Pal | None:
        """The pal who would have to go, if the one that is being looked at were picked."""
        chosen = self._chosen()
        return self._flight.crew.leaver_for(chosen.pal) if chosen else None

    def update(self, typed: str) -> None:
        self._late_answers.update(typed)
        for hotspot in self._cards:
            hotspot.visible = self._arrival.done

    def submit(self, number: int) -> None:
        is_meant = not self._late_answers.was_on_its_way(number)
        for card in self._cards.values():
            if card.number == number:
                if is_meant:
                    self._pick(card)
                return
        if is_meant:
            self._scene.refuse(_("Click a pal, or type its number."))
        self._late_answers.note_stray()

    def close(self) -> None:
        self._scene.form.remove(list(self._cards))

    def draw(self, canvas: Canvas) -> None:
        # The last burst is seen first, and then they rise.
        drop = _DROP * (1 - ease(self._arrival.part(0.4, 1)))
        chosen = self._chosen()
        for card in self._cards.values():
            card.draw(canvas, drop, card is chosen, gain_from(self._flight, card.pal))
            if leaver := leaver_sprite(self._flight, card.pal, self._scene.state.progress):
                draw_leaver(canvas, leaver, card.area.move(-44, drop - 34).midright)
        if chosen is None and self._patience.done:
            self._point_at_each_in_turn(canvas)

    def _point_at_each_in_turn(self, canvas: Canvas) -> None:
        """Show a child who cannot read the heading that these are to be pressed."""
        cards = list(self._cards.values())
        card = cards[int(len(cards) * self._scene.motion.loop(_POINTING_SECONDS))]
        bob = 6 * self._scene.motion.sway(0.75)
        canvas.sprite("meteors/target", (card.area.centerx, card.area.top + 14 + bob), 1.25)

    def _chosen(self) -> PalCard | None:
        """Return the card whose number is typed, or else the one that is pointed at."""
        for card in self._cards.values():
            if self._late_answers.is_typed_as_a_pick(card.number):
                return card
        for hotspot, card in self._cards.items():
            if hotspot.hovered or hotspot.focused:
                return card
        return None
