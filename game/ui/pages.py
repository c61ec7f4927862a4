"""A list of any length, as buttons, one page at a time."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from pygame import FRect

from game.ui.buttons import Stepper
from game.ui.form import Form
from game.ui.widget import Widget

Item = TypeVar("Item")


def add_turners(
    form: Form, areas: tuple[FRect, FRect], turn: Callable[[int], object]
) -> list[Stepper]:
    """Add the buttons for the previous page and the next."""
    return [
        form.add(Stepper(area, label, partial(turn, step), icon=icon, show_label=False))
        for area, label, step, icon in (
            (areas[0], "Previous page", -1, "icons/back"),
            (areas[1], "Next page", 1, "icons/next"),
        )
    ]


class Pages(Generic[Item]):
    """Fills `places` with what `make` builds. The two turners show only when they are needed."""

    def __init__(
        self,
        form: Form,
        places: Sequence[FRect],
        turners: tuple[FRect, FRect],
        make: Callable[[FRect, Item], Widget],
        items: Sequence[Item],
    ) -> None:
        self._form, self._places, self._make = form, places, make
        self._items = items
        self._page = 0
        self._shown: list[Widget] = []
        self._turners = add_turners(form, turners, self._turn)
        self._turn(0)

    def show(self, items: Sequence[Item]) -> None:
        if items != self._items:
            self._items = items
            self._turn(0)

    def turn_to(self, item: Item) -> None:
        self._turn(self._items.index(item) // len(self._places) - self._page)

    def _turn(self, step: int) -> None:
        size = len(self._places)
        pages = max(1, -(-len(self._items) // size))
        self._page = (min(self._page, pages - 1) + step) % pages
        for turner in self._turners:
            turner.visible = pages > 1
        self._form.remove(self._shown)
        on_page = self._items[self._page * size :][:size]
        self._shown = [
            self._form.add(self._make(area, item))
            for area, item in zip(self._places, on_page, strict=False)
        ]
