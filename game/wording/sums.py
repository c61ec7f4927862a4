"""How a sum is written and explained, in any game."""

from game.rules.explanations import explain_as_asked
from game.rules.explanations.explanation import Count, Sentence, Thing, Value, solved
from game.rules.questions import Question
from game.system.language import _, ngettext
from game.wording.common import listed

__all__ = ["explanation", "solved"]


def explanation(question: Question) -> str:
    """Return the few words that show why the answer is what it is."""
    return " ".join(map(_filled, explain_as_asked(question).sentences))


def _filled(sentence: Sentence) -> str:
    values = {name: _written(value) for name, value in sentence.values.items()}
    return _(sentence.english).format_map(values)


def _written(value: Value) -> str:
    if isinstance(value, Count):
        return _counted(value)
    return listed(value) if isinstance(value, list) else str(value)


def _counted(count: Count) -> str:
    match count.thing:
        case Thing.FIVES:
            words = ngettext("{count} five", "{count} fives", count.number)
        case Thing.TENS:
            words = ngettext("{count} ten", "{count} tens", count.number)
        case Thing.HUNDREDS:
            words = ngettext("{count} hundred", "{count} hundreds", count.number)
        case Thing.PLACES:
            words = ngettext("{count} place", "{count} places", count.number)
    return words.format(count=count.number)
