"""Escape as text."""

from game.levels import EscapeLevel
from game.levels.model import Story
from game.rules.duel import Duel, Throw, Winner
from game.rules.escape import ROOM_DOORS, Entry, EscapeGame, Room
from game.rules.names import is_cheat
from game.rules.numbers import read_whole_number
from game.state import State, expect
from game.terminal.console import ask_number, ask_text
from game.wording import common, escape
from game.wording.language import _, ngettext


def play_escape(state: State) -> None:
    game, story = state.begin_escape(), expect(state.level, EscapeLevel).story
    while not game.over:
        if game.duel:
            _duel(state, game, game.duel, story)
        elif game.room:
            _room(state, game, game.room, story)
        else:
            _lobby(state, game, story)
    print(escape.ending(game, story, state.player))
    if game.won:
        print(common.stars_won(game.stars))


def _lobby(state: State, game: EscapeGame, story: Story) -> None:
    print(f"{_(story.lobby.title)}. {_hearts(game)}")
    print(escape.lobby(game, story, state.player))
    for door, room in zip(ROOM_DOORS, game.settings.rooms, strict=True):
        line = _("Door {door}: {numbers}. Prize: {prize}.").format(
            door=door,
            numbers=common.span(room.minimum, room.maximum),
            prize=escape.item(room.prize).lower(),
        )
        print(line, *[_("Won!")] * game.has_won_room(door))
    if is_cheat(state.player):
        print(escape.cheat_code(), game.settings.cheat_code, sep="\n")
    while not game.try_code(typed := ask_text(escape.no_such_door())):
        chosen = read_whole_number(typed)
        entry = Entry.NO_SUCH_DOOR if chosen is None else game.enter(chosen)
        if entry is Entry.LOCKED:
            print(escape.locked(game.missing_items))
        elif entry is not Entry.NO_SUCH_DOOR:
            return


def _room(state: State, game: EscapeGame, room: Room, story: Story) -> None:
    place = story.rooms[room.door - 1]
    print(f"{_(place.title)}. {escape.tell(place.story, state.player)}")
    if game.has_won_room(room.door):
        print(escape.already_won())
    if is_cheat(state.player):
        print(escape.cheat_number(room))
    while not (room.over or game.over):
        if room.misses:
            print(_("Missed: {numbers}.").format(numbers=", ".join(map(str, room.misses))))
        lives = game.lives
        number = ask_number(
            f"{common.pick_between(room.low, room.high)} {escape.tries_left(room)}."
        )
        outcome = game.pick(number)
        state.save_if_over()
        print(escape.picked(outcome, number, room, state.player))
        if game.lives < lives:
            print(_hearts(game))
    if game.over:
        return
    question = _("Type 1 to go back to the hall, or 2 to try this room again.")
    while (choice := ask_number(question)) not in (1, 2):
        pass
    if choice == 1:
        game.leave_room()
    else:
        game.enter(room.door)


def _duel(state: State, game: EscapeGame, duel: Duel, story: Story) -> None:
    boss = _(story.boss.title)
    print(common.labelled(boss, escape.tell(story.boss.story, state.player)))
    print(escape.duel_goal(duel))
    choices = ", ".join(f"{key} {escape.item(throw).lower()}" for key, throw in enumerate(Throw, 1))
    while not game.over:
        if is_cheat(state.player):
            print(escape.cheat_throw(duel))
        throw = escape.read_throw(ask_text(_("Your throw: {choices}?").format(choices=choices)))
        if throw is None:
            print(common.pick_between(1, len(Throw)))
            continue
        print(escape.round_result(game.throw(throw)))
        state.save_if_over()
        print(common.labelled(boss, escape.taunt(duel, state.player)))
        mine, his = duel.wins(Winner.PLAYER), duel.wins(Winner.BOSS)
        print(_("You {mine}, {boss} {his}.").format(mine=mine, boss=boss, his=his))


def _hearts(game: EscapeGame) -> str:
    count = game.lives
    return ngettext("{count} heart left.", "{count} hearts left.", count).format(count=count)
