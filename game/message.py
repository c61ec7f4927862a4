"""Sentences for a teacher, which are made in English and translated when they are shown."""

import re
from dataclasses import dataclass, field
from gettext import NullTranslations

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_ENGLISH = NullTranslations()


@dataclass(frozen=True)
class Wording:
    """What a sentence was made from, which is enough to make it again in another language."""

    pattern: str
    values: "dict[str, str | int | Wording]" = field(default_factory=dict)
    plural: str = ""
    """With this, the value `count` chooses the form."""
    context: str = ""

    def written(self, catalogue: NullTranslations) -> str:
        def fill(placeholder: re.Match[str]) -> str:
            value = self.values.get(placeholder[1], placeholder[0])
            if isinstance(value, int):
                return f"{value:,}".replace(",", catalogue.pgettext("between thousands", ","))
            return value if isinstance(value, str) else value.written(catalogue)

        # Not `str.format`, which can do too much for a pattern that has come from a file.
        return _PLACEHOLDER.sub(fill, self._pattern_in(catalogue))

    def _pattern_in(self, catalogue: NullTranslations) -> str:
        if not self.pattern:
            return ""  # gettext would answer with the catalogue's header.
        count = self.values.get("count")
        if self.plural and isinstance(count, int):
            return catalogue.ngettext(self.pattern, self.plural, count)
        if self.context:
            return catalogue.pgettext(self.context, self.pattern)
        return catalogue.gettext(self.pattern)


class Message(str):
    """A sentence for a teacher. It is English text that remembers its `wording`.

    So it can be made at import or on any thread, stored, and printed in a terminal, and the desk
    still shows it in its own language, with `translated`. A value may be another message or an
    error. Adding anything to a message gives plain English: use `sentences` to join two.
    """

    wording: Wording

    def __new__(cls, pattern: str, /, **values: object) -> "Message":
        return cls.of(Wording(pattern, _as_values(values)))

    @classmethod
    def of(cls, wording: Wording) -> "Message":
        message = str.__new__(cls, wording.written(_ENGLISH))
        message.wording = wording
        return message


def plural_message(one: str, several: str, count: int, /, **values: object) -> Message:
    """Return a message whose form depends on a number, which fills its `{count}`."""
    return Message.of(Wording(one, _as_values({"count": count, **values}), several))


def sentences(*parts: str) -> Message:
    """Put whole sentences one after another, so that each can still be translated."""
    return _joined(" ", parts)


def items(*parts: str) -> Message:
    """Put commas between words, of which some may be messages."""
    return _joined(", ", parts)


def _joined(separator: str, parts: tuple[str, ...]) -> Message:
    values = {f"part{place}": _as_value(part) for place, part in enumerate(parts)}
    return Message.of(Wording(separator.join("{" + name + "}" for name in values), values))


def message_of(error: BaseException) -> str:
    """Return what an error says. Unlike `str`, this keeps a message's wording."""
    return error.args[0] if error.args and isinstance(error.args[0], Message) else str(error)


def wording_of(text: str) -> Wording | None:
    """Return what to store beside a text, if it is a message."""
    return text.wording if isinstance(text, Message) else None


def with_wording(text: str, wording: Wording | None) -> str:
    """Return a stored text as the message that it was, unless the two do not agree."""
    return message if wording and (message := Message.of(wording)) == text else text


def _as_values(values: dict[str, object]) -> dict[str, str | int | Wording]:
    return {name: _as_value(value) for name, value in values.items()}


def _as_value(value: object) -> str | int | Wording:
    if isinstance(value, BaseException):
        value = message_of(value)
    if isinstance(value, Message):
        return value.wording
    return value if isinstance(value, int) else str(value)
