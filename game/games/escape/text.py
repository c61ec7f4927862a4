"""Escape as text."""

from game.games.escape import words
from game.games.escape.begin import EscapePlay, begin
from game.games.escape.level import Castle
from game.play import Start
from game.rules.duel import Duel, Throw, Winner
from game.rules.escape import ROOM_DOORS, Entry, EscapeGame, Room
from game.rules.names import is_cheat
from game.rules.questions import Question
from game.stage.terminal import Terminal
from game.system.language import _, ngettext
from game.wording import common


def play_escape(terminal: Terminal, start: Start[Castle]) -> None:
    play = begin(terminal.state, start)
    game = play.rules
    while not game.over:
        if game.duel:
            _duel(terminal, play, game.duel)
        elif game.room:
            _room(terminal, play, game.room)
        else:
            _lobby(terminal, play)
    terminal.say(words.ending(game, play.level.settings.story, play.player))
    if game.stars:
        terminal.say(words.reward(game))


def _lobby(terminal: Terminal, play: EscapePlay) -> None:
    game = play.rules
    story = play.level.settings.story
    terminal.say(f"{_(story.lobby.title)}. {_hearts(game)}")
    terminal.say(words.lobby(game, story, play.player))
    for door, room in zip(ROOM_DOORS, game.settings.rooms, strict=True):
        line = _("Door {door}: {numbers}. Prize: {prize}.").format(
            door=door,
            numbers=common.span(room.minimum, room.maximum),
            prize=words.item_in_a_sentence(room.prize),
        )
        terminal.say(line, _("Won!") if game.has_won_room(door) else "")
    if is_cheat(play.player):
        terminal.say(words.cheat_code())
        terminal.say(game.settings.cheat_code)
    while True:
        typed = terminal.ask_text(words.no_such_door())
        if game.try_code(typed):
            return
        chosen = words.read_door(typed)
        entry = Entry.NO_SUCH_DOOR if chosen is None else game.enter(chosen)
        if entry is Entry.LOCKED:
            terminal.say(words.locked(game.missing_items))
        elif entry is not Entry.NO_SUCH_DOOR:
            return


def _room(terminal: Terminal, play: EscapePlay, room: Room) -> None:
    game = play.rules
    story = play.level.settings.story
    place = story.rooms[room.door - 1]
    terminal.say(f"{_(place.title)}. {words.tell(place.story, play.player)}")
    if game.has_won_room(room.door):
        terminal.say(words.already_won())
    if is_cheat(play.player):
        terminal.say(words.cheat_number(room))
    while not (room.over or game.over):
        if room.misses:
            terminal.say(_("Missed: {numbers}.").format(numbers=common.listed(room.misses)))
        for clue in room.clues:
            terminal.say(words.clue(clue))
        number = terminal.ask_number(f"{common.pick_between(room.low, room.high)} {_tries(room)}")
        outcome = game.pick(number)
        terminal.say(words.picked(game, room, outcome, number, play.player))
        if game.costs_a_life(outcome):
            terminal.say(_hearts(game))
    if game.over:
        return
    question = _("Type 1 to go back to the hall, or 2 to try this room again.")
    choice = None
    while choice not in (1, 2):
        choice = terminal.ask_number(question)
    if choice == 1:
        game.leave_room()
    else:
        game.enter(room.door)


def _duel(terminal: Terminal, play: EscapePlay, duel: Duel) -> None:
    game = play.rules
    story = play.level.settings.story
    boss = _(story.boss.title)
    terminal.say(common.labelled(boss, words.tell(story.boss.story, play.player)))
    terminal.say(words.duel_goal(duel))
    choices = common.listed(
        f"{key} {words.item_in_a_sentence(throw)}" for key, throw in enumerate(Throw, 1)
    )
    while not game.over:
        if fact := duel.sum_to_solve:
            terminal.say(words.sum_offer())
            right = duel.answer(terminal.ask_number(str(Question(fact))))
            terminal.say(common.labelled(boss, words.slip(duel)))
            terminal.say(words.sum_result(fact, right))
        if is_cheat(play.player):
            terminal.say(words.cheat_throw(duel))
        throw = words.read_throw(
            terminal.ask_text(_("Your throw: {choices}?").format(choices=choices))
        )
        if throw is None:
            terminal.say(words.not_a_throw())
            continue
        terminal.say(words.round_result(game.throw(throw)))
        terminal.say(common.labelled(boss, words.taunt(duel, play.player)))
        mine = duel.wins(Winner.PLAYER)
        his = duel.wins(Winner.BOSS)
        # Translators: The score so far, as in "You 2, Baron Blubberton 1."
        terminal.say(_("You {mine}, {boss} {his}.").format(mine=mine, boss=boss, his=his))


def _tries(room: Room) -> str:
    count = words.unused_tries(room)
    return ngettext("{count} try left.", "{count} tries left.", count).format(count=count)


def _hearts(game: EscapeGame) -> str:
    count = game.lives
    return ngettext("{count} heart left.", "{count} hearts left.", count).format(count=count)
