"""Who is holding a phone: one of the host's family, or a visitor whom only the phone remembers."""

from splitgui.present.i18n import first_known
from splitgui.present.names import person_name
from splitgui.present.viewer import LARGE_TEXT, Look
from splitgui.storage.profiles import Family, Profile, is_nameless
from splitgui.table.seat import Player
from splitgui.text import MAX_NAME, plain
from splitgui.web.messages import Greeting

_MOST_FACES = 12


class Holder:
    def __init__(self, family: Family | None, greeting: Greeting) -> None:
        self.language = first_known(greeting.languages.split(","))
        self._family = family
        self._large_text, self._read_aloud = greeting.large_text, greeting.read_aloud
        self._known_as = Player(plain(greeting.name, MAX_NAME), face=greeting.face, person=greeting.person)

    @property
    def look(self) -> Look:
        return Look(self.language, text_scale=LARGE_TEXT if self._wants_large_text else 1)

    @property
    def last_time(self) -> Player | None:
        """As whom this phone last sat down, with today's name and face if that is one of the family."""
        if profile := self._profile:
            return self.called(profile.name)
        name, face = self._known_as.name, self._known_as.face
        known = self.called(name)
        return None if is_nameless(known.name) else known if known.person else Player(name, face=face)

    @property
    def family(self) -> list[Player]:
        profiles = self._family.profiles if self._family else ()
        return [self.called(each.name) for each in profiles if each.name][:_MOST_FACES]

    @property
    def to_remember(self) -> dict[str, object]:
        """What the phone stores, and gives in its next `Greeting`."""
        who = self._known_as
        return {
            "name": who.name,
            "face": who.face,
            "person": who.person,
            "large_text": self._wants_large_text,
            "read_aloud": self.reads_aloud,
        }

    def called(self, typed: str) -> Player:
        name = plain(typed, MAX_NAME)
        return self._family.player_named(name) if self._family and name else Player(person_name(name))

    def note_seated(self, player: Player) -> None:
        if not is_nameless(player.name):
            self._known_as = player

    @property
    def reads_aloud(self) -> bool:
        return profile.read_aloud if (profile := self._profile) else self._read_aloud

    def toggle_reading_aloud(self) -> None:
        self._read_aloud = not self.reads_aloud
        if self._family and (profile := self._profile):
            self._family.change(profile, read_aloud=self._read_aloud)

    def pick_face(self, face: str) -> None:
        if self._family:
            self._family.give_face(self._known_as.person, face)

    def toggle_large_text(self) -> None:
        self._large_text = not self._wants_large_text
        if self._family and (profile := self._profile):
            self._family.change(profile, large_text=self._large_text)

    @property
    def _profile(self) -> Profile | None:
        return self._family.owners.with_id(self._known_as.person) if self._family else None

    @property
    def _wants_large_text(self) -> bool:
        return profile.large_text if (profile := self._profile) else self._large_text
