"""What Escape says. The story itself is in the level files."""

from game.games.escape.level import Castle, Story
from game.rules.duel import Duel, Round, Throw, Winner
from game.rules.escape import EscapeGame, Pick, Room
from game.rules.facts import Fact
from game.rules.guess import Reply
from game.rules.numbers import read_whole_number
from game.rules.questions import Question
from game.rules.riddles import Clue, Difficulty, Relation
from game.stage.game import Step
from game.system.language import _, ngettext, pgettext
from game.wording import sums
from game.wording.common import listed, pick_between, stars_won
from game.wording.typed import as_typed_words, door_words


def title() -> str:
    return pgettext("game", "Escape")


def instructions(castle: Castle) -> list[Step]:
    rules = castle.rules
    has_riddles = any(room.riddle is not Difficulty.NONE for room in rules.rooms)
    return [
        Step("how-to/riddles", _("Read the clues. Only one chest fits them all."))
        if has_riddles
        else Step("how-to/escape-1", _("Find the secret number in each room.")),
        Step(
            "how-to/escape-2",
            _("Every miss costs a heart.")
            if rules.life_per_miss
            else _("Run out of tries and you lose a heart."),
        ),
        Step(
            "how-to/escape-3",
            _("Solve a sum to see what the boss will not throw.")
            if rules.duel.sums
            else _("Win rock, paper and scissors. Then beat the boss!"),
        ),
    ]


def tell(line: str, name: str) -> str:
    """Put the player's name into a line of story. A teacher's line is never a format string."""
    return _(line).replace("{name}", name)


def item(throw: Throw) -> str:
    return {Throw.ROCK: _("Rock"), Throw.PAPER: _("Paper"), Throw.SCISSORS: _("Scissors")}[throw]


def item_in_a_sentence(throw: Throw) -> str:
    """Name an item after a colon or in a list. Not every language just drops the capital."""
    return {
        Throw.ROCK: pgettext("after a colon, or in a list", "rock"),
        Throw.PAPER: pgettext("after a colon, or in a list", "paper"),
        Throw.SCISSORS: pgettext("after a colon, or in a list", "scissors"),
    }[throw]


def read_throw(text: str) -> Throw | None:
    """Read a throw by its number, or by its name or the start of it.

    The game's language comes first, and then English. A start that two throws share is neither.
    """
    number = read_whole_number(text)
    if number is not None:
        return dict(enumerate(Throw, start=1)).get(number)
    start = as_typed_words(text)
    if len(start) > 1:
        start = start.removesuffix("s")  # "Rocks" and "tijeras" are clear enough.
    matches = [throw for throw in Throw if as_typed_words(item(throw)).startswith(start)]
    if not matches:
        matches = [throw for throw in Throw if throw.value.startswith(start)]
    if not matches:
        from difflib import get_close_matches  # It is seldom needed, so the start does not load it.

        spellings = {as_typed_words(item(throw)): throw for throw in Throw}
        spellings |= {throw.value: throw for throw in Throw}
        close = get_close_matches(as_typed_words(text), spellings, n=1, cutoff=0.8)
        matches = [spellings[spelling] for spelling in close]  # Such as "sissors".
    return matches[0] if len(matches) == 1 else None


def not_a_throw() -> str:
    return _("Type rock, paper or scissors.")


def read_door(text: str) -> int | None:
    """Read "2", "door 2" or "room 2". The word may come second, as it does in Chinese."""
    typed = as_typed_words(text)
    for word in sorted(door_words(), key=len, reverse=True):
        if typed.startswith(word) or typed.endswith(word):
            return read_whole_number(typed.removeprefix(word).removesuffix(word))
    return read_whole_number(text)


def lobby(game: EscapeGame, story: Story, name: str) -> str:
    missing = len(game.missing_items)
    if not game.items:
        return tell(story.lobby.story, name)
    if not missing:
        return _("You have all three, {name}! Door 4 is open.").format(name=name)
    return ngettext(
        "Well done, {name}! {count} more prize opens door 4.",
        "Well done, {name}! {count} more prizes open door 4.",
        missing,
    ).format(name=name, count=missing)


def locked(missing: list[Throw]) -> str:
    items = listed(map(item_in_a_sentence, missing))
    return _("Door 4 is locked. You still need: {items}.").format(items=items)


def no_such_door() -> str:
    return _("Pick a door from 1 to 4.")


def cheat_code() -> str:
    return _("cheat code")


def cheat_number(room: Room) -> str:
    return _("Psst! It is {secret}.").format(secret=room.secret)


def cheat_throw(duel: Duel) -> str:
    return _("Psst! Next: {throw}.").format(throw=item_in_a_sentence(duel.next_throw))


def already_won() -> str:
    return _("You have won this room already. There is no prize, and it can cost a heart.")


def unused_tries(room: Room) -> int:
    """Count the tries that are left. The one that found the number is used too."""
    return room.tries_left - 1 if room.found else room.tries_left


def tries_left(room: Room) -> str:
    count = unused_tries(room)
    return ngettext("{count} try left", "{count} tries left", count).format(count=count)


def clue(told: Clue) -> str:
    sentence = {
        Relation.EVEN: _("It is even."),
        Relation.ODD: _("It is odd."),
        Relation.MORE_THAN: _("It is more than {amount}."),
        Relation.LESS_THAN: _("It is less than {amount}."),
        Relation.NEXT_TO: _("It is next to {amount}."),
        Relation.NOT: _("It is not {amount}."),
    }[told.relation]
    # No-break spaces keep a sum on one line.
    return sentence.format(amount=str(told.fact or told.number).replace(" ", "\u00a0"))


def picked(game: EscapeGame, room: Room, outcome: Pick, number: int, name: str) -> str:
    """Say what came of choosing `number`, and all that it cost."""
    match outcome:
        case Pick.OUT_OF_RANGE:
            return pick_between(room.settings.minimum, room.settings.maximum)
        case Pick.FOUND_AGAIN:
            sentences = [_("You found it again, {name}! You have this prize already.")]
        case Pick.PRIZE:
            sentences = [_prize_won(room.settings.prize)]
        case Pick.MISS:
            sentences = [_open_already(room, number) or _miss(room), _help(room, number)]
            if game.settings.life_per_miss:
                sentences.append(_("You lose a heart."))
        case Pick.ROOM_LOST:
            sentences = [
                _open_already(room, number) or _("Bad luck, {name}!"),
                _("It was {secret}, and now it has moved."),
                _("You lose a heart."),
            ]
    return " ".join(filter(None, sentences)).format(guess=number, secret=room.secret, name=name)


def _prize_won(prize: Throw) -> str:
    return {
        Throw.ROCK: _("Yes, {name}! You win the rock!"),
        Throw.PAPER: _("Yes, {name}! You win the paper!"),
        Throw.SCISSORS: _("Yes, {name}! You win the scissors!"),
    }[prize]


def _open_already(room: Room, number: int) -> str:
    again = room.misses.count(number) > 1
    return _("Chest {guess} was open already. That cost a try.") if again else ""


def _miss(room: Room) -> str:
    if room.hint is Reply.TOO_LOW:
        return _("{guess} is too low!")
    if room.hint is Reply.TOO_HIGH:
        return _("{guess} is too high!")
    return _("It is not {guess}, {name}.")


def _help(room: Room, number: int) -> str:
    """Explain the first clue that `number` does not fit."""
    broken = next((each for each in room.clues if not each.fits(number)), None)
    if broken is None:
        return ""
    if broken.number is None:
        return _("{guess} is even.") if number % 2 == 0 else _("{guess} is odd.")
    if broken.relation is Relation.NEXT_TO:
        return _("Next to {number} means one more or one less.").format(number=broken.number)
    if broken.fact:
        return _("Remember: {sum}.").format(sum=sums.solved(broken.fact))
    return _("Read the clues again.")


def duel_goal(duel: Duel) -> str:
    count = duel.settings.rounds_to_win
    return ngettext("Win {count} round to escape!", "Win {count} rounds to escape!", count).format(
        count=count
    )


def sum_offer() -> str:
    return _("Solve the sum, and he lets a secret slip!")


def sum_result(fact: Fact, right: bool) -> str:
    if right:
        return _("Yes, {sum}! Which throw is safe now?").format(sum=sums.solved(fact))
    return f"{sums.solved(fact)}. {sums.explanation(Question(fact))}"


def slip(duel: Duel) -> str:
    """What the boss says once his sum has been tried."""
    if duel.ruled_out is None:
        return _("Ho ho! My splendid lips are sealed!")
    return {
        Throw.ROCK: _("Oh, bother! I will NOT throw rock."),
        Throw.PAPER: _("Oh, bother! I will NOT throw paper."),
        Throw.SCISSORS: _("Oh, bother! I will NOT throw scissors."),
    }[duel.ruled_out]


def round_result(played: Round) -> str:
    if played.winner is Winner.NOBODY:
        return _("The same! A tie does not count.")
    if played.winner is Winner.PLAYER:
        return {
            Throw.ROCK: _("Your rock blunts his scissors. You win the round!"),
            Throw.PAPER: _("Your paper wraps his rock. You win the round!"),
            Throw.SCISSORS: _("Your scissors cut his paper. You win the round!"),
        }[played.player]
    return {
        Throw.ROCK: _("His rock blunts your scissors. He wins the round."),
        Throw.PAPER: _("His paper wraps your rock. He wins the round."),
        Throw.SCISSORS: _("His scissors cut your paper. He wins the round."),
    }[played.boss]


def taunt(duel: Duel, name: str) -> str:
    """What the boss says about the last round. It depends on nothing that is still to come."""
    if duel.over:
        lines = [
            _("Beaten! By {name}! Oh, my poor moustache!")
            if duel.won
            else _("Ho ho! Fetch the soap, {name}!")
        ]
    else:
        lines = {
            Winner.PLAYER: [_("What?! My flipper slipped!"), _("Harrumph! I was not ready!")],
            Winner.BOSS: [_("Ho ho! I am simply splendid!"), _("Somebody paint my picture!")],
            Winner.NOBODY: [_("Stop copying me, {name}!"), _("Hmph! That was MY idea!")],
        }[duel.rounds[-1].winner]
    return lines[len(duel.rounds) % len(lines)].format(name=name)


def ending(game: EscapeGame, story: Story, name: str) -> str:
    if game.won:
        return tell(story.escaped, name)
    return tell(story.beaten if game.duel else story.out_of_lives, name)


def reward(game: EscapeGame) -> str:
    """Say what stars were won, and why there is one without an escape."""
    if game.won:
        return stars_won(game.stars)
    return _("You win a star for finding all three prizes!") if game.stars else ""
