"""The table from routes to the teacher's scenes. A child's window never loads it."""

from game.scenes.manager import SceneTable
from game.scenes.routes import Route
from game.scenes.teacher.browser import ClassFolderScene, ListFileScene
from game.scenes.teacher.choices import LabSettingsScene, OfferScene
from game.scenes.teacher.home import TeacherScene
from game.scenes.teacher.pupil import PupilScene, RemovePupilScene
from game.scenes.teacher.pupils import PreviewScene, PupilsScene

TEACHER_SCENES: SceneTable = {
    Route.TEACHER: TeacherScene,
    Route.CLASS_FOLDER: ClassFolderScene,
    Route.PUPILS: PupilsScene,
    Route.LIST_FILE: ListFileScene,
    Route.PREVIEW: PreviewScene,
    Route.PUPIL: PupilScene,
    Route.REMOVE_PUPIL: RemovePupilScene,
    Route.OFFER: OfferScene,
    Route.LAB_SETTINGS: LabSettingsScene,
}
