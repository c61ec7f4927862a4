"""One of the three rooms: walk to a chest and open it, before the tries run out."""

from game.games.escape import words
from game.games.escape.begin import EscapePlay
from game.games.escape.scenes.castle import SCENERY, CastleScene
from game.games.escape.scenes.chests import Chests
from game.games.escape.scenes.clues import draw_clues
from game.games.escape.scenes.result import EscapeResultScene
from game.games.escape.scenes.walker import Walker
from game.rules.escape import Pick, Room
from game.stage.answer_bar import BAR, AnswerBar, draw_bar
from game.stage.scene import Pop, Replace
from game.state import State
from game.system.language import _
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.confetti import Confetti
from game.ui.inputs import Input
from game.ui.layout import FILL, around, columns, inset, row, rows
from game.ui.motion import arc, ease, mix, pop
from game.ui.theme import CREAM, LABEL, MINT, PLUM, SUN

_NEWS, _CLUES, _BELOW = rows(SCENERY, 88, 84, FILL, gap=14)
_STORY, _TRIES = columns(_NEWS, FILL, 226, gap=14)
_SECRET = columns(rows(_BELOW, 44, FILL)[0], FILL, 300)[1]
_DOORWAY_X = 90
_SMALL_FOX = 0.55  # Behind several rows of chests, it must still fit under the clues.

_POSES = {
    Pick.MISS: "think",
    Pick.ROOM_LOST: "shrug",
    Pick.PRIZE: "cheer",
    Pick.FOUND_AGAIN: "cheer",
}


class RoomScene(CastleScene):
    """One visit to a room. Trying it again is a new scene."""

    def __init__(self, state: State, play: EscapePlay, room: Room) -> None:
        super().__init__(state, play)
        self._room = room
        self.backdrop = f"room-{room.door}"
        self._place = self.story.rooms[room.door - 1]
        self._line = words.tell(self._place.story, play.player)
        if self.game.has_won_room(room.door):
            self._line = words.already_won()
        self._outcome: Pick | None = None
        self._opened: int | None = None
        self._opening = self.motion.effect(0)
        self._heartbreak = self.motion.effect(0)
        self._confetti: Confetti | None = None
        self._bar = AnswerBar(self, _("Open"), self._open)
        self._chests = Chests(self.form, room, self._go_and_open)
        stops = {number: area.centerx for number, area in self._chests.areas.items()}
        first = self._chests.areas[room.settings.minimum]
        # The fox walks behind the chests, so that it hides no number.
        start = min(_DOORWAY_X, first.centerx - 20), first.centery - 24
        size = _SMALL_FOX if self._chests.are_in_rows else 1
        self._fox = Walker(self, self._bar.field, stops, start, size)
        self.add_back_button()

    def handle(self, event: Input) -> None:
        if self._finished or not self._fox.handle(event):
            super().handle(event)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._fox.update()

    def back(self) -> None:
        """Leaving a room loses nothing, so there is no need to ask."""
        if self.game.over:
            self.go(Replace(EscapeResultScene(self.state, self.play)))
        else:
            self.game.leave_room()
            self.go(Pop())

    @property
    def _finished(self) -> bool:
        return self._room.over or self.game.over

    def _again(self) -> None:
        self.game.enter(self._room.door)
        if room := self.game.room:
            self.go(Replace(RoomScene(self.state, self.play, room)))

    def _go_and_open(self, number: int) -> None:
        if not self._finished:
            self._fox.go_and_open(number)

    def _open(self, number: int) -> None:
        outcome = self.game.pick(number)
        sentence = words.picked(self.game, self._room, outcome, number, self.play.player)
        if outcome is Pick.OUT_OF_RANGE:
            self.refuse(sentence)
            return
        self._outcome = outcome
        self._opened = number
        self._line = sentence
        self.refusal = ""
        self._fox.arrive(number)
        self._fox.react(_POSES[outcome])
        self._opening = self.motion.effect(1.4 if self._room.found else 0.9)
        if self.game.costs_a_life(outcome):
            self._heartbreak = self.motion.effect(1.3)
        if self._room.found:
            spot = self._chests.areas[number].midtop
            self._confetti = Confetti(self.motion, self.state.decoration, spot, 300, 1.5)
        if self._finished:
            self._offer_next_step()

    def _offer_next_step(self) -> None:
        """Put buttons in the answer bar's place. The likeliest one is green, and has the focus."""
        found = self._room.found
        if self.game.over:
            steps = [(_("Next"), self.back)]
        else:
            again = _("Play again") if found else _("Try again")
            steps = [(_("To the hall"), self.back), (again, self._again)]
        buttons = [
            self.form.add(Button(area, *step))
            for area, step in zip(row(len(steps), BAR.center, 280, 72, 26), steps, strict=True)
        ]
        likeliest = buttons[0 if found else -1]
        likeliest.colour = MINT
        self._bar.show(False)
        self.form.focus(likeliest)
        self.protect_result()

    def draw(self, canvas: Canvas) -> None:
        room = self._room
        self._fox.draw(canvas)
        chosen = None if self._finished else self._fox.stop
        self._chests.draw(canvas, chosen, self._opened, self._opening)
        urgent = self._outcome is not None or self.game.has_won_room(room.door)
        self.draw_story(canvas, _STORY, self._line, urgent)
        self._draw_tries(canvas)
        draw_clues(canvas, _CLUES, room, self._opening)
        flying = room.settings.prize if self._prize_is_flying else None
        self.draw_status(canvas, self._place.title, self._heartbreak, flying)
        if not self._finished:
            self.draw_secret(canvas, words.cheat_number(room), _SECRET)
        draw_bar(canvas)

    @property
    def _prize_is_flying(self) -> bool:
        return self._outcome is Pick.PRIZE and self._opening.progress < 1

    def _draw_tries(self, canvas: Canvas) -> None:
        room = self._room
        label, lights = rows(inset(_TRIES, 16, 8), FILL, 30)
        canvas.pill(_TRIES)
        canvas.text(words.tries_left(room), label, LABEL.coloured(CREAM))
        side = min(26, lights.width / room.settings.tries - 4)
        for index, place in enumerate(row(room.settings.tries, lights.center, side, side, 4)):
            if index < words.unused_tries(room):
                canvas.box(place, SUN, radius=side / 2)
            else:
                canvas.box(around(place.center, 10, 10), PLUM, radius=5)

    def draw_on_top(self, canvas: Canvas) -> None:
        if self._confetti:
            self._confetti.draw(canvas)
        if self._prize_is_flying:
            prize = self._room.settings.prize
            x, y = self._chests.areas[self._room.secret].midtop
            rise = self._opening.part(0, 0.3)
            flight = self._opening.part(0.6, 1)
            above_the_chest = x, mix(y, _CLUES.centery, ease(rise))
            spot = arc(above_the_chest, self.item_slot(prize).center, flight, 60)
            canvas.sprite(f"items/{prize}", spot, 1.2, zoom=pop(rise) * mix(1, 0.4, flight))
