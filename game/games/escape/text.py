"""Escape as text."""

from game.games.escape import words
from game.games.escape.begin import begin
from game.games.escape.level import EscapeLevel, Story
from game.rules.duel import Duel, Throw, Winner
from game.rules.escape import ROOM_DOORS, Entry, EscapeGame, Room
from game.rules.names import is_cheat
from game.rules.questions import Question
from game.stage.console import Console
from game.wording import common
from game.wording.language import _, ngettext


def play_escape(console: Console, level: EscapeLevel) -> None:
    game, story = begin(console.state, level).rules, level.settings.story
    while not game.over:
        if game.duel:
            _duel(console, game, game.duel, story)
        elif game.room:
            _room(console, game, game.room, story)
        else:
            _lobby(console, game, story)
    console.say(words.ending(game, story, console.state.player))
    if game.stars:
        console.say(words.reward(game))


def _lobby(console: Console, game: EscapeGame, story: Story) -> None:
    console.say(f"{_(story.lobby.title)}. {_hearts(game)}")
    console.say(words.lobby(game, story, console.state.player))
    for door, room in zip(ROOM_DOORS, game.settings.rooms, strict=True):
        line = _("Door {door}: {numbers}. Prize: {prize}.").format(
            door=door,
            numbers=common.span(room.minimum, room.maximum),
            prize=words.item(room.prize).lower(),
        )
        console.say(line, _("Won!") if game.has_won_room(door) else "")
    if is_cheat(console.state.player):
        console.say(words.cheat_code())
        console.say(game.settings.cheat_code)
    while not game.try_code(typed := console.ask_text(words.no_such_door())):
        chosen = words.read_door(typed)
        entry = Entry.NO_SUCH_DOOR if chosen is None else game.enter(chosen)
        if entry is Entry.LOCKED:
            console.say(words.locked(game.missing_items))
        elif entry is not Entry.NO_SUCH_DOOR:
            return


def _room(console: Console, game: EscapeGame, room: Room, story: Story) -> None:
    place = story.rooms[room.door - 1]
    console.say(f"{_(place.title)}. {words.tell(place.story, console.state.player)}")
    if game.has_won_room(room.door):
        console.say(words.already_won())
    if is_cheat(console.state.player):
        console.say(words.cheat_number(room))
    while not (room.over or game.over):
        if room.misses:
            console.say(_("Missed: {numbers}.").format(numbers=", ".join(map(str, room.misses))))
        for clue in room.clues:
            console.say(words.clue(clue))
        lives = game.lives
        number = console.ask_number(
            f"{common.pick_between(room.low, room.high)} {words.tries_left(room)}."
        )
        outcome = game.pick(number)
        console.say(words.picked(game, room, outcome, number, console.state.player))
        if game.lives < lives:
            console.say(_hearts(game))
    if game.over:
        return
    question = _("Type 1 to go back to the hall, or 2 to try this room again.")
    while (choice := console.ask_number(question)) not in (1, 2):
        pass
    if choice == 1:
        game.leave_room()
    else:
        game.enter(room.door)


def _duel(console: Console, game: EscapeGame, duel: Duel, story: Story) -> None:
    boss = _(story.boss.title)
    console.say(common.labelled(boss, words.tell(story.boss.story, console.state.player)))
    console.say(words.duel_goal(duel))
    choices = ", ".join(f"{key} {words.item(throw).lower()}" for key, throw in enumerate(Throw, 1))
    while not game.over:
        if fact := duel.sum_to_solve:
            console.say(words.sum_offer())
            right = duel.answer(console.ask_number(str(Question(fact))))
            console.say(common.labelled(boss, words.slip(duel)))
            console.say(words.sum_result(fact, right))
        if is_cheat(console.state.player):
            console.say(words.cheat_throw(duel))
        throw = words.read_throw(
            console.ask_text(_("Your throw: {choices}?").format(choices=choices))
        )
        if throw is None:
            console.say(words.not_a_throw())
            continue
        console.say(words.round_result(game.throw(throw)))
        console.say(common.labelled(boss, words.taunt(duel, console.state.player)))
        mine, his = duel.wins(Winner.PLAYER), duel.wins(Winner.BOSS)
        console.say(_("You {mine}, {boss} {his}.").format(mine=mine, boss=boss, his=his))


def _hearts(game: EscapeGame) -> str:
    count = game.lives
    return ngettext("{count} heart left.", "{count} hearts left.", count).format(count=count)
