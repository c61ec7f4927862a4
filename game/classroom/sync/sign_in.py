"""Which of the names at this PC have been shown to be the children's own."""

from collections import defaultdict

from game.classroom.passwords import Pictures, Tries
from game.classroom.sync.session import Session
from game.rules.names import name_key


class SignIn:
    """The picture passwords, as one PC asks for them.

    A name can be given in many ways, and even before the class list has loaded. So none of those
    ways checks it. The window and text mode ask `needs_pictures` of whoever is about to play.
    """

    def __init__(self, session: Session) -> None:
        self._session = session
        self._trusted: set[str] = set()
        self._tries: defaultdict[str | None, Tries] = defaultdict(Tries)

    def note_names(self, *names: str) -> None:
        """Say who is at the PC now. Whoever has left must pick their pictures again."""
        self._trusted &= set(map(name_key, names))
        if self._session.is_up_to_date:
            # A teacher who turns the passwords on must not stop these children in mid-game.
            self._trusted |= {name_key(name) for name in names if not self.needs_pictures(name)}

    def needs_pictures(self, name: str) -> bool:
        setup = self._session.setup
        if not setup.arrangements.picture_classes or name_key(name) in self._trusted:
            return False
        pupil_id = self._pupil_id(name)
        return pupil_id is not None and setup.asks_pictures_of(pupil_id)

    def tries_at(self, name: str) -> Tries:
        """Return the wrong tries at a pupil's pictures. Leaving and coming back keeps them."""
        return self._tries[self._pupil_id(name)]

    def try_pictures(self, name: str, picked: Pictures) -> bool:
        """Tell whether these are the pupil's pictures. If they are, the name is trusted."""
        pupil_id = self._pupil_id(name)
        are_right = pupil_id is not None and picked == self._session.setup.pictures_of(pupil_id)
        if not self.tries_at(name).accepts(are_right):
            return False
        self._trusted.add(name_key(name))
        return True

    def _pupil_id(self, name: str) -> str | None:
        pupil = self._session.setup.roster.find(name)
        return pupil.id if pupil else None
