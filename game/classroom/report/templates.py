"""The report's templates, which are in assets/report."""

import base64
from datetime import date
from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from game import __version__
from game.classroom.pupils.names import file_stem, name_tag
from game.classroom.report import evidence, findings
from game.classroom.report.records import Identity
from game.rules import GameName
from game.rules.facts import Fact
from game.system.resources import resource


def template(name: str) -> Template:
    return _environment().get_template(name)


def pupil_file(player: Identity) -> str:
    """Return where a pupil's own papers are, within the report's folder."""
    return f"pupils/{file_stem(player.name)}-{name_tag(player.key)[:8]}.html"


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(resource("assets", "report"), encoding="utf-8"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "anchor": _anchor,
        "day": _day,
        "question": _question,
        "pupil_file": pupil_file,
    }
    environment.globals |= {
        "GameName": GameName,
        "evidence": evidence,
        "findings": findings,
        "art": _art,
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


def _day(day: date, *, year: bool = True) -> str:
    return f"{day.day} {day:%b %Y}" if year else f"{day.day} {day:%b}"


def _question(asked: Fact | str) -> str:
    return str(asked).replace("-", "−")
