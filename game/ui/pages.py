"""A list of any length, as buttons, one page at a time."""

import math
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
    left, right = areas
    back = Stepper(left, "Previous page", partial(turn, -1), icon="icons/back", show_label=False)
    on = Stepper(right, "Next page", partial(turn, 1), icon="icons/next", show_label=False)
    return [form.add(back), form.add(on)]


class Pages(Generic[Item]):
    """A list that is shown one page at a time.

    `make` builds the widget for an item, in one of the `places`. The two buttons that turn the page
    show only when there are several pages.
    """

    def __init__(
        self,
        form: Form,
        places: Sequence[FRect],
        turners: tuple[FRect, FRect],
        make: Callable[[FRect, Item], Widget | list[Widget]],
        items: Sequence[Item],
    ) -> None:
        self._form = form
        self._places = places
        self._make = make
        self._items = items
        self._page = 0
        self._shown: list[Widget] = []
        self._turners = add_turners(form, turners, self._turn)
        self._turn(0)

    def show(self, items: Sequence[Item]) -> None:
        """Show these items instead, staying on the same page if there still is one."""
        if items != self._items:
            self._items = items
            self._turn(0)

    def move_to(self, places: Sequence[FRect]) -> None:
        """Show the items in these places from now on."""
        if places != self._places:
            self._places = places
            self._turn(0)

    def turn_to(self, item: Item) -> None:
        """Go to the page that has this item."""
        page = self._items.index(item) // len(self._places)
        self._turn(page - self._page)

    def _turn(self, step: int) -> None:
        """Go this many pages on, round from the last to the first, and build that page."""
        size = len(self._places)
        pages = max(1, math.ceil(len(self._items) / size))
        self._page = (min(self._page, pages - 1) + step) % pages
        for turner in self._turners:
            turner.visible = pages > 1
        self._form.remove(self._shown)
        first = self._page * size
        on_page = self._items[first : first + size]
        self._shown = []
        for area, item in zip(self._places, on_page, strict=False):
            made = self._make(area, item)
            for widget in made if isinstance(made, list) else [made]:
                self._shown.append(self._form.add(widget))
