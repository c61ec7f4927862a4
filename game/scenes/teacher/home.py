"""The teacher's first screen: four steps, in the order that they are first needed."""

from pygame import FRect

from game.rules import GameName
from game.scenes.routes import Push, Quit, Route
from game.scenes.teacher.desk_scene import ListTakingScene
from game.state import State
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.theme import LILAC, MINT, PLUM, body, display
from game.ui.viewport import around, row

_CARDS = row(4, (640, 318), 290, 430, 20)


class TeacherScene(ListTakingScene):
    heading = "Teacher's desk"

    def __init__(self, state: State) -> None:
        super().__init__(state)
        actions = (
            ("Choose folder", self.going(Push(Route.CLASS_FOLDER))),
            ("Class list", self.going(Push(Route.PUPILS))),
            ("Choose games", self.going(Push(Route.OFFER))),
            ("Open report", self.desk.open_report),
        )
        for card, (label, action) in zip(_CARDS, actions, strict=True):
            self.form.add(Button(around((card.centerx, 472), 246, 72), label, action, MINT))
        lab, files, close = (around((card.centerx, 588), 290, 66) for card in _CARDS[1:])
        self.form.add(Button(lab, "Lab settings", self.going(Push(Route.LAB_SETTINGS)), LILAC))
        self.form.add(
            Button(files, "Spreadsheets", lambda: self.desk.open_report(whole_folder=True), LILAC)
        )
        self.form.add(Button(close, "Close", self.going(Quit())))
        if state.notice:
            self.desk.say(state.notice, failed=True)
            state.notice = ""

    def back(self) -> None:
        """There is nothing behind this screen."""

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        desk = self.desk
        count = len(desk.pupils)
        games = [game.title() for game in GameName if desk.offer.allows_game(game)]
        folder = str(desk.class_dir or "None yet. Results stay on this PC.")
        pupils = f"{count:,} in the class." if count else "None yet. Children type their names."
        steps = (
            ("icons/folder", "1. Class folder", folder),
            ("icons/pupils", "2. Pupils", pupils),
            ("icons/gamepad", "3. Games", f"On offer: {', '.join(games) or 'none'}."),
            ("icons/report", "4. Report", "Who needs help, and with which sums."),
        )
        for card, (icon, title, detail) in zip(_CARDS, steps, strict=True):
            canvas.panel(card)
            canvas.sprite(icon, (card.centerx, card.y + 78), 1.7)
            canvas.text(title, FRect(card.x + 14, card.y + 142, 262, 50), display(34))
            canvas.text(detail, FRect(card.x + 18, card.y + 196, 254, 124), body(24, PLUM))
