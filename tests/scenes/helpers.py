"""Ways to click through screens, and to see their pictures as `Player.reads` sees their words."""

from game.system.resources import resource
from game.ui.canvas import Canvas
from game.ui.layout import around
from game.ui.sprites import Sprites

_SPRITES = Sprites(resource("assets", "art"))


def click(player, *labels):
    """Click each button in turn, and let the jobs that it starts finish."""
    for label in labels:
        player.click(label)
        player.wait(0)
        player.settle()


def _sprites_drawn(player, monkeypatch):
    drawn = []

    def note(_canvas, name, centre, size=1, **_how):
        width, height = _SPRITES.size(name)
        drawn.append((name, around(centre, size * width, size * height)))

    with monkeypatch.context() as patch:
        patch.setattr(Canvas, "sprite", note)
        player.reads()
    return drawn


def sprites_in(player, monkeypatch):
    """Return the name of each sprite on the screen."""
    return [name for name, _area in _sprites_drawn(player, monkeypatch)]


def sprite_areas(player, monkeypatch, prefix):
    """Return where each sprite whose name starts with `prefix` is, in stage units."""
    return [area for name, area in _sprites_drawn(player, monkeypatch) if name.startswith(prefix)]


def text_area(player, start):
    """Return where the text that starts with these words is, in stage units."""
    player.reads()
    [caption] = [each for each in player.arcade.canvas.captions if each.text.startswith(start)]
    rect = caption.stamp.rect
    viewport = player.viewport
    centre = viewport.to_stage(rect.center)
    return around(centre, rect.width / viewport.scale, rect.height / viewport.scale)
