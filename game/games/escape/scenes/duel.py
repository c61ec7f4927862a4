"""The throne room: rock, paper, scissors against the boss."""

from functools import partial

from pygame import FRect

from game.games.escape import words
from game.games.escape.begin import EscapePlay
from game.games.escape.scenes.castle import CastleScene
from game.games.escape.scenes.ending import EndingScene
from game.rules.duel import Duel, Round, Throw, Winner
from game.stage.parts import draw_fox
from game.stage.scene import Replace
from game.state import State
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Typed
from game.ui.layout import around, row
from game.ui.motion import arc, hop, mix, pop, wobble
from game.ui.theme import CREAM, MINT, SUN, banner, body, display
from game.wording.language import _

_SPEECH = FRect(300, 102, 600, 112)
_FOX_POSES = {Winner.PLAYER: "cheer", Winner.BOSS: "shrug", Winner.NOBODY: "think"}
_BOSS_MOODS = {Winner.PLAYER: "shocked", Winner.BOSS: "laugh", Winner.NOBODY: "cross"}
_REMEMBERED_THROWS = 6


class DuelScene(CastleScene):
    backdrop = "throne"

    def __init__(self, state: State, play: EscapePlay, duel: Duel) -> None:
        super().__init__(state, play)
        self._duel = duel
        self._cue = self.motion.cue(0)
        self._buttons = [
            self.form.add(
                Button(area, words.item(throw), partial(self._throw, throw), icon=f"items/{throw}")
            )
            for throw, area in zip(Throw, row(3, (640, 654), 300, 104, 30), strict=True)
        ]
        self.add_back_button()

    def handle(self, event: Input) -> None:
        throw = words.read_throw(event.as_number) if isinstance(event, Typed) else None
        if throw and not self.game.over:
            self.form.focus(self._buttons[list(Throw).index(throw)])
            self._throw(throw)
        else:
            super().handle(event)

    def back(self) -> None:
        if self.game.over:
            self.go(Replace(EndingScene(self.state, self.play)))
        else:
            super().back()

    def _throw(self, throw: Throw) -> None:
        self.game.throw(throw)
        self._cue = self.motion.cue(1.0)
        if self.game.over:
            onward = self.form.add(Button(around((640, 654), 300, 92), _("Next"), self.back, MINT))
            self.form.remove(self._buttons)
            self.form.focus(onward)

    def draw(self, canvas: Canvas) -> None:
        duel = self._duel
        played = duel.rounds[-1] if duel.rounds else None
        self._draw_rivals(canvas, played)
        self._draw_score(canvas)
        name = self.state.player
        speech = words.taunt(duel, name) if played else words.tell(self.story.boss.story, name)
        for x, y, size in ((912, 196, 26), (940, 212, 16)):
            canvas.box(around((x, y), size, size), CREAM, radius=13, outline=3)
        canvas.panel(_SPEECH)
        canvas.text(speech, _SPEECH.inflate(-36, -16), body(28))
        verdict = around((640, 564), 900, 54)
        canvas.box(verdict, CREAM, radius=24, outline=4)
        line = words.round_result(played) if played else words.duel_goal(duel)
        canvas.text(line, verdict.inflate(-30, -8), display(31))
        if played:
            self._draw_throws(canvas, played)
            self._draw_habit(canvas)
        else:
            _draw_what_beats_what(canvas)
        if not duel.over:
            self.draw_secret(canvas, words.cheat_throw(duel), (1090, 112))

    def draw_on_top(self, canvas: Canvas) -> None:
        """Show the key for each throw."""
        for number, button in enumerate([] if self.game.over else self._buttons, start=1):
            badge = around((button.area.right - 12, button.area.y + 8), 40, 40)
            canvas.box(badge, SUN, radius=20, outline=3)
            canvas.text(str(number), badge, display(24))

    def _draw_rivals(self, canvas: Canvas, played: Round | None) -> None:
        mood = _BOSS_MOODS[played.winner] if played else "smug"
        bounce = 16 * hop(self._cue.part(0.7, 1))
        canvas.sprite(f"boss/{mood}", (1060, 354 - bounce))
        pose = _FOX_POSES[played.winner] if played else "idle"
        draw_fox(canvas, self.motion, (190, 536), pose, self._cue)

    def _draw_score(self, canvas: Canvas) -> None:
        needed = self._duel.settings.rounds_to_win
        width = 50 * needed + 90
        canvas.text(_(self.story.boss.title), FRect(450, 16, 440, 68), banner(44))
        for side, left in ((Winner.PLAYER, 100), (Winner.BOSS, 1260 - width)):
            canvas.pill(FRect(left, 18, width, 62))
            canvas.icon("fox/head" if side is Winner.PLAYER else "boss/smug", (left + 42, 48), 58)
            for index in range(needed):
                star = "icons/star" if index < self._duel.wins(side) else "icons/star-empty"
                canvas.sprite(star, (left + 102 + 50 * index, 49), 0.72)

    def _draw_throws(self, canvas: Canvas, played: Round) -> None:
        """Both throws fly in and meet. The winner swells, and the loser tips over."""
        flight, clash = self._cue.part(0, 0.3), self._cue.part(0.3, 0.7)
        sides = ((played.player, Winner.PLAYER, 220, 480), (played.boss, Winner.BOSS, 980, 690))
        for throw, side, start, end in sides:
            x, y = arc((start, 400), (end, 350), flight, 110)
            away = -1 if side is Winner.PLAYER else 1
            zoom, angle = 0.8, 14 * wobble(clash)
            if played.winner is side:
                zoom, angle = mix(0.8, 1, pop(clash)), 0
                canvas.glow((x, y), 0.8 * (clash > 0))
            elif played.winner is not Winner.NOBODY:
                zoom, angle, y = mix(0.8, 0.6, clash), -away * 28 * clash, y + 20 * clash
            canvas.sprite(f"items/{throw}", (x, y), 1.6, zoom=zoom, angle=angle)

    def _draw_habit(self, canvas: Canvas) -> None:
        """His throws so far, in a row, where a habit can be seen."""
        throws = [played.boss for played in self._duel.rounds[-_REMEMBERED_THROWS:]]
        area = around((610, 496), 200 + 52 * len(throws), 58)
        canvas.box(area, CREAM, radius=20, outline=4)
        canvas.text(_("He threw:"), FRect(area.x + 14, area.y + 6, 166, 46), display(25))
        for index, throw in enumerate(throws):
            canvas.sprite(f"items/{throw}", (area.x + 210 + 52 * index, area.centery), 0.38)


def _draw_what_beats_what(canvas: Canvas) -> None:
    for index, loser in enumerate((Throw.SCISSORS, Throw.ROCK, Throw.PAPER)):
        card = around((600, 284 + 92 * index), 380, 82)
        canvas.box(card, CREAM, radius=24, outline=4)
        canvas.sprite(f"items/{loser.beaten_by}", (card.x + 60, card.centery), 0.58)
        canvas.text(_("beats"), around(card.center, 170, 56), display(32))
        canvas.sprite(f"items/{loser}", (card.right - 60, card.centery), 0.44)
