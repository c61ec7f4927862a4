"""What scenes draw on.

A frame is a list of cached pictures and their places. Comparing it with the frame before shows
what must be repainted, so a still screen costs almost nothing and no scene has to say what moved.
While the land scrolls there is too little to save, so all above the footer is painted afresh.
"""

from collections.abc import Callable, Hashable, Iterable
from contextlib import AbstractContextManager, nullcontext
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple, TypeVarTuple

from pygame import FRect, Rect, Surface

from game.system.jobs import Jobs
from game.system.language import is_right_to_left, language_in_use
from game.system.signs import signs_in_use
from game.ui.backdrops import Backdrops
from game.ui.pictures import Pictures
from game.ui.sprites import Sprites
from game.ui.theme import CREAM, INK, Face, Style
from game.ui.typesetter import Block, Typesetter
from game.ui.viewport import STAGE_HEIGHT, STAGE_WIDTH, Area, Point, Viewport

_PIXELS_A_PATCH_COSTS = 4000

_Arguments = TypeVarTuple("_Arguments")


class Stamp(NamedTuple):
    """A picture at a place, in pixels."""

    picture: Surface
    x: int
    y: int
    opacity: float
    words: Block | None = None

    @property
    def rect(self) -> Rect:
        return Rect((self.x, self.y), self.picture.size)

    def press_on(self, target: Surface) -> None:
        picture, x, y, opacity, _words = self
        if opacity == 1:
            target.blit(picture, (x, y))
        else:
            picture.set_alpha(round(255 * opacity))
            target.blit(picture, (x, y))
            picture.set_alpha(255)  # Other stamps may share the picture.


class Particle(NamedTuple):
    """The centre of one of many small pictures, and its angle in degrees."""

    x: float
    y: float
    angle: float = 0


class Caption(NamedTuple):
    """A piece of text in a frame, and the stamp that shows it."""

    text: str
    stamp: Stamp


class _Drawing(NamedTuple):
    """All that one call of a drawing function added to a frame."""

    stamps: list[Stamp]
    captions: list[Caption]


class _Footer(NamedTuple):
    """A solid strip along the bottom of the window, in pixels."""

    rect: Rect
    first_stamp: int
    """Where it begins in the frame's stamps. Those before it cannot be seen through it."""


class Canvas:
    """One frame, as it is being drawn. Places and lengths are in stage units.

    Each frame is `begin`, then any drawing from far to near, and then `paint`. Drawing only adds
    a stamp to a list. No pixel changes until `paint`.
    """

    def __init__(self, art_folder: Path, jobs: Jobs | None) -> None:
        """With `jobs`, slow art is drawn off the main thread, and a backdrop starts soft."""
        self._jobs = jobs
        self._sprites = Sprites(art_folder, jobs)
        self._backdrops = Backdrops(art_folder / "backdrops", jobs)
        self._typesetter = Typesetter()
        self.viewport = Viewport((STAGE_WIDTH, STAGE_HEIGHT))
        self.pictures = Pictures(self.viewport, self._sprites, self._typesetter)
        self.mirrored = False
        """Whether the language is read from right to left."""
        self._signs = signs_in_use()
        self.captions: list[Caption] = []
        """The text in this frame, so that tests can read the screen."""
        self._stamps: list[Stamp] = []
        self._painted: list[Stamp] = []
        """The stamps of the frame that was painted last."""
        self._bands: list[Stamp] = []
        self._painted_bands: list[Stamp] = []
        self._footer: _Footer | None = None
        self._painted_footer: _Footer | None = None
        self._drawings: dict[Hashable, _Drawing] = {}
        self._last_drawings: dict[Hashable, _Drawing] = {}

    def begin(self, viewport: Viewport, opens_a_scene: bool = False) -> None:
        """Start a frame. One that `opens_a_scene` does not wait for all of its sprites."""
        if self._jobs:
            self._jobs.apply_finished()
        if viewport.size != self.viewport.size:
            self.viewport = viewport
            self.pictures = Pictures(viewport, self._sprites, self._typesetter)
            self._drawings = {}
        mirrored = is_right_to_left(language_in_use())
        if (mirrored, signs_in_use()) != (self.mirrored, self._signs):
            self.mirrored = mirrored
            self._signs = signs_in_use()
            self._drawings = {}
        self._last_drawings = self._drawings
        self._drawings = {}
        self.pictures.begin_frame(opens_a_scene)
        self._stamps = []
        self._bands = []
        self._footer = None
        self.captions = []

    @property
    def is_complete(self) -> bool:
        """Tell whether every picture that has been asked for has been drawn, and sharply."""
        return not self._sprites.any_is_late and not self._backdrops.unfinished

    def reuse(self, draw: Callable[["Canvas", *_Arguments], None], *arguments: *_Arguments) -> None:
        """Call `draw(canvas, *arguments)`, unless the last frame did: then copy what it drew.

        So what `draw` does must depend on nothing but its arguments.
        """
        call = (draw, arguments)
        if drawing := self._last_drawings.get(call):
            self._stamps += drawing.stamps
            self.captions += drawing.captions
            self._drawings[call] = drawing
            return
        first_stamp = len(self._stamps)
        first_caption = len(self.captions)
        draw(self, *arguments)
        if self.is_complete:  # A stand-in must not be kept.
            stamps = self._stamps[first_stamp:]
            self._drawings[call] = _Drawing(stamps, self.captions[first_caption:])

    def backdrop(self, name: str) -> None:
        self._stamps.append(Stamp(self._backdrops.get(name, self.viewport), 0, 0, 1))

    def band(self, name: str, bottom: float, scrolled: float) -> None:
        """Repeat a sprite right across the window, moved to the left by `scrolled`."""
        picture = self.pictures.band(name)
        if not picture.width:  # It is still being drawn.
            return
        x, y = self.viewport.to_pixels((-scrolled, bottom))
        step = picture.width - 1  # The last column may be faint, so the next copy covers it.
        lefts = range(x % step - step, self.viewport.size[0], step)
        copies = [Stamp(picture, left, y - picture.height, 1) for left in lefts]
        self._stamps += copies
        self._bands += copies

    def footer(self, top: float, fill: str) -> None:
        """Fill the window from `top` down, out to the edges of a window of any shape."""
        width, height = self.viewport.size
        _x, y = self.viewport.to_pixels((0, top))
        self._footer = _Footer(Rect(0, y, width, height - y), len(self._stamps))
        window = self.viewport.visible
        self.box(FRect(window.x, top, window.width + 2, window.bottom - top + 2), fill, radius=0)

    def dim(self) -> None:
        """Put all that is drawn so far into the shade, behind a dialog."""
        self.box(self.viewport.visible, INK, radius=0, opacity=0.7)
        self.captions.clear()

    def sprite(
        self,
        name: str,
        centre: Point,
        size: float = 1,
        *,
        zoom: float = 1,
        angle: float = 0,
        flip: bool = False,
        opacity: float = 1,
    ) -> None:
        """Draw `name`.svg. Each `size` is rasterised anew, so animate `zoom` instead."""
        picture = self.pictures.sprite(name, size, zoom, angle, flip)
        x, y = self.viewport.to_pixels(centre)
        left = x - picture.width // 2
        top = y - picture.height // 2
        self._stamps.append(Stamp(picture, left, top, opacity))

    def particles(
        self, name: str, particles: Iterable[Particle], size: float = 1, opacity: float = 1
    ) -> None:
        """Draw one small sprite many times over, for far less than a call of `sprite` each."""
        turned = self.pictures.turned(name, size)
        for x, y, angle in particles:
            picture = turned(angle)
            x, y = self.viewport.to_pixels((x, y))
            left = x - picture.width // 2
            top = y - picture.height // 2
            self._stamps.append(Stamp(picture, left, top, opacity))

    def glow(self, centre: Point, size: float = 1) -> None:
        """Draw a soft light. It has no edges to blur, so it is enlarged from a small one."""
        self.sprite("hall/glow", centre, 0.25, zoom=4 * size)

    def icon(self, name: str, centre: Point, height: float, opacity: float = 1) -> None:
        """Draw a sprite at a given height, whatever its own."""
        _own_width, own_height = self._sprites.size(name)
        self.sprite(name, centre, height / own_height, opacity=opacity)

    def fitted(self, name: str, area: Area) -> None:
        """Draw a sprite as large as fits inside an area, keeping its shape."""
        width, height = self._sprites.size(name)
        self.sprite(name, area.center, min(area.width / width, area.height / height))

    def stretched(self, name: str, area: Area, flip: bool = False) -> None:
        """Draw a sprite so that it fills an area of any shape."""
        picture = self.pictures.stretched(name, area.width, area.height, flip)
        left, top = self.viewport.to_pixels(area.topleft)
        self._stamps.append(Stamp(picture, left, top, 1))

    def box(
        self, area: Area, fill: str, radius: float = 18, outline: float = 0, opacity: float = 1
    ) -> None:
        """Draw a box with round corners."""
        left, top = self.viewport.to_pixels(area.topleft)
        for strip in self.pictures.box(area.width, area.height, fill, radius, outline):
            self._stamps.append(Stamp(strip, left, top, opacity))
            top += strip.height

    def panel(self, area: Area) -> None:
        """Draw an outlined card with a shadow, for sentences to stand on."""
        self.box(FRect(area.x, area.bottom - 44, area.width, 52), INK, radius=26, opacity=0.4)
        self.box(area, CREAM, radius=26, outline=5)

    def pill(self, area: Area) -> None:
        """Draw a dark strip, for light text over a backdrop."""
        self.box(area, INK, radius=30, opacity=0.86)

    def text(self, text: str, area: Area, style: Style) -> None:
        """Draw text in the middle of `area`, wrapped and shrunk as far as it needs.

        Each × and ÷ in it is shown as the school writes that sign.
        """
        if not text:
            return
        text = self._signs.write(text)
        block = self.pictures.text(text, area.width, area.height, style, self.mirrored)
        left, top = self.viewport.to_pixels(area.topleft)
        across, down = block.offset
        stamp = Stamp(block.picture, left + across, top + down, 1, block)
        self._stamps.append(stamp)
        self.captions.append(Caption(text, stamp))

    def text_width(self, text: str, style: Style) -> float:
        """Return the width of one unshrunk line, in stage units."""
        height = self.viewport.length(style.size)
        pixels = self._typesetter.width(self._signs.write(text), style.face, height)
        return pixels / self.viewport.scale

    def can_draw(self, text: str) -> bool:
        """Tell whether this computer has a font for every character of a text."""
        return all(self._typesetter.fonts.can_draw(text, face) for face in Face)

    def paint(self, target: Surface, everything: bool = False) -> bool:
        """Bring `target`, which holds the frame before, up to date. Tell whether it changed."""
        if self._stamps == self._painted and not everything:
            return False
        if everything:
            self._paint_everything(target)
        elif self._bands != self._painted_bands:
            self._paint_while_scrolling(target)
        else:
            self._paint_differences(target)
        self._painted = self._stamps
        self._painted_bands = self._bands
        self._painted_footer = self._footer
        return True

    def _paint_everything(self, target: Surface) -> None:
        for stamp in self._stamps:
            stamp.press_on(target)

    def _paint_while_scrolling(self, target: Surface) -> None:
        footer = self._footer
        old_footer = self._painted_footer
        if not footer or not old_footer or footer.rect != old_footer.rect:
            self._paint_everything(target)
            return
        top = footer.rect.top
        target.set_clip(Rect(0, 0, target.width, top))
        for stamp in self._stamps:
            if stamp.y < top:
                stamp.press_on(target)
        target.set_clip(None)
        before = self._painted[old_footer.first_stamp :]
        after = self._stamps[footer.first_stamp :]
        if before != after:
            changed = [stamp.rect.clip(footer.rect) for stamp in _differences(before, after)]
            _paint_patches(target, after, changed)

    def _paint_differences(self, target: Surface) -> None:
        changed = [stamp.rect for stamp in _differences(self._painted, self._stamps)]
        if sum(map(_pixels, changed)) >= _pixels(target.get_rect()):
            self._paint_everything(target)
        else:
            _paint_patches(target, self._stamps, changed)

    def undisturbed(self) -> AbstractContextManager[None]:
        """Return a `with` block for a frame. The slow art that it asks for starts afterwards."""
        return self._jobs.held_back() if self._jobs else nullcontext()

    def close(self) -> None:
        """Let the art that is being drawn finish, since it needs the display."""
        self._sprites.draw_ahead([], 1)
        if self._jobs:
            self._jobs.wait(timeout=5)


def _paint_patches(target: Surface, stamps: list[Stamp], changed: list[Rect]) -> None:
    """Paint each changed part afresh from the bottom up, with only the stamps that touch it."""
    rects = [stamp.rect for stamp in stamps]
    for patch in _merged(changed):
        target.set_clip(patch)
        for index in patch.collidelistall(rects):
            stamps[index].press_on(target)
    target.set_clip(None)


def _differences(before: list[Stamp], after: list[Stamp]) -> set[Stamp]:
    """Return the stamps that came, went, or changed their place in the order of drawing."""
    changed = set(before) ^ set(after)  # Those that are in one frame and not in the other.
    kept_before = [stamp for stamp in before if stamp not in changed]
    kept_after = [stamp for stamp in after if stamp not in changed]
    for old, new in zip_longest(kept_before, kept_after):
        if old != new:
            changed.update(stamp for stamp in (old, new) if stamp)
    return changed


def _merged(rects: Iterable[Rect]) -> list[Rect]:
    """Join rectangles wherever one patch is less to paint than two."""
    patches: list[Rect] = []
    for rect in sorted(rects, key=_pixels, reverse=True):
        for index in rect.collidelistall(patches):
            both = rect.union(patches[index])
            if _pixels(both) <= _pixels(rect) + _pixels(patches[index]) + _PIXELS_A_PATCH_COSTS:
                patches[index] = both
                break
        else:
            patches.append(rect)
    return patches


def _pixels(rect: Rect) -> int:
    return rect.width * rect.height
