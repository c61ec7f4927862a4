"""The trials that play in the window, by real keys and clicks."""

from collections.abc import Iterable

import pygame

from game.classroom.storage.result_store import ResultStore
from game.games.tug import TUG
from game.learning.results import Result
from game.learning.star_map import BARONS
from game.levels.sums import QUIZ_LEVELS
from game.rules import GameName
from game.rules.sides import Side
from tools.tour import fights
from tools.windows.check import winning
from tools.windows.check.lab_pc import LabPC
from tools.windows.check.screen import wait_for
from tools.windows.check.understudy import Understudy, understudied

_SHORT_BOUT = 'format = 1\ngame = "tug"\ntitle = "Short"\nobjective = "Pull."\nseconds = 30\n'
_TWO_DIGIT_SUMS = "two-digits"
_ROUNDS = 3
# X11's numbers for the keys that are 0 to 9, and "go": along the top, and on the numpad.
_DIGIT_KEYS = ((19, *range(10, 19)), (90, 87, 88, 89, 83, 84, 85, 79, 80, 81))
_GO_KEYS = ("65", "104")


def guess_is_won(pc: LabPC) -> None:
    _win(pc, GameName.GUESS, "Jo", winning.guess_keys())


def escape_is_won(pc: LabPC) -> None:
    _win(pc, GameName.ESCAPE, "Jo", winning.escape_keys())


def quiz_is_won_from_a_read_only_folder(pc: LabPC) -> None:
    with pc.read_only():
        _win(pc, GameName.QUIZ, "Sam", winning.quiz_keys())


def meteors_is_flown_and_saved(pc: LabPC) -> None:
    """After one right answer nobody fires, so the shields fall and the game ends by itself."""
    with understudied(pc) as player:
        _open(player, GameName.METEORS, "Jo")
        player.see("Fire!")
        player.enter(player.game.flight.meteors[0].question.answer)
        pc.screen.photograph("meteors")
        wait_for("a result", lambda: saved(pc, GameName.METEORS, "Jo"))
    (result,) = saved(pc, GameName.METEORS, "Jo")
    assert result.answers[0].right, result
    assert not result.given_up, result


def the_baron_is_beaten(pc: LabPC) -> None:
    with understudied(pc) as player:
        sign_in(player, "Sam")
        player.click("Star map")
        fights.open_fight(player, stretch=0)
        player.see("Fire!")
        battle = fights.battle_of(player)
        while not battle.over:
            fights.hit(player)
        wait_for("the fight's result", lambda: saved(pc, GameName.METEORS, "Sam"))
        pc.screen.photograph("baron")
    (result,) = saved(pc, GameName.METEORS, "Sam")
    assert (result.level, result.won, result.stars) == (f"baron/{BARONS[0]}", True, 3), result
    assert [each.fact for each in result.answers] == [each.fact for each in battle.answers], result


def two_play_with_interleaved_keys(pc: LabPC) -> None:
    """Both type at once, a digit each in turn, and each key goes down before the other's is up."""
    names = ("Jo", "Sam")
    level = pc.school / "short.toml"
    level.write_text(_SHORT_BOUT, encoding="utf-8")
    flags = ("--name", names[0], "--with", names[1], "--sums", _TWO_DIGIT_SUMS)
    with understudied(pc, "play", "tug", "--level", pc.windows_path(level), *flags) as player:
        library = player.state.library
        library.named_sums[TUG.name] = library.own_level(QUIZ_LEVELS, _TWO_DIGIT_SUMS)
        player.start_for_two(TUG, *names)
        answers = [
            [question.answer for question in puller.questions[:_ROUNDS]]
            for puller in player.game.pullers
        ]
        pc.screen.press(_GO_KEYS[Side.LEFT])  # Past the instructions.
        player.see(names[Side.RIGHT])
        pc.screen.press_together(*_GO_KEYS)
        for pair in zip(*answers, strict=True):
            for digits in zip(*map(str, pair), strict=True):
                keys = [_DIGIT_KEYS[side][int(digits[side])] for side in Side]
                pc.screen.press_together(*map(str, keys))
            pc.screen.press_together(*_GO_KEYS)
        pc.screen.photograph("tug")
        wait_for("both results", lambda: all(saved(pc, GameName.TUG, name) for name in names))
    for side in Side:
        (result,) = saved(pc, GameName.TUG, names[side])
        assert [answer.given for answer in result.answers if answer.right] == answers[side], result


def the_robot_steps_and_plays_with_numpy(pc: LabPC) -> None:
    with understudied(pc) as player:
        player.click("Robot plays")
        player.click("Counting")
        player.click("Step")
        player.see("100 numbers left")
        player.press(pygame.K_RIGHT)
        player.see("99 numbers left")
        pc.screen.photograph("robot-step")
        player.press(pygame.K_ESCAPE)
        player.click("Halving")
        player.click("1000")
        player.click("Start")
        player.see("1000 games")
        pc.screen.photograph("robot")


def sign_in(player: Understudy, name: str) -> None:
    player.click("Who are you?")
    player.see("Sam")  # The class list has been read.
    player.enter(name)
    player.see(name)


def saved(pc: LabPC, game: GameName, player: str) -> list[Result]:
    results = ResultStore(pc.class_folder).read()
    games = [each for each in results if isinstance(each, Result)]
    return [result for result in games if (result.game, result.player) == (game, player)]


def _open(player: Understudy, game: GameName, name: str) -> None:
    player.see("Star map")
    player.type(list(GameName).index(game) + 1)
    player.see("Find my name")  # It says so once the class list has been read.
    player.enter(name)


def _win(pc: LabPC, game: GameName, name: str, keys: Iterable[str]) -> None:
    with understudied(pc) as player:
        _open(player, game, name)
        for typed in keys:  # The game takes these in order, however far behind it is.
            pc.screen.type(typed)
        wait_for("a result in the class folder", lambda: saved(pc, game, name))
        pc.screen.photograph(game)
    assert [result.stars for result in saved(pc, game, name)] == [3]
