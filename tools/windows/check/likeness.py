"""Tells whether some words, as they were drawn here, are in a picture of the exe.

The pixels are never equal: pygame for Windows spaces letters a little differently. So the words are
stretched and slid about, and the best fit counts.
"""

from itertools import product

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

_SCALES = [percent / 100 for percent in range(93, 108)]
# Words that are shrunk to fit a button may come out a size apart, and so differ in height too.
_STRETCHES = [(scale, down) for scale in _SCALES for down in {1, scale}]
_SLIDES_ACROSS = range(-5, 6)
_SLIDES_DOWN = range(-2, 3)
_LEAST_LIKENESS = 0.9


def is_shown(expected: Surface, place: Rect, seen: Surface) -> bool:
    """Tell whether what `expected` has at this place is at about the same place in `seen`."""
    return likeness(expected, place, seen) >= _LEAST_LIKENESS


def likeness(expected: Surface, place: Rect, seen: Surface) -> float:
    """Return the correlation of the best fit: 1 for the same picture, and about 0 for another."""
    wanted = _greys(expected.subsurface(place), place)
    best = 0.0
    for stretch, across, down in product(_STRETCHES, _SLIDES_ACROSS, _SLIDES_DOWN):
        tried = place.scale_by(*stretch).move(across, down).clamp(seen.get_rect())
        found = _greys(seen.subsurface(tried), place)
        if found.std() > 0:
            best = max(best, np.corrcoef(wanted, found)[0, 1])
    return best


def _greys(picture: Surface, place: Rect) -> NDArray[np.float64]:
    """Return the picture at half of the place's size, which blurs the edges of the letters."""
    small = pygame.transform.smoothscale(picture, (place.width // 2, place.height // 2))
    greys: NDArray[np.float64] = pygame.surfarray.array3d(small).mean(axis=2).ravel()
    return greys
