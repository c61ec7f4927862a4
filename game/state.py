"""The one state that every scene, and text mode, shares."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from game.classroom.pupils.near_names import nearly_called
from game.classroom.sync.session import Session
from game.classroom.sync.sign_in import SignIn
from game.learning.ending import beats_the_last_baron, has_earned_the_ending, plays_the_ending
from game.learning.news import Finale, News, NotYet, Snapshot
from game.learning.prizes import Prize, Slot, worn
from game.learning.progress import Progress
from game.learning.results import Outcome, stars_for_a_planet, sums_level
from game.learning.star_map import PATH
from game.levels import Level, LevelSettings
from game.levels.library import Library
from game.play import CanWindUp, Play, Rules, Start
from game.rules import GameName
from game.rules.names import clean_name, is_cheat, name_key
from game.rules.sides import Side
from game.rules.stopwatch import Stopwatch
from game.rules.timing import Timing
from game.system.jobs import Jobs
from game.system.language import ENGLISH, _, match_language, use_language
from game.system.settings import Settings

_HARDLY_BEGUN_SECONDS = 20
_WATCH_SECONDS = 1
_HISTORY_GRACE_SECONDS = 0.1  # This is too short to be felt.


@dataclass
class State:
    """All that outlasts a scene: who is playing, their game, and the way to their results.

    There is one, and each scene is handed it, so the program needs no global variables.
    """

    jobs: Jobs
    session: Session
    settings: Settings
    data_dir: Path
    rng: Random
    """For the games alone, so that a seed repeats them whatever is drawn."""
    decoration: Random = field(default_factory=Random)
    play_time: Stopwatch = field(default_factory=lambda: Stopwatch(time.monotonic))
    """The games' clock. It stops under a dialog, and while the player is in another window."""
    held_keys: set[int] = field(default_factory=set)
    """The keys that are down now, such as `pygame.K_LEFT`."""

    player: str = ""
    friend: str = ""
    """The second player in games for two."""
    are_teams: bool = False
    """The two sides are teams at a whiteboard. They have no names, and so nothing is saved."""
    teams_planet: str = PATH[0]
    """The planet whose sums the teams are asked."""
    show_clock: bool = True
    notice: str = ""
    """Something for the first screen to say."""
    play: Play[Any, Any] | None = None
    """The game that is under way, or else the last one."""
    student_file: Path | None = None
    """The strategy that the command line gave for the robot."""
    news: list[News] = field(default_factory=list)
    """What has been won, and not yet celebrated."""
    is_off_to_the_garden: bool = False
    """An ending sets this as it goes back, since only the title and the map can open the garden."""
    handed_over: Start[Any] | None = None
    """The game that a friend is to have a go at. The title opens it, for the same reason."""
    chosen_levels: dict[GameName, Level[Any]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._first_settings = self.settings
        self._watched_at = 0.0
        self._own_language: str | None = None
        self._unclaimed_language: str | None = None
        self._friend_is_here = False
        self.sign_in = SignIn(self.session)
        self.library = Library(lambda: self.session.setup.levels)

    def set_player(self, name: str) -> None:
        is_new = name_key(name) != name_key(self.player)
        if is_new:
            self.news = []
        self.player = clean_name(name)
        self.session.follow(self.player)
        if self.player:
            self.are_teams = False
        if self.friend and self.session.is_one_child(self.player, self.friend):
            self.set_friend("")
        if is_new and self.player:
            self.loaded_progress()  # It may hold their choice of language.
        self.sign_in.note_names(*self._at_the_pc.values())
        self.claim_the_language()
        self.follow_the_players_language()

    def set_friend(self, name: str) -> None:
        self.friend = clean_name(name)
        self.session.follow(self.friend, Side.RIGHT)
        if self.friend:
            self.are_teams = False
        self._friend_is_here = bool(self.friend)
        self.sign_in.note_names(*self._at_the_pc.values())

    def let_the_friend_go(self) -> None:
        """End the friend's settings and password. Their name stays, to be offered next time."""
        if self._friend_is_here:
            self._friend_is_here = False
            self.sign_in.note_names(self.player)

    @property
    def _at_the_pc(self) -> dict[Side, str]:
        if self._friend_is_here:
            return {Side.LEFT: self.player, Side.RIGHT: self.friend}
        return {Side.LEFT: self.player}

    def swap_sides(self) -> None:
        """Both names stay at the PC all the while, so neither child is asked for their pictures."""
        left = self.player
        right = self.friend
        self.friend = left
        self.session.follow(left, Side.RIGHT)
        self.set_player(right)

    def set_teams(self) -> None:
        self.set_player("")
        self.set_friend("")
        self.are_teams = True

    @property
    def names(self) -> tuple[str, str]:
        """What each `Side` is called in a game for two."""
        return (_("Star team"), _("Diamond team")) if self.are_teams else (self.player, self.friend)

    @property
    def side_to_prove(self) -> Side | None:
        """The side whose child must pick their secret pictures before anything else is done."""
        names = self._at_the_pc
        return next((side for side in names if self.sign_in.needs_pictures(names[side])), None)

    def timing_of(self, side: Side = Side.LEFT) -> Timing:
        return self.session.care_of(side).timing

    @property
    def has_less_movement(self) -> bool:
        return self.settings.reduced_motion or self.is_given_less_movement

    @property
    def is_given_less_movement(self) -> bool:
        """Whether the teacher has set it for a child at this PC. Two players share one screen."""
        return any(self.session.care_of(side).less_movement for side in self._at_the_pc)

    def choose_language(self, code: str) -> None:
        """A named child's choice is their own, on any PC. Without a name, it waits for one.

        A child who cannot read "Who are you?" has to choose their language first.
        """
        self._unclaimed_language = code
        self._own_language = code
        self.claim_the_language()
        use_language(code)

    def claim_the_language(self) -> None:
        """Make a waiting choice the player's own, once they have shown that the name is theirs."""
        is_named = self.player and not is_cheat(self.player)
        if self._unclaimed_language and is_named and not self.sign_in.needs_pictures(self.player):
            self.session.keep_language(self._unclaimed_language)
            self._unclaimed_language = None

    def follow_the_players_language(self) -> None:
        """Speak the player's own language, or the PC's if they have none.

        A screen's words are made as it opens, so only one that can make them again calls this.
        """
        own = self._unclaimed_language or (self.session.own_language if self.player else None)
        if own != self._own_language:
            self._own_language = own
            # A newer release may have stored a language that this one does not have.
            of_the_pc = self.settings.language or ENGLISH
            use_language(match_language(own or "") or of_the_pc, otherwise=of_the_pc)

    def namesakes(self, name: str) -> list[str]:
        """Return the labels of the pupils who share this name, if there are several."""
        key = name_key(name)
        school = self.session.setup.school
        pupils = [
            pupil
            for pupil in self.session.pupils
            if key in (name_key(pupil.name.given), name_key(pupil.full_name))
        ]
        # A nickname that the teacher has given to one pupil may be another's real name.
        nicknamed = self.session.setup.roster.nicknamed(name)
        if nicknamed and nicknamed not in pupils:
            pupils.append(nicknamed)
        labels = [pupil.label for pupil in pupils]
        # In one class, "Sam" is the Sam with that label. Another class's Sam cannot know that.
        in_one_class = len({school.class_of(pupil.id).id for pupil in pupils}) == 1
        is_settled = in_one_class and not nicknamed and key in map(name_key, labels)
        return labels if len(labels) > 1 and not is_settled else []

    def lookalikes(self, name: str) -> list[str]:
        """Return the labels of the pupils who are nearly called this, if nobody is exactly."""
        roster = self.session.setup.roster
        if is_cheat(name) or roster.find(name) or self.namesakes(name):
            return []
        return [pupil.label for pupil in nearly_called(name, self.session.pupils)]

    def is_unclear(self, name: str) -> bool:
        """Tell whether a name fits several pupils, so that its answers would reach none of them."""
        labels = self.namesakes(name)
        return bool(labels) and name_key(name) not in map(name_key, labels)

    def forget_player(self) -> None:
        """Leave nothing of one child for the next."""
        self.give_up()
        self._unclaimed_language = None
        self.set_player("")
        self.set_friend("")
        self.are_teams = False
        self.teams_planet = PATH[0]
        self.notice = ""
        self.show_clock = True
        self.play = None
        self.chosen_levels = {}
        self.settings = self._first_settings
        use_language(self.settings.language or ENGLISH)

    @property
    def progress(self) -> Progress:
        return self.session.progress

    @property
    def wearing(self) -> dict[Slot, str]:
        unopened = tuple(each for each in self.news if isinstance(each, Prize))
        return worn(self.progress, unopened)

    def progress_of(self, side: Side) -> Progress:
        return self.session.progress_of(side)

    def wearing_of(self, side: Side) -> dict[Slot, str]:
        """In a game for two a prize is worn at once, since only the left has a box to open."""
        return worn(self.progress_of(side))

    def loaded_progress(self, side: Side = Side.LEFT) -> Progress:
        """Give a history that is still loading a moment, before a game is planned from it."""
        self.jobs.wait(_HISTORY_GRACE_SECONDS)
        return self.progress_of(side)

    @property
    def clock_is_shown(self) -> bool:
        return self.show_clock and self.may_show_the_clock

    @property
    def may_show_the_clock(self) -> bool:
        return not self.session.offer.hide_clock and self.timing_of() is Timing.USUAL

    @property
    def work_to_do(self) -> list[str]:
        """The Quiz levels that the teacher has set, and that the player has not yet finished."""
        done = self.progress.work_done
        return [work.level for work in self.session.work if work.id not in done]

    def begin(
        self, rules: Rules, start: Start[LevelSettings], outcome: Callable[[Rules], Outcome | None]
    ) -> Play[Rules, LevelSettings]:
        """Note that a game has begun. From here on it is saved with no help from its scenes."""
        play = Play(rules, start, outcome)
        self.play = play
        self.session.class_standing()  # If the class has just won, this game brings the prize.
        return play

    def begin_for_two(
        self,
        rules: Rules,
        start: Start[LevelSettings],
        outcome: Callable[[Rules, Side], Outcome | None],
    ) -> Play[Rules, LevelSettings]:
        """Note that a game for two has begun. It is saved as one result for each child."""

        def part(side: Side, rules: Rules) -> Outcome | None:
            own = outcome(rules, side)
            return replace(own, for_two=True, stars=0) if own else None

        play = self.begin(rules, start, partial(part, Side.LEFT))
        play.friends_outcome = partial(part, Side.RIGHT)
        return play

    def give_up(self) -> None:
        """Keep a game that is left before its end as unfinished, unless it had hardly begun."""
        play = self.play
        if play and isinstance(play.rules, CanWindUp):
            play.rules.wind_up()
            self.save_finished_game()
        if play is None or play.saved or play.rules.over:
            return
        play.saved = True
        for side in Side:
            outcome = play.outcome_of(side)
            if outcome and (outcome.has_tries or outcome.seconds >= _HARDLY_BEGUN_SECONDS):
                self._save(play, replace(outcome, given_up=True, stars=0, won=None), side)

    def save_finished_game(self) -> None:
        """Save the game if it has just ended. The scene manager and the terminal see to this."""
        play = self.play
        if play is None or play.saved or not play.rules.over:
            return
        play.saved = True
        for side in Side:
            outcome = play.outcome_of(side)
            if outcome and outcome.for_two:
                self._save(play, outcome, side)
            elif outcome:
                self._save_and_compare(play, outcome)

    def watch_the_game(self) -> None:
        """Let the teacher know if a player is stuck. It may be called in every frame."""
        play = self.play
        now = self.play_time.elapsed()
        if play is None or play.saved or now - self._watched_at < _WATCH_SECONDS:
            return
        self._watched_at = now
        for side in Side:
            outcome = play.outcome_of(side)
            if outcome and outcome.has_tries:
                level_name = play.start.saved_as
                self.session.watch(
                    play.level.game, level_name, outcome, side, play.result_ids[side]
                )

    def _save_and_compare(self, play: Play[Any, Any], outcome: Outcome) -> None:
        """Keep a game for one, and note how it stands against the player's best."""
        game = play.level.game
        level_name = play.start.saved_as
        old_best = self.progress.best(game, level_name, outcome.span)
        self._save(play, outcome, Side.LEFT)
        best = self.progress.best(game, level_name, outcome.span)
        play.is_new_best = old_best is not None and best is not None and best > old_best
        play.best = best

    def _save(self, play: Play[Any, Any], outcome: Outcome, side: Side) -> None:
        """Keep a game, and note what it has won."""
        game = play.level.game
        level_name = play.start.saved_as
        progress = self.progress_of(side)
        news = play.news_of(side)
        before = Snapshot(progress)
        had_earned_it = has_earned_the_ending(progress)
        self.session.save(game, level_name, outcome, side, play.result_ids[side])
        sums = sums_level(game, level_name)
        stars = stars_for_a_planet(game, sums, outcome)
        if plays_the_ending(progress, had_earned_it, sums, stars):
            news.append(Finale())
        news += Snapshot(progress).news_since(before)
        if beats_the_last_baron(sums, stars) and not has_earned_the_ending(progress):
            news.append(NotYet())
        self.news += [each for each in play.news if each not in self.news]
