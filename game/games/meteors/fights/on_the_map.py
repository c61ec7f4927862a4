"""A fight on its own, with no clock, on one of the star map's Baron planets."""

from functools import partial

from game.games.meteors.fights.boards import BOARDS
from game.games.meteors.fights.scene import FightScene
from game.games.meteors.scenes.world_landing import WorldLandingScene
from game.learning.results import Outcome
from game.learning.star_map import BARONS
from game.levels import Level
from game.play import Origin, Play, Start
from game.rules import GameName
from game.rules.fights import FIGHTS
from game.rules.fights.battle import Battle
from game.rules.fights.fight import Fight
from game.rules.quiz import QuizSettings
from game.stage.landing import Verdict
from game.state import State
from game.system.language import _

_LEVEL_NAME = "baron"


def fight_on(state: State, planet: Level[QuizSettings]) -> FightScene:
    """Begin the fight of a Baron planet. It is saved as Meteors, on a level that has no file."""
    fight = FIGHTS[BARONS.index(planet.name)]
    level = Level(GameName.METEORS, _LEVEL_NAME, title="", objective="", settings=fight)
    start = Start(level, state.player, planet, returns_to=Origin.STAR_MAP)
    battle = Battle(fight, planet.settings.pool, state.rng)
    play = state.begin(battle, start, _outcome)
    return FightScene(state, start, battle, partial(FightResultScene, state, play, planet))


def _outcome(battle: Battle) -> Outcome:
    return Outcome(
        seconds=battle.seconds,
        score=battle.score,
        stars=battle.stars,
        won=battle.won,
        answers=tuple(battle.answers),
    )


class FightResultScene(WorldLandingScene):
    """The landing after a fight."""

    def __init__(
        self, state: State, play: Play[Battle, Fight], planet: Level[QuizSettings]
    ) -> None:
        battle = play.rules
        if battle.won:
            headline = _("You beat the Baron!")
            message = _("His machine is in pieces, {name}!")
        else:
            headline = _("He got away!")
            message = _("Good try, {name}! Take all the time you need.")
        missed = dict.fromkeys(answer.question for answer in battle.answers if not answer.right)
        message = message.format(name=play.player)
        verdict = Verdict(headline, message, battle.stars, list(missed), not battle.won)
        again = partial(fight_on, state, planet)
        board = BOARDS[battle.fight]
        super().__init__(state, play, again, verdict, board.world, board.design.name)
