"""The dials and the Baron's pies, counted for both children at once."""

from game.games.meteors.scenes.baron import Baron
from game.games.meteors.scenes.dials import Dials, Readings
from game.games.meteors.together import words
from game.rules.meteors.events import Event, WaveBegan, WaveEnded
from game.rules.meteors.together.events import (
    ChainBroke,
    Chained,
    ChainSlipped,
    HalfAnswered,
    Report,
    Rescued,
    RescueReady,
)
from game.rules.meteors.together.run import TeamRun
from game.rules.meteors.together.squadron import Squadron
from game.rules.sides import Side
from game.ui.motion import Motion


class TeamDials(Dials):
    """There is one score and one track, so nothing on the screen says who has done more."""

    def __init__(self, motion: Motion, team: TeamRun, names: tuple[str, str]) -> None:
        super().__init__(motion, team.squadron.wings[Side.LEFT], best=None)
        self._team = team
        self._names = [words.short_name(name) for name in names]

    def report(self, report: Report) -> None:
        side, event = report
        name, friend = self._names[side], self._names[side.other]
        match event:
            case Chained():
                self.announce(words.chained())
            case HalfAnswered():
                self.announce(words.other_half(friend))
            case ChainBroke():
                self.announce(words.chain_broke())
            case ChainSlipped():
                self.announce()
            case RescueReady():
                self.announce(words.can_rescue(name, friend))
            case Rescued():
                self.announce(words.rescued(friend, name))
            case WaveEnded(mended_a_shield=False):
                pass  # The news of the chain stays.
            case WaveBegan() if side is Side.RIGHT:
                pass  # It has been told for the left.
            case _ if isinstance(event, Event):
                self.react(event)

    def _readings(self) -> Readings:
        squadron = self._team.squadron
        wings = squadron.wings
        return Readings(
            cracks=0,
            hearts=self._team.spare_hearts,
            next_heart=max(wing.crew.next_heart for wing in wings),
            score=squadron.score,
            multiplier=max(wing.multiplier for wing in wings),
            wave_progress=squadron.wave_progress,
        )

    def _call(self) -> str:
        wings = self._team.squadron.wings
        pickers = [side for side in Side if wings[side].offer]
        if len(pickers) == 1:
            return words.still_to_pick(self._names[pickers[0]])
        if pickers or self._team.squadron.over:
            return super()._call()
        return words.needed(self._names, [wing.patience for wing in wings])


class TeamBaron(Baron):
    """The Baron in his saucer, who throws pies at both."""

    def __init__(self, motion: Motion, squadron: Squadron) -> None:
        super().__init__(motion, squadron.wings[Side.LEFT])
        self._wings = squadron.wings

    def _hits_and_hits_left(self) -> tuple[int, int]:
        """He has one left until the chain is broken."""
        each = self._flight.settings.baron_hits
        left = sum(max(0, each - wing.wave_bursts) for wing in self._wings)
        return each * len(self._wings), max(left, 1)
