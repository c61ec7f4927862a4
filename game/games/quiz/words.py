"""What the Quiz says."""

from game.rules.questions import Question
from game.rules.quiz import QuizGame, QuizSettings
from game.stage.game import Step
from game.wording.language import _, pgettext


def title() -> str:
    return pgettext("game", "Quiz")


def instructions(settings: QuizSettings) -> list[Step]:
    if settings.check:
        return [
            Step("how-to/quiz-1", _("Type the answer.")),
            Step("how-to/quiz-2", _("Be quick! Each sum has a clock.")),
            Step("how-to/quiz-3", _("You see your marks at the end.")),
        ]
    return [
        Step("how-to/quiz-1", _("Type the answer.")),
        Step("how-to/quiz-2", _("Burst the meteor and fly on!")),
        Step("how-to/quiz-3", _("Missed one? We will show you how.")),
    ]


def hello(name: str) -> str:
    return _("Hello {name}").format(name=name)


def question_number(number: int) -> str:
    return _("Question {number}").format(number=number)


def praise(game: QuizGame, name: str) -> str:
    lines = (
        _("Well done, {name}!"),
        _("That is right!"),
        _("Great work, {name}!"),
        _("Yes! On we go!"),
        _("Super, {name}!"),
    )
    return lines[(game.score - 1) % len(lines)].format(name=name)


def correction(question: Question) -> str:
    return _("The correct answer is {answer}.").format(answer=question.answer)


def retype(question: Question) -> str:
    return _("Type {answer} to go on.").format(answer=question.answer)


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


def too_late() -> str:
    return _("Time is up.")


def missed_heading() -> str:
    return _("Sums to practise:")
