"""The board as a teacher opens it, to be left on a projector for a whole lesson."""

from pathlib import Path

import pygame

from game.message import Message
from game.scenes.board.board import BoardScene
from game.stage.scene import Request
from game.state import State
from game.system.language import (
    ENGLISH,
    _,
    language_in_use,
    teachers_language,
    translated,
    use_language,
)


class ProjectorScene(BoardScene):
    """A board that never comes to rest, and keeps the screen saver away.

    It speaks the children's language. The desk, which it may go back to, may speak another.
    """

    is_for_a_teacher = True

    def __init__(
        self, state: State, class_dir: Path | None, class_id: str, way_out: Request
    ) -> None:
        self._language_before = language_in_use()
        use_language(state.settings.language or ENGLISH)
        super().__init__(state, class_dir, class_id, state.session.now)
        self._way_out = way_out
        self._allowed_screen_saver = pygame.display.get_allow_screensaver()
        pygame.display.set_allow_screensaver(False)

    def back(self) -> None:
        self.go(self._way_out)

    def _holiday_notice(self) -> str:
        how = _("To call him back, tick “{tick}” under “{page}” on the teacher's desk.")
        of_the_desk = teachers_language(self.language)
        tick = translated(Message("The class against the Baron"), of_the_desk)
        page = translated(Message("Choose games"), of_the_desk)
        return f"{super()._holiday_notice()} {how.format(tick=tick, page=page)}"

    def _prize_words(self, machine: str) -> str:
        """Some of those who are looking have their hats, and some have not."""
        return _("Everyone wins this hat!")

    def update(self, dt: float) -> None:
        self.motion.wake()
        super().update(dt)

    def on_close(self) -> None:
        pygame.display.set_allow_screensaver(self._allowed_screen_saver)
        use_language(self._language_before)
