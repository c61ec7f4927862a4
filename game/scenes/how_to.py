"""What the instructions for one player and for two share: the cards, and the choice of level."""

from collections.abc import Sequence
from typing import Any

from pygame import FRect

from game.classroom.offer import Offer
from game.levels import Level
from game.rules.quiz import QuizSettings
from game.rules.timing import Timing
from game.stage.game import Game, Step, time_limit_of
from game.state import State
from game.system.language import _
from game.ui.canvas import Canvas
from game.ui.layout import FILL, around, cells, inset, rows
from game.ui.theme import LABEL, SENTENCE, SUN
from game.wording import common


def levels_on_offer(state: State, game: Game[Any], offers: Sequence[Offer]) -> list[Level[Any]]:
    """Return the levels that every one of the offers allows. There is always at least one."""
    levels = [level for level in state.library.levels(game.levels) if game.suits(level)]
    named = state.library.named_level
    offered = [
        level
        for level in levels
        if level == named or all(offer.allows_level(level.game, level.name) for offer in offers)
    ]
    on_the_menu = [
        level
        for level in offered
        if level == named or level.name not in game.levels.only_on_the_map
    ]
    return on_the_menu or offered or levels[:1]


def chosen_level(state: State, offered: Sequence[Level[Any]]) -> Level[Any]:
    """Return the level that Start would play: the child's, the command line's, or the first."""
    for level in (state.chosen_levels.get(offered[0].game), state.library.named_level):
        if level and level in offered:
            return level
    return offered[0]


def objective_for(level: Level[Any], timing: Timing) -> str:
    """Return what a level is about. A timed one speaks of seconds that may not be this child's."""
    usual_seconds = time_limit_of(level)
    if usual_seconds and timing is not Timing.USUAL:
        return common.time_allowed(timing.limit(usual_seconds))
    return _(level.objective)


def objective_under(steps: Sequence[Step], level: Level[Any], timing: Timing) -> str:
    """Return the line under the cards. If one gives the child's own time, it counts the sums."""
    objective = objective_for(level, timing)
    is_on_a_card = any(step.sentence == objective for step in steps)
    if is_on_a_card and isinstance(level.settings, QuizSettings):
        return common.labelled(_("My sums"), common.number(level.settings.questions))
    return objective


def draw_steps(canvas: Canvas, area: FRect, steps: Sequence[Step]) -> None:
    for index, card in enumerate(cells(area, len(steps), gap=22)):
        _draw_step(canvas, card, index + 1, steps[index])


def _draw_step(canvas: Canvas, card: FRect, number: int, step: Step) -> None:
    picture, words = rows(inset(card, 14, 10), 184, FILL)
    badge = around((card.x + 24, card.y + 24), 52, 52)
    canvas.panel(card)
    canvas.sprite(step.picture, picture.center)
    canvas.box(badge, SUN, radius=26, outline=4)
    canvas.text(str(number), badge, LABEL)
    canvas.text(step.sentence, words, SENTENCE)
