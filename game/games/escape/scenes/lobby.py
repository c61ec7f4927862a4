"""The Great Hall, where the fox walks between four doors."""

from functools import partial

from game.games.escape import words
from game.games.escape.begin import EscapePlay
from game.games.escape.scenes.castle import SCENERY, CastleScene
from game.games.escape.scenes.duel import DuelScene
from game.games.escape.scenes.room import RoomScene
from game.games.escape.scenes.walker import Walker
from game.rules.escape import BOSS_DOOR, ROOM_DOORS, Entry
from game.stage.answer_bar import BAR, draw_bar
from game.stage.parts import NumberField
from game.stage.scene import Push, Replace
from game.state import State
from game.system.language import _
from game.ui.buttons import Button, Hotspot
from game.ui.canvas import Canvas
from game.ui.inputs import Input
from game.ui.layout import FILL, around, cells, columns, inset, row, rows
from game.ui.theme import BIG, CREAM, MINT, NOTE, SENTENCE, SUN
from game.wording import common

_STORY = columns(rows(SCENERY, 78, FILL)[0], 890, FILL)[0]
_ADVICE, _FIELD, _GO = columns(inset(BAR, 14, 10), FILL, 230, 200, gap=22)
_CODE_NAME, _CODE = cells(inset(_ADVICE, 150, 0), 2, gap=20)

# The doors and torches stand where the backdrop has room for them.
_DOORS = dict(zip(ROOM_DOORS, row(3, (425, 346), 220, 260, 45), strict=True))
_DOORS[BOSS_DOOR] = around((1075, 294), 300, 360)
_TORCHES = ((292, 300), (557, 300), (862, 300))
_STOPS = {door: area.centerx for door, area in _DOORS.items()}
_START = (557, 618)


class LobbyScene(CastleScene):
    """The choice of a door. The cheat code is typed here too."""

    backdrop = "lobby"

    def __init__(self, state: State, play: EscapePlay) -> None:
        super().__init__(state, play)
        self._field = self.form.add(NumberField(_FIELD, self._submit, self.refuse))
        self._fox = Walker(self, self._field, _STOPS, _START)
        self.form.add(Button(_GO, _("Go"), self._submit, MINT))
        for door, area in _DOORS.items():
            walk_in = partial(self._fox.go_and_open, door)
            self.form.add(Hotspot(area, str(door), walk_in, focusable=False))
        if self.cheating:
            code = self.game.settings.cheat_code
            self.form.add(Button(_CODE, code, partial(self._type, code), SUN))
        self.add_back_button()

    def on_return(self) -> None:
        self.form.focus(self._field)
        if not self.game.missing_items:
            self._fox.react("cheer")

    def handle(self, event: Input) -> None:
        if not self._fox.handle(event):
            super().handle(event)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._fox.update()

    def _type(self, code: str) -> None:
        self._field.fill(code)
        self._submit()

    def _submit(self) -> None:
        self.form.focus(self._field)
        text = self._field.text
        self._field.fill("")
        door = words.read_door(text)
        if self.game.try_code(text):
            self.refusal = ""
            self._fox.react("cheer")
        elif door is not None and door in _DOORS:
            self._enter(door)
        elif text.strip():
            self.refuse(words.no_such_door())

    def _enter(self, door: int) -> None:
        self.refusal = ""
        self._fox.arrive(door)
        match self.game.enter(door):
            case Entry.ROOM if room := self.game.room:
                self.go(Push(RoomScene(self.state, self.play, room)))
            case Entry.DUEL if duel := self.game.duel:
                self.go(Replace(DuelScene(self.state, self.play, duel)))
            case Entry.LOCKED:
                self.refuse(words.locked(self.game.missing_items))
                self._fox.react("shrug")

    def draw(self, canvas: Canvas) -> None:
        for index, spot in enumerate(_TORCHES):
            flame = 1 if self.motion.loop(0.9, index / 3) < 0.5 else 2
            canvas.sprite(f"castle/torch-{flame}", spot)
        for door in ROOM_DOORS:
            self._draw_door(canvas, door)
        self._draw_boss_door(canvas)
        self._fox.draw(canvas)
        self.draw_status(canvas, self.story.lobby.title)
        self.draw_story(canvas, _STORY, words.lobby(self.game, self.story, self.play.player))
        draw_bar(canvas)
        if self.cheating:
            canvas.text(words.cheat_code(), _CODE_NAME, SENTENCE.coloured(CREAM).right)
        else:
            advice = _("Click a door, type its number, or walk with the arrows.")
            canvas.text(advice, _ADVICE, SENTENCE.coloured(CREAM))

    def _draw_door(self, canvas: Canvas, door: int) -> None:
        area = _DOORS[door]
        room = self.game.settings.rooms[door - 1]
        if door == self._fox.stop:
            canvas.glow(area.center)
        canvas.sprite(f"castle/door-{door}", area.center)
        canvas.text(str(door), around((area.centerx, area.y + 104), 56, 56), BIG)
        sign = around((area.centerx, area.y - 18), 190, 38)
        prize, numbers = columns(inset(sign, 8, 0), 40, FILL)
        canvas.pill(sign)
        canvas.icon(f"items/{room.prize}", prize.center, prize.width)
        canvas.text(common.span(room.minimum, room.maximum), numbers, NOTE.coloured(CREAM))
        if self.game.has_won_room(door):
            canvas.sprite("icons/tick", sign.midright, 0.8)

    def _draw_boss_door(self, canvas: Canvas) -> None:
        area = _DOORS[BOSS_DOOR]
        locked = bool(self.game.missing_items)
        if not locked or self._fox.stop == BOSS_DOOR:
            canvas.glow(area.center, 1.3)
        canvas.sprite(f"castle/door-boss-{'locked' if locked else 'open'}", area.center)
        canvas.text(str(BOSS_DOOR), around((area.centerx, area.y + 118), 48, 48), BIG)
        keyholes = row(3, (area.centerx, area.y + 254), 48, 48, 0)
        for room, keyhole in zip(self.game.settings.rooms, keyholes, strict=True):
            if locked and room.prize in self.game.items:
                canvas.sprite(f"items/{room.prize}", keyhole.center, 0.34)
