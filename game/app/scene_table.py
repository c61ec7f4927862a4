"""The table from routes to the children's scenes."""

from game.scenes.dialogs import LeaveScene, OptionsScene
from game.scenes.escape.duel import DuelScene
from game.scenes.escape.ending import EndingScene
from game.scenes.escape.lobby import LobbyScene
from game.scenes.escape.room import RoomScene
from game.scenes.guess.play import GuessPlayScene
from game.scenes.guess.result import GuessResultScene
from game.scenes.guess.setup import GuessSetupScene
from game.scenes.instructions import InstructionsScene
from game.scenes.manager import SceneTable
from game.scenes.name import NameScene
from game.scenes.quiz.question import QuestionScene
from game.scenes.quiz.result import QuizResultScene
from game.scenes.robot.results import RobotResultsScene
from game.scenes.robot.setup import RobotSetupScene
from game.scenes.robot.watch import RobotWatchScene
from game.scenes.routes import Route
from game.scenes.stars import StarsScene
from game.scenes.title import TitleScene

SCENES: SceneTable = {
    Route.TITLE: TitleScene,
    Route.OPTIONS: OptionsScene,
    Route.NAME: NameScene,
    Route.STARS: StarsScene,
    Route.INSTRUCTIONS: InstructionsScene,
    Route.LEAVE: LeaveScene,
    Route.GUESS_SETUP: GuessSetupScene,
    Route.GUESS_PLAY: GuessPlayScene,
    Route.GUESS_RESULT: GuessResultScene,
    Route.LOBBY: LobbyScene,
    Route.ROOM: RoomScene,
    Route.DUEL: DuelScene,
    Route.ENDING: EndingScene,
    Route.QUESTION: QuestionScene,
    Route.QUIZ_RESULT: QuizResultScene,
    Route.ROBOT_SETUP: RobotSetupScene,
    Route.ROBOT_WATCH: RobotWatchScene,
    Route.ROBOT_RESULTS: RobotResultsScene,
}
