"""Loads the children's screens in the background, once the first one is showing.

Each is imported only where it is opened, so that the program starts quickly. Importing them all
here, while the child looks at the title, means that none is slow to open either.
"""

import importlib

_PACKAGES = ("game.games", "game.scenes")
_NOT_FOR_CHILDREN = "game.scenes.teacher"


def import_the_screens() -> None:
    import pkgutil  # Not even this is loaded before the first screen.

    for name in _PACKAGES:
        package = importlib.import_module(name)
        for module in pkgutil.walk_packages(package.__path__, f"{name}."):
            if not module.name.startswith(_NOT_FOR_CHILDREN):
                importlib.import_module(module.name)
