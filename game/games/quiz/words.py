"""What the Quiz says."""

from game.rules.questions import Question
from game.rules.quiz import QuizGame, QuizSettings
from game.stage.game import Step
from game.system.language import _, pgettext


def title() -> str:
    return pgettext("game", "Quiz")


def instructions(settings: QuizSettings) -> list[Step]:
    if settings.is_tables_check:
        return [
            Step("how-to/quiz-1", _("Type the answer.")),
            Step("how-to/quiz-2", _("Be quick! Each sum has a clock."), hurries=True),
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


def warm_up_number(number: int) -> str:
    return _("Warm-up {number}").format(number=number)


def warm_up_begins() -> str:
    return _("First, a warm-up. It does not count.")


def check_begins() -> str:
    return _("Now for the real check. Ready?")


def press_enter() -> str:
    return _("Press Enter.")


def praise(game: QuizGame, name: str) -> str:
    lines = (
        _("Well done, {name}!"),
        _("That is right!"),
        _("Great work, {name}!"),
        _("Yes! On we go!"),
        _("Super, {name}!"),
    )
    return lines[(game.score - 1) % len(lines)].format(name=name)


def keep_going(name: str) -> str:
    return _("Keep going, {name}!").format(name=name)


def last_sum_done(name: str) -> str:
    return _("That was the last sum, {name}!").format(name=name)


def you_said(given: int) -> str:
    return _("You said {given}.").format(given=given)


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
        _("You made it here, {name}. Let's learn these sums together!"),
        _("That is a start, {name}. Keep going!"),
        _("A bumpy flight, but you landed, {name}!"),
        _("Safely down, {name}! Each try makes you stronger."),
        _("Good effort, {name}! You are learning to fly."),
        _("Nice work, {name}! That was a steady flight."),
        _("Well done, {name}! That was a good landing."),
        _("Very good, {name}! What a smooth landing."),
        _("Great flying, {name}! You are a real pilot."),
        _("Brilliant, {name}! That was almost perfect."),
        _("Perfect, {name}! Nobody could fly it better!"),
    )[tenths].format(name=name)


def too_late() -> str:
    return _("Time is up.")


def missed_heading() -> str:
    return _("Sums to practise:")
