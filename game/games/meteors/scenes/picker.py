"""The pick of a pal between two waves."""

from collections.abc import Callable, Collection
from functools import partial

from game.games.meteors.scenes.gains import gain_from
from game.games.meteors.scenes.pal_card import CARD_SIZE, PalCard
from game.games.meteors.scenes.places import SKY
from game.learning.garden import age_of, pal_sprite
from game.rules.meteors.flight import Flight
from game.rules.meteors.pals.pal import Pal
from game.stage.scene import Scene
from game.ui.buttons import Hotspot
from game.ui.canvas import Canvas
from game.ui.layout import row
from game.ui.motion import ease
from game.wording.language import _

ARRIVAL_SECONDS = 1.0
"""The pals take this long to float up. Whatever is begun before then was meant for a sum."""

_LATE_ANSWER_SECONDS = 3
_AFTER_A_STRAY_SECONDS = 2
_PATIENCE_SECONDS = 4
_POINTING_SECONDS = 4.5
_CENTRE = (800, SKY.centery + 4)
_DROP = 640


class Picker:
    """The pals on offer. A click picks one, and so does its number, sent as an answer would be.

    `late_answers` are those of the sums that were just in the sky. For a little longer, they too
    are taken as answers that were on their way, and pick nothing. A number that is no pal's shows
    that the player is still answering sums, so the wait begins again.
    """

    def __init__(
        self,
        scene: Scene,
        flight: Flight,
        late_answers: Collection[int],
        pick: Callable[[PalCard], None],
    ) -> None:
        self._scene = scene
        self._flight = flight
        self._late_answers = late_answers
        self._pick = pick
        self._arrival = scene.motion.effect(ARRIVAL_SECONDS)
        self._patience = scene.motion.effect(_PATIENCE_SECONDS)
        self._waiting_since = scene.motion.now
        self._shortest_wait = ARRIVAL_SECONDS
        self._typed = ""
        self._typing_began_after = 0.0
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
        if typed and not self._typed:
            self._typing_began_after = self._scene.motion.now - self._waiting_since
        self._typed = typed
        for hotspot in self._cards:
            hotspot.visible = self._arrival.done

    def submit(self, number: int) -> None:
        is_meant = not self._was_on_its_way(number)
        for card in self._cards.values():
            if card.number == number:
                if is_meant:
                    self._pick(card)
                return
        if is_meant:
            self._scene.refuse(_("Click a pal, or type its number."))
        self._waiting_since = self._scene.motion.now
        self._shortest_wait = _AFTER_A_STRAY_SECONDS

    def close(self) -> None:
        self._scene.form.remove(list(self._cards))

    def draw(self, canvas: Canvas) -> None:
        # The last burst is seen first, and then they rise.
        drop = _DROP * (1 - ease(self._arrival.part(0.4, 1)))
        chosen = self._chosen()
        for card in self._cards.values():
            card.draw(canvas, drop, card is chosen, gain_from(self._flight, card.pal))
        if chosen is None and self._patience.done:
            self._point_at_each_in_turn(canvas)

    def _point_at_each_in_turn(self, canvas: Canvas) -> None:
        """Show a child who cannot read the heading that these are to be pressed."""
        cards = list(self._cards.values())
        card = cards[int(len(cards) * self._scene.motion.loop(_POINTING_SECONDS))]
        bob = 6 * self._scene.motion.sway(0.75)
        canvas.sprite("meteors/target", (card.area.centerx, card.area.top + 14 + bob), 1.25)

    def _was_on_its_way(self, number: int) -> bool:
        wait = _LATE_ANSWER_SECONDS if number in self._late_answers else self._shortest_wait
        return self._typing_began_after < wait

    def _chosen(self) -> PalCard | None:
        """Return the card whose number is typed, or else the one that is pointed at."""
        for card in self._cards.values():
            if self._typed == str(card.number) and not self._was_on_its_way(card.number):
                return card
        for hotspot, card in self._cards.items():
            if hotspot.hovered or hotspot.focused:
                return card
        return None
