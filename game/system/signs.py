"""The signs that a school writes for times and divide: 6 × 7 and 42 ÷ 7, or 6 · 7 and 42 : 7.

The rules, the catalogues and every stored file always have × and ÷. They are rewritten at the last
moment, as text is shown. Like the language, the choice is one setting for the whole process.
"""

import re
from dataclasses import dataclass

TIMES_SIGNS = ("×", "·")
DIVIDE_SIGNS = ("÷", ":")

_DIVIDE_WITH_NO_SPACES = re.compile(r"(?<=[\d?])÷(?=[\d?])")


@dataclass(frozen=True)
class Signs:
    """One school's two signs."""

    times: str = "×"
    divide: str = "÷"

    def __post_init__(self) -> None:
        if self.times not in TIMES_SIGNS:
            raise ValueError(f"the sign for times is × or ·, not {self.times!r}")
        if self.divide not in DIVIDE_SIGNS:
            raise ValueError(f"the sign for divide is ÷ or :, not {self.divide!r}")

    def write(self, text: str) -> str:
        """Put these signs in place of every × and ÷."""
        if self.times == "·" and text.startswith("×") and text[1:].isdecimal():
            text = f"×\N{NO-BREAK SPACE}{text[1:]}"  # A planet's ·5 would look like a decimal.
        if self.divide == ":":
            # With no spaces, 12:4 would look like a time of day.
            text = _DIVIDE_WITH_NO_SPACES.sub("\N{NO-BREAK SPACE}÷\N{NO-BREAK SPACE}", text)
        return text.replace("×", self.times).replace("÷", self.divide)


_signs = Signs()


def use_signs(signs: Signs) -> None:
    """Make the window and text mode show every sum with these signs from now on."""
    global _signs
    _signs = signs


def signs_in_use() -> Signs:
    return _signs
