"""What is printed for one pupil: a page about them, a worksheet, and certificates.

None of it shows another child, or a figure for the class.
"""

from collections.abc import Mapping
from itertools import islice

from markupsafe import Markup

from game.classroom.report.findings import Standing
from game.classroom.report.heat_maps import pupil_charts
from game.classroom.report.records import Player, Records
from game.classroom.report.templates import pupil_file, template
from game.learning.learner import Mastery
from game.learning.results import Result
from game.learning.star_map import BARONS, STARS_TO_MOVE_ON
from game.rules.families import topic_of
from game.rules.questions import Question

_MOST_SUMS = 20
_KINDS = {
    "pupil-pages": ("Pupil pages", "There are no pupils yet."),
    "worksheets": ("Worksheets", "No one has sums to go over."),
    "certificates": ("Certificates", "No one finished a stretch of the map in these dates."),
}


def cards_of(records: Records, standings: Mapping[Player, Standing]) -> dict[Player, Markup]:
    """Draw each player's marks and charts once, for both the report and their own page."""
    timeline, titles = records.timeline, records.levels[0]
    return {
        player: Markup(
            template("card.html").render(
                standing=standing, timeline=timeline, titles=titles, maps=pupil_charts(player)
            )
        )
        for player, standing in standings.items()
    }


def papers(
    records: Records, standings: Mapping[Player, Standing], cards: Mapping[Player, Markup]
) -> dict[str, str]:
    """Return a file for each pupil, and one of each kind for printing the whole class's."""

    def sheet(kind: str, player: Player) -> Markup:
        return Markup(
            template(f"{kind}.html")
            .render(
                records=records,
                standing=standings[player],
                card=cards[player],
                sums=weak_sums(standings[player]) if kind == "worksheets" else [],
                stretches=finished_stretches(player) if kind == "certificates" else [],
            )
            .strip()
        )

    sheets = {player: {kind: sheet(kind, player) for kind in _KINDS} for player in records.pupils}
    frame = template("paper.html").render
    files = {
        pupil_file(player): frame(title=player.name, sheets=its.values(), otherwise="")
        for player, its in sheets.items()
    }
    for kind, (title, otherwise) in _KINDS.items():
        of_kind = [its[kind] for its in sheets.values()]
        files[f"{kind}.html"] = frame(title=title, sheets=of_kind, otherwise=otherwise)
    return files


def weak_sums(standing: Standing) -> list[Question]:
    """Return the sums that are still wrong, and then those once missed and not yet fluent."""
    learner = standing.player.progress.learner
    shaky = [
        fact
        for fact, history in learner.facts.items()
        if history.was_missed and learner.mastery(fact) is not Mastery.FLUENT
        if topic_of(fact).id in standing.taught
    ]
    shaky.sort(key=lambda fact: learner.facts[fact].last_round, reverse=True)
    wrong = {answer.fact: answer.question for answer in standing.to_go_over}
    others = (Question(fact) for fact in shaky if fact not in wrong)
    return [*wrong.values(), *islice(others, _MOST_SUMS)][:_MOST_SUMS]


def finished_stretches(player: Player) -> list[int]:
    """Return the place on the map of each stretch whose Baron was first beaten in the period."""

    def beaten(results: list[Result]) -> set[str]:
        return {result.sums for result in results if result.stars >= STARS_TO_MOVE_ON}

    new = beaten(player.results) - beaten(player.earlier)
    return [place for place, baron in enumerate(BARONS) if baron in new]
