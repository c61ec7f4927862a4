"""The report's templates, which are in assets/report, in any language.

One report can hold pages in twelve languages, and is written while the desk goes on drawing. So
the templates never use the language of the screen: each `Voice` has its own.
"""

import base64
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache, partial
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from game import __version__
from game.classroom import dates
from game.classroom.pupils.names import file_stem, name_tag
from game.classroom.report.activities import name_of_activity
from game.classroom.report.records import Identity
from game.rules.families.family import Topic
from game.rules.questions import Question
from game.rules.quiz import Answer
from game.system.direction import isolate_sums
from game.system.language import catalogue, is_right_to_left, translated
from game.system.resources import resource
from game.system.signs import Signs

_LONGEST_ANSWER = 7


@dataclass(frozen=True)
class Voice:
    """A language, and the school's signs."""

    language: str
    signs: Signs

    def render(self, template: str, **values: Any) -> Markup:
        return Markup(_environment(self).get_template(template).render(values).strip())

    def translate(self, message: str) -> str:
        return catalogue(self.language).gettext(message)

    def say(self, message: str, /, **values: object) -> Markup:
        """Translate a sentence and fill it in. Neither it nor a value is ever taken for HTML."""
        return self._filled(self.translate(message), values)

    def count(self, one: str, several: str, count: int, /, **values: object) -> Markup:
        sentence = catalogue(self.language).ngettext(one, several, count)
        return self._filled(sentence, {"count": count, **values})

    def listed(self, items: Iterable[object]) -> str:
        """Write a list with the language's own comma, so that it runs as its sentence does."""
        comma = catalogue(self.language).pgettext("between the items of a list", ", ")
        return comma.join(map(str, items))

    def sum(self, question: Question, blank: Markup) -> Markup:
        """Write a sum, from left to right in any language, with `blank` for its hidden number."""
        text = escape(self.signs.write(str(question))).replace("?", blank).replace("-", "−")
        return Markup('<bdi dir="ltr" class="sum">{}</bdi>').format(text)

    def solved(self, question: Question) -> Markup:
        return self.sum(question, Markup("<b>{}</b>").format(question.answer))

    def as_answered(self, answer: Answer) -> Markup:
        given = "…" if answer.given is None else str(answer.given)
        shown = given if len(given) <= _LONGEST_ANSWER else given[:_LONGEST_ANSWER] + "…"
        return self.sum(answer.question, Markup("<u>{}</u>").format(shown))

    def level(self, name: str, titles: Mapping[str, str]) -> str:
        """Return a level's title. A teacher's own has no translation, and stays as it is."""
        return self.translate(titles.get(name, name))

    def topic(self, topic: Topic) -> Markup:
        return self.say(topic.title, table=topic.table)

    def _filled(self, sentence: str, values: dict[str, object]) -> Markup:
        sentence = self.signs.write(sentence)
        if is_right_to_left(self.language):
            sentence = isolate_sums(sentence)
        written = {
            name: self.listed(value) if isinstance(value, tuple) else value
            for name, value in values.items()
        }
        return escape(sentence).format_map(written)


def pupil_file(player: Identity) -> str:
    """Return where a pupil's own papers are, within the report's folder."""
    return f"pupils/{file_stem(player.name)}-{name_tag(player.key)[:8]}.html"


@lru_cache(16)
def _environment(voice: Voice) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(resource("assets", "report"), encoding="utf-8"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters |= {
        "activity": name_of_activity,
        "anchor": _anchor,
        "as_answered": voice.as_answered,
        "date": partial(dates.in_words, translate=voice.translate),
        "day": partial(dates.day_and_month, translate=voice.translate),
        "name": _name,
        "pupil_file": pupil_file,
        "level": voice.level,
        "listed": voice.listed,
        "solved": voice.solved,
        "sum": voice.sum,
        "topic": voice.topic,
        "translated": partial(translated, code=voice.language),
    }
    environment.globals |= {
        "_": voice.say,
        "ngettext": voice.count,
        "language": voice.language,
        "direction": "rtl" if is_right_to_left(voice.language) else "ltr",
        "art": _art,
        "earliest": date.min,
        "version": __version__,
    }
    return environment


@cache
def _art(name: str) -> str:
    """Return a sprite as an address that holds it, so that a page needs no other file."""
    svg = resource("assets", "art", f"{name}.svg").read_bytes()
    return f"data:image/svg+xml;base64,{base64.b64encode(svg).decode()}"


def _anchor(player: Identity) -> str:
    return name_tag(player.key)


def _name(text: str) -> Markup:
    """Keep a name in one piece, whichever way the sentence around it runs."""
    return Markup("<bdi>{}</bdi>").format(text)
