"""Cutting rectangles up."""

from pygame import FRect

from game.ui.layout import FILL, cells, columns, inset, row, rows

PANEL = FRect(100, 50, 400, 200)


def test_what_fixed_parts_and_gaps_leave_is_shared_out():
    parts = columns(PANEL, 80, FILL, FILL, gap=10)
    assert [(part.x, part.width) for part in parts] == [(100, 80), (190, 150), (350, 150)]
    assert rows(inset(PANEL, 20, 10), FILL, 30) == [(120, 60, 360, 150), (120, 210, 360, 30)]


def test_cells_come_in_reading_order_and_a_row_is_centred():
    assert [cell.topleft for cell in cells(PANEL, 2, 2)][1:3] == [(300, 50), (100, 150)]
    assert row(2, (0, 0), 40, 20, 10) == [(-45, -10, 40, 20), (5, -10, 40, 20)]
