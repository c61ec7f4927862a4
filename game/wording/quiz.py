"""What the Quiz says."""

from game.rules.facts import Fact
from game.rules.methods import Method, method_for
from game.rules.quiz import QuizGame
from game.wording.language import _


def hello(name: str) -> str:
    return _("Hello {name}").format(name=name)


def question_number(number: int) -> str:
    return _("Question {number}").format(number=number)


def question(fact: Fact) -> str:
    return f"{fact} = ?"


def solved(fact: Fact) -> str:
    return f"{fact} = {fact.answer}"


def praise(game: QuizGame, name: str) -> str:
    lines = (
        _("Well done, {name}!"),
        _("That is right!"),
        _("Great work, {name}!"),
        _("Yes! Up we go!"),
        _("Super, {name}!"),
    )
    return lines[(game.score - 1) % len(lines)].format(name=name)


def correction(fact: Fact) -> str:
    return _("The correct answer is {answer}.").format(answer=fact.answer)


def retype(fact: Fact) -> str:
    return _("Type {answer} to go on.").format(answer=fact.answer)


def explanation(fact: Fact) -> str:
    """Return one sentence that shows why the answer is what it is."""
    small, big = sorted(fact.parts)
    sentence = {
        Method.ADD_NOTHING: _("Adding 0 changes nothing, so it is still {answer}."),
        Method.DOUBLE: _("It is a double: {small} and {small} make {answer}."),
        Method.NEAR_DOUBLE: _("Use a double: {small} + {small} = {double}, then 1 more."),
        Method.BOND_TO_TEN: _("{big} and {small} fill the frame: they make ten."),
        Method.COUNT_ON: _("Start at {big} and count on {small} to land on {answer}."),
        Method.MAKE_TEN: _("Make ten first: {big} + {to_ten} = 10, then {ones} more."),
        Method.TEN_AND_MORE: _("A full ten and {small} more make {answer}."),
        Method.ADD_THE_ONES: _(
            "Add the ones: {big_ones} + {small} = {ones}, and ten more makes {answer}."
        ),
        Method.TAKE_NOTHING: _("Taking away 0 changes nothing, so it is still {answer}."),
        Method.TAKE_ALL: _("Take {right} away from {left}, and nothing is left."),
        Method.HALF: _("Use a double: {right} + {right} = {left}, so half is {answer}."),
        Method.COUNT_BACK: _("Start at {left} and count back {right} to land on {answer}."),
        Method.COUNT_UP: _("Count up from {right} to {left}: the gap is {answer}."),
        Method.BACK_TO_TEN: _("Go back to ten: {left} - {ones} = 10, then take {past_ten} more."),
        Method.TAKE_TEN_FIRST: _(
            "Take ten first: {left} - 10 = {ones}, then take {right_ones} more."
        ),
        Method.TAKE_AWAY: _("Start with {left} and take away {right}: that leaves {answer}."),
    }[method_for(fact)]
    return sentence.format(
        left=fact.left,
        right=fact.right,
        answer=fact.answer,
        small=small,
        big=big,
        double=2 * small,
        to_ten=10 - big,
        ones=fact.whole - 10,
        big_ones=big - 10,
        right_ones=fact.right - 10,
        past_ten=10 - fact.answer,
    )


def score(game: QuizGame) -> str:
    return _("You scored {score} out of {total}.").format(
        score=game.score, total=game.settings.questions
    )


def score_message(tenths: int, name: str) -> str:
    """Return the message for a score from 0 to 10."""
    return (
        _("Every astronaut starts on the ground, {name}. Let's try again!"),
        _("Your engine has started, {name}. Keep going!"),
        _("Lift-off, {name}! Each try makes you stronger."),
        _("You are above the trees, {name}. Keep climbing!"),
        _("Up through the clouds, {name}! Good effort."),
        _("Halfway to the moon, {name}! Nice work."),
        _("You have reached space, {name}! Well done."),
        _("You are zooming past the stars, {name}!"),
        _("Great flying, {name}! The moon is close."),
        _("Brilliant, {name}! You can almost touch the moon."),
        _("Perfect, {name}! You landed on the moon!"),
    )[tenths].format(name=name)


def missed_heading() -> str:
    return _("Sums to practise:")
