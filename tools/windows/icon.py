"""Turns an SVG picture into a Windows icon."""

import io
import struct
from pathlib import Path

import pygame

_SIZES = (16, 24, 32, 48, 64, 256)
_HEADER = struct.Struct("<HHH")  # Zero, 1 for an icon, and the number of pictures.
_ENTRY = struct.Struct("<BBxxHHII")  # Width, height, planes, bits a pixel, length, offset.


def write_icon(svg: Path, icon: Path) -> None:
    """Write an .ico file, which is a table of contents, and then a PNG for each size."""
    pictures = {size: _as_png(svg, size) for size in _SIZES}
    table = _HEADER.pack(0, 1, len(pictures))
    offset = _HEADER.size + _ENTRY.size * len(pictures)
    for size, png in pictures.items():
        side = size % 256  # It has one byte, in which 0 means 256.
        table += _ENTRY.pack(side, side, 1, 32, len(png), offset)
        offset += len(png)
    icon.write_bytes(table + b"".join(pictures.values()))


def _as_png(svg: Path, size: int) -> bytes:
    png = io.BytesIO()
    pygame.image.save(pygame.image.load_sized_svg(svg, (size, size)), png, "png")
    return png.getvalue()
