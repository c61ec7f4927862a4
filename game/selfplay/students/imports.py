"""What a student's `import` finds: their own helper files, and libraries that obey the seed."""

import inspect
import random
import sys
from contextlib import suppress
from functools import cache, wraps
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from game.selfplay.students.program import Program, Source

_SHARED_GENERATOR: random.Random = random.seed.__self__  # type: ignore[attr-defined]
"""The `Random` whose methods are the functions of `random`, such as `randint`."""


class _HelperImporter(Loader):
    """An importer that answers `import middle` from the text of `middle.py`, read earlier.

    Python's own importer knows fewer of Notepad's encodings, and would leave a `__pycache__`
    folder among the class's work.
    """

    def __init__(self, helpers: dict[str, Source]) -> None:
        self._helpers = helpers

    def find_spec(self, name: str, *_where: object) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in self._helpers else None

    def exec_module(self, module: ModuleType) -> None:
        run_source(self._helpers[module.__name__], module)


def run_source(source: Source, module: ModuleType) -> None:
    """Run a file from the top. Whatever it defines goes into `module`."""
    module.__file__ = str(source.path)
    exec(_compiled(source.text, source.path), vars(module))


@cache
def _compiled(text: str, path: Path) -> CodeType:
    """Compile a file only once, though it may start afresh for each of a million secrets."""
    return compile(text, path, "exec")


def prepare_imports(program: Program) -> None:
    """Make the helpers importable, and load the libraries before any clock starts."""
    for library in program.libraries:
        # If this fails, so will the student's own `import`, and that message names the line.
        with suppress(Exception):
            import_module(library)
    if "numpy" in sys.modules:
        import_module("numpy.random")  # NumPy leaves this part until it is first used.
    sys.meta_path.insert(0, _HelperImporter(program.helpers))


def seed_libraries(seed: str) -> None:
    """Make `random` repeat itself from this seed, and NumPy too if the program uses it."""
    _seed_random(seed)
    if "numpy" in sys.modules:
        _seed_numpy(random.Random(f"numpy {seed}"))


def _seed_random(seed: str) -> None:
    pythons_own = inspect.unwrap(random.Random.seed)
    seeds = random.Random(f"unseeded {seed}")

    @wraps(pythons_own)
    def seeded(generator: random.Random, a: Any = None, version: int = 2) -> None:
        pythons_own(generator, seeds.getrandbits(64) if a is None else a, version)

    # Given no seed, `Random()` and `seed()` would ask the system for one, and never repeat.
    random.Random.seed = seeded  # type: ignore[method-assign, assignment]
    random.seed = _SHARED_GENERATOR.seed
    random.seed(seed)


def _seed_numpy(seeds: random.Random) -> None:
    import numpy as np

    numpys_own = inspect.unwrap(np.random.default_rng)

    @wraps(numpys_own)
    def seeded_default_rng(seed: Any = None) -> Any:
        return numpys_own(seeds.getrandbits(64) if seed is None else seed)

    np.random.seed(seeds.getrandbits(32))
    # NumPy's manual teaches `default_rng()`, which takes no notice of the line above.
    np.random.default_rng = seeded_default_rng
