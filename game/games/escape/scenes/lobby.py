"""The Great Hall, where the fox walks between four doors."""

from functools import partial

import pygame
from pygame import FRect

from game.games.escape import words
from game.games.escape.begin import EscapePlay
from game.games.escape.scenes.castle import FIELD, GO_BUTTON, STORY_PANEL, CastleScene
from game.games.escape.scenes.duel import DuelScene
from game.games.escape.scenes.room import RoomScene
from game.rules.escape import BOSS_DOOR, ROOM_DOORS, Entry
from game.rules.numbers import read_whole_number
from game.stage.parts import NumberField, draw_fox
from game.stage.scene import Push, Replace
from game.state import State
from game.ui.buttons import Button, Hotspot
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key, Press
from game.ui.layout import around
from game.ui.motion import Glide, clamp
from game.ui.theme import CREAM, MINT, SUN, body, display
from game.wording import common
from game.wording.language import _

_DOORS = {
    1: around((160, 344), 220, 260),
    2: around((425, 344), 220, 260),
    3: around((690, 344), 220, 260),
    BOSS_DOOR: around((1075, 294), 300, 360),
}
# The fox stands beside the big door, so that its padlock can be seen.
_STANDS = {door: area.centerx for door, area in _DOORS.items()} | {BOSS_DOOR: 900}
_TORCHES = (292, 557, 862)
_FLOOR = FRect(0, 470, 1280, STORY_PANEL.top - 470)
_WALK_SECONDS = 0.4  # Less than a double click takes, so its second half opens no chest.
_STEPS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}


class LobbyScene(CastleScene):
    backdrop = "lobby"

    def __init__(self, state: State, play: EscapePlay) -> None:
        super().__init__(state, play)
        self._fox = Glide(self.motion, 557)
        self._entering: int | None = None
        self._pose, self._reaction = "idle", self.motion.cue(0)
        self._field = self.form.add(NumberField(FIELD, self._submit, self.refuse))
        self.form.add(Button(GO_BUTTON, _("Go"), self._submit, MINT))
        for door, area in _DOORS.items():
            self.form.add(Hotspot(area, str(door), partial(self._walk_in, door), focusable=False))
        if self.cheating:
            code = self.game.settings.cheat_code
            self.form.add(Button(FRect(784, 132, 138, 62), code, partial(self._type, code), SUN))
        self.add_back_button()

    def on_return(self) -> None:
        self.form.focus(self._field)
        if not self.game.missing_items:
            self._react("cheer")

    def handle(self, event: Input) -> None:
        """The arrows walk, unless they are needed to mend something longer in the field."""
        walking = self._field.focused and len(self._field.text) <= 1 and not self._field.composing
        if isinstance(event, Key) and walking and event.code in _STEPS:
            if not event.repeated or self._fox.cue.done:
                self._step(_STEPS[event.code])
        elif isinstance(event, Key) and walking and event.code == pygame.K_UP:
            self._submit()
        else:
            if isinstance(event, Press) and _FLOOR.collidepoint(event.at):
                self._field.fill("")
                self._walk_to(clamp(event.at[0], 90, 1190))
            super().handle(event)

    def update(self, dt: float) -> None:
        super().update(dt)
        door = self._chosen_door()
        if door and self._fox.target != _STANDS[door]:
            self._walk_to(_STANDS[door])
        if self._entering and self._fox.cue.done:
            self._enter(self._entering)

    def _chosen_door(self) -> int | None:
        number = read_whole_number(self._field.text)
        return number if number in _DOORS else None

    def _step(self, direction: int) -> None:
        ahead = [door for door, x in _STANDS.items() if (x - self._fox.target) * direction > 0]
        if ahead:
            door = ahead[0 if direction > 0 else -1]
            self._field.fill(str(door))
            self._walk_to(_STANDS[door])

    def _walk_to(self, x: float) -> None:
        self.refusal, self._pose = "", "idle"
        self._fox.to(x, _WALK_SECONDS if x != self._fox.value else 0)

    def _walk_in(self, door: int) -> None:
        self._field.fill("")
        self._walk_to(_STANDS[door])
        self._entering = door

    def _type(self, code: str) -> None:
        self._field.fill(code)
        self._submit()

    def _submit(self) -> None:
        self.form.focus(self._field)
        text = self._field.text
        self._field.fill("")
        if self.game.try_code(text):
            self.refusal = ""
            self._react("cheer")
        elif (door := read_whole_number(text)) is not None:
            self._enter(door)
        elif text.strip():
            self.refuse(words.no_such_door())

    def _enter(self, door: int) -> None:
        self._entering, self.refusal = None, ""
        match self.game.enter(door):
            case Entry.ROOM if room := self.game.room:
                self._fox = Glide(self.motion, _STANDS[door])
                self.go(Push(RoomScene(self.state, self.play, room)))
            case Entry.DUEL if duel := self.game.duel:
                self.go(Replace(DuelScene(self.state, self.play, duel)))
            case Entry.LOCKED:
                self.refuse(words.locked(self.game.missing_items))
                self._react("shrug")
            case Entry.NO_SUCH_DOOR:
                self.refuse(words.no_such_door())

    def _react(self, pose: str) -> None:
        self._pose, self._reaction = pose, self.motion.cue(0.9)

    def draw(self, canvas: Canvas) -> None:
        for x in _TORCHES:
            flicker = 1 + (self.motion.loop(0.9, x / 7) > 0.5)
            canvas.sprite(f"castle/torch-{flicker}", (x, 300))
        for door in ROOM_DOORS:
            self._draw_door(canvas, door)
        self._draw_boss_door(canvas)
        self._draw_fox(canvas)
        self.draw_status(canvas, self.story.lobby.title)
        if self.cheating:
            canvas.pill(FRect(734, 92, 196, 34))
            canvas.text(words.cheat_code(), FRect(742, 92, 180, 34), body(24, CREAM))
        line = words.lobby(self.game, self.story, self.state.player)
        self.draw_story(canvas, line, _("Click a door, type its number, or walk with the arrows."))

    def _draw_door(self, canvas: Canvas, door: int) -> None:
        area, room = _DOORS[door], self.game.settings.rooms[door - 1]
        if door == self._chosen_door():
            canvas.glow(area.center)
        canvas.sprite(f"castle/door-{door}", area.center)
        canvas.text(str(door), around((area.centerx, area.y + 104), 56, 56), display(48))
        label = around((area.centerx, 188), 180, 42)
        canvas.pill(label)
        canvas.sprite(f"items/{room.prize}", (label.x + 26, label.centery), 0.3)
        label_area = FRect(label.x + 48, label.y, 122, 42)
        canvas.text(common.span(room.minimum, room.maximum), label_area, body(24, CREAM))
        if self.game.has_won_room(door):
            canvas.sprite("icons/star", (area.right - 44, area.y + 48), 0.95)

    def _draw_boss_door(self, canvas: Canvas) -> None:
        area, locked = _DOORS[BOSS_DOOR], bool(self.game.missing_items)
        if not locked or self._chosen_door() == BOSS_DOOR:
            canvas.glow(area.center, 1.3)
        canvas.sprite(f"castle/door-boss-{'locked' if locked else 'open'}", area.center)
        canvas.text(str(BOSS_DOOR), around((area.centerx, area.y + 118), 48, 48), display(42))
        for index, room in enumerate(self.game.settings.rooms):
            if locked and room.prize in self.game.items:
                canvas.sprite(
                    f"items/{room.prize}", (area.x + 102 + 48 * index, area.y + 254), 0.34
                )

    def _draw_fox(self, canvas: Canvas) -> None:
        fox = self._fox
        if fox.cue.done:
            draw_fox(canvas, self.motion, (fox.value, 564), self._pose, self._reaction)
        else:
            frame = 1 + int(fox.cue.progress * 5) % 2
            canvas.sprite(f"fox/walk-{frame}", (fox.value, 456), flip=fox.target < fox.origin)
