"""The lessons: groups of sums that one way of thinking solves, such as the doubles.

A lesson looks only at a sum's three numbers, and never at its sign. A child who knows that 8 and 5
make 13 can do both `8 + 5` and `13 - 5`, so the two belong to the same lessons.
"""

from enum import StrEnum


class Lesson(StrEnum):
    """A group of sums. Its value is what a level file calls it."""

    ALL = "all"
    BONDS_TO_TEN = "bonds-to-10"
    DOUBLES = "doubles"
    CROSSING_TEN = "crossing-ten"
    TEENS = "teens"
    NEAR_DOUBLES = "near-doubles"
    BONDS_TO_TWENTY = "bonds-to-20"
    TENS = "tens"
    TWO_DIGITS_AND_ONE = "two-digits-and-one"
    TWO_DIGITS = "two-digits"
    REGROUPING = "regrouping"
    BONDS_TO_HUNDRED = "bonds-to-100"

    def covers(self, first: int, second: int, whole: int) -> bool:
        """Tell whether this lesson teaches that `first` and `second` make `whole`."""
        match self:
            case Lesson.ALL:
                return True
            case Lesson.BONDS_TO_TEN:  # 6 + 4
                return whole == 10
            case Lesson.DOUBLES:  # 7 + 7
                return first == second and first != 0
            case Lesson.CROSSING_TEN:  # 8 + 5
                return max(first, second) < 10 < whole
            case Lesson.TEENS:  # 13 + 4
                return 10 < whole <= 20 and max(first, second) >= 10
            case Lesson.NEAR_DOUBLES:  # 6 + 7
                return abs(first - second) == 1
            case Lesson.BONDS_TO_TWENTY:  # 14 + 6
                return whole == 20
            case Lesson.TENS:  # 30 + 40
                return first % 10 == 0 and second % 10 == 0
            case Lesson.TWO_DIGITS_AND_ONE:  # 47 + 6
                return second < 10 and whole > 20
            case Lesson.TWO_DIGITS:  # 34 + 25
                return min(first, second) >= 10 and not _ones_make_a_ten(first, second)
            case Lesson.REGROUPING:  # 38 + 27
                return min(first, second) >= 10 and _ones_make_a_ten(first, second)
            case Lesson.BONDS_TO_HUNDRED:  # 65 + 35
                return whole == 100


def _ones_make_a_ten(first: int, second: int) -> bool:
    return first % 10 + second % 10 >= 10
