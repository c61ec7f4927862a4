"""Opens the celebration for each piece of news, on the screens where no game is under way."""

from game.learning.news import Finale, News, NotYet
from game.learning.prizes import Prize
from game.stage.scene import Push, Scene
from game.state import State


def reveal_news(scene: Scene) -> None:
    """Open the next piece of news over a scene, if there is any."""
    if scene.state.news and scene.request is None:
        scene.go(Push(_scene_for(scene.state, scene.state.news.pop(0))))


def _scene_for(state: State, news: News) -> Scene:
    # Imported here, since the title calls `reveal_news` and must not wait for these to load.
    from game.scenes.finale import FinaleScene
    from game.scenes.garden.pal_news import NewPalScene
    from game.scenes.map.prizes import NewPrizeScene
    from game.scenes.not_yet import NotYetScene

    if isinstance(news, NotYet):
        return NotYetScene(state)
    if isinstance(news, Prize):
        return NewPrizeScene(state, news)
    return FinaleScene(state) if isinstance(news, Finale) else NewPalScene(state, news)
