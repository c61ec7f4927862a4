"""The panel in which the fox talks to the player."""

from game.games.quiz.scenes.places import SPEECH
from game.stage.scene import Scene
from game.ui.canvas import Canvas
from game.ui.layout import FILL, columns, inset
from game.ui.motion import wobble
from game.ui.theme import BERRY, INK, LABEL

_FACE, _WORDS = columns(inset(SPEECH, 14, 10), 64, FILL, gap=10)


class Speech:
    """What the fox said last. While the scene has a refusal, that is shown in its place."""

    def __init__(self, scene: Scene, sentence: str) -> None:
        self._scene = scene
        self.say(sentence)

    def say(self, sentence: str, icon: str = "fox/head") -> None:
        self._sentence = sentence
        self._icon = icon

    def draw(self, canvas: Canvas) -> None:
        refusal = self._scene.refusal
        area = _WORDS.move(8 * wobble(self._scene.refused.progress), 0)
        canvas.panel(SPEECH)
        canvas.icon(self._icon, _FACE.center, 60)
        canvas.text(refusal or self._sentence, area, LABEL.coloured(BERRY if refusal else INK))
