"""One of the three rooms: find the number before the tries run out."""

from pygame import FRect

from game.games.escape import words
from game.games.escape.begin import EscapePlay
from game.games.escape.scenes.castle import FIELD, GO_BUTTON, STORY_PANEL, CastleScene
from game.games.escape.scenes.chests import Chests
from game.games.escape.scenes.ending import EndingScene
from game.rules.escape import Pick, Room
from game.rules.guess import Reply
from game.stage.parts import NumberField, draw_fox
from game.stage.scene import Pop, Replace
from game.state import State
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.confetti import Confetti
from game.ui.layout import around
from game.ui.motion import arc, ease, mix, pop
from game.ui.theme import CREAM, MINT, PLUM, SUN, Align, display
from game.wording import common
from game.wording.language import _

_POSES = {
    None: "idle",
    Pick.MISS: "think",
    Pick.ROOM_LOST: "shrug",
    Pick.PRIZE: "cheer",
    Pick.FOUND_AGAIN: "cheer",
}


class RoomScene(CastleScene):
    def __init__(self, state: State, play: EscapePlay, room: Room) -> None:
        super().__init__(state, play)
        self._room = room
        self.backdrop = f"room-{room.door}"
        self._place = self.story.rooms[room.door - 1]
        self._line = words.tell(self._place.story, state.player)
        if self.game.has_won_room(room.door):
            self._line = words.already_won()
        self._outcome: Pick | None = None
        self._last_pick: int | None = None
        self._cue = self._heartbreak = self.motion.cue(0)
        self._confetti: Confetti | None = None
        self._field = self.form.add(NumberField(FIELD, self._submit, self.refuse))
        self._go = self.form.add(Button(GO_BUTTON, _("Open"), self._submit, MINT))
        self._chests = Chests(self.form, room, self._pick)
        self.add_back_button()

    def back(self) -> None:
        """Leaving a room loses nothing, so there is no need to ask."""
        if self.game.over:
            self.go(Replace(EndingScene(self.state, self.play)))
        else:
            self.game.leave_room()
            self.go(Pop())

    def _again(self) -> None:
        self.game.enter(self._room.door)
        if room := self.game.room:
            self.go(Replace(RoomScene(self.state, self.play, room)))

    def _submit(self) -> None:
        self.form.focus(self._field)
        if (number := self._field.take()) is not None:
            self._pick(number)

    def _pick(self, number: int) -> None:
        if self._finished:
            return
        lives = self.game.lives
        outcome = self.game.pick(number)
        sentence = words.picked(outcome, number, self._room, self.state.player)
        if outcome is Pick.OUT_OF_RANGE:
            self.refuse(sentence)
            return
        self._outcome, self._last_pick, self._line, self.refusal = outcome, number, sentence, ""
        self._cue = self.motion.cue(1.3 if self._room.found else 0.7)
        if self.game.lives < lives:
            self._heartbreak = self.motion.cue(1.1)
        if self._room.found:
            spot = self._chests.prize_spot()
            self._confetti = Confetti(self.motion, self.state.decoration, spot, 300, 1.5)
        if self._finished:
            self._offer_next_step()

    @property
    def _finished(self) -> bool:
        return self._room.over or self.game.over

    def _offer_next_step(self) -> None:
        first, second = FRect(740, 600, 236, 76), FRect(992, 600, 236, 76)
        if self.game.over:
            buttons = [Button(second, _("Next"), self.back, MINT)]
        else:
            found = self._room.found
            again = _("Play again") if found else _("Try again")
            buttons = [
                Button(first, _("To the hall"), self.back, MINT if found else CREAM),
                Button(second, again, self._again, CREAM if found else MINT),
            ]
        for button in buttons:
            self.form.add(button)
        self.form.remove([self._field, self._go])
        self.form.focus(buttons[0 if self._room.found else -1])

    def draw(self, canvas: Canvas) -> None:
        room = self._room
        self._chests.draw(canvas, self._last_pick, self._cue)
        draw_fox(canvas, self.motion, (140, 530), _POSES[self._outcome], self._cue)
        flying = room.settings.prize if self._outcome is Pick.PRIZE and not self._cue.done else None
        self.draw_status(canvas, self._place.title, self._heartbreak, flying)
        if self._finished:
            canvas.panel(STORY_PANEL)
            canvas.text(self._line, FRect(56, 586, 660, 104), display(36, align=Align.LEFT))
            return
        urgent = self._outcome is not None or self.game.has_won_room(room.door)
        self.draw_story(canvas, self._line, common.pick_between(room.low, room.high), urgent)
        self.draw_secret(canvas, words.cheat_number(room), (1080, 134))
        self._draw_tries(canvas)
        if room.hint:
            self._draw_hint(canvas, room.hint)

    def _draw_hint(self, canvas: Canvas, hint: Reply) -> None:
        """The card stands on the side of the big chest where the number lies."""
        higher = hint is Reply.TOO_LOW
        card = around((760 + (290 if higher else -290), 250), 320, 100)
        canvas.panel(card)
        arrow = "icons/arrow-right" if higher else "icons/arrow-left"
        canvas.sprite(arrow, (card.x + 58, card.centery), 1.2, zoom=pop(self._cue.progress))
        label_area = FRect(card.x + 106, card.y + 10, 200, 80)
        canvas.text(_("Go higher!") if higher else _("Go lower!"), label_area, display(38))

    def _draw_tries(self, canvas: Canvas) -> None:
        room = self._room
        area = around((700, 126), 240 + 30 * room.settings.tries, 52)
        canvas.pill(area)
        canvas.text(words.tries_left(room), FRect(area.x + 18, area.y, 200, 52), display(27, CREAM))
        for index in range(room.settings.tries):
            fill = SUN if index < room.tries_left else PLUM
            canvas.box(around((area.x + 240 + 30 * index, area.centery), 22, 22), fill, radius=11)

    def draw_on_top(self, canvas: Canvas) -> None:
        self._chests.draw_crosses(canvas)
        if self._confetti:
            self._confetti.draw(canvas)
        if self._outcome is Pick.PRIZE and not self._cue.done:
            prize, (x, y) = self._room.settings.prize, self._chests.prize_spot()
            rise, flight = self._cue.part(0, 0.35), self._cue.part(0.55, 1)
            spot = arc((x, y - 130 * ease(rise)), self.item_slot(prize), flight, 60)
            canvas.sprite(f"items/{prize}", spot, 1.3, zoom=pop(rise) * mix(1, 0.4, flight))
