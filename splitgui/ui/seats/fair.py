"""Make it fair at the seats: head starts from earlier games, and by hand while someone has none."""

from functools import lru_cache

from splitgui.net.protocol.messages import Member
from splitgui.present.i18n import tr
from splitgui.progress import fairness
from splitgui.storage.profiles import Owners
from splitgui.table.seat import Player
from splitgui.ui.kit.archive import History
from splitgui.ui.kit.seating import Seating
from splitgui.ui.kit.shell import Shell


class HeadStarts:
    """The head starts of one screen for sitting down, until a game begins."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._was_on = shell.settings.fair
        self._by_hand: dict[str | int, int] = {}
        self._considered: set[str | int] = set()
        """Who sat at the table when a head start was last set by hand."""

    def start_over(self) -> None:
        self._was_on = self._shell.settings.fair
        self._by_hand.clear()
        self._considered.clear()

    def keep_fair(self, seating: Seating) -> None:
        """Give the head starts that are due. A newcomer begins level with the weakest person."""
        if not (self._shell.settings.fair and seating.is_host):
            return
        points = _fair_points(self._shell, seating)
        by_hand = self._by_hand if None in points else {}
        most = max(filter(None, points), default=0)
        changes = {}
        for member, judged in zip(seating.members, points, strict=True):
            due = by_hand.get(_key(member), most if judged is None else judged)
            if due != member.head_start:
                changes[member.id] = due
        if changes:
            seating.set_house(*seating.chosen_rules, changes)

    def give(self, seating: Seating, member: Member, points: int) -> None:
        """Set one by hand. That switches Make it fair off, unless it is still waiting to judge someone."""
        if cannot_judge_yet(self._shell, seating):
            self._by_hand[_key(member)] = points
            self._considered = set(map(_key, seating.members))
        else:
            self._shell.change_settings(fair=False)
            self.start_over()
        seating.set_house(*seating.chosen_rules, {member.id: points})

    def asks_who_needs_help(self, seating: Seating) -> bool:
        """Only just after Make it fair was switched on, so that pressing a person later gives nothing."""
        return not (self._was_on or self._by_hand) and cannot_judge_yet(self._shell, seating)

    def advice(self, seating: Seating) -> str:
        """What to do about people who cannot be judged yet. Empty if there is nothing to do."""
        if self.asks_who_needs_help(seating):
            return who_needs_help()
        if cannot_judge_yet(self._shell, seating):
            points = zip(seating.members, _fair_points(self._shell, seating), strict=True)
            if any(judged is None and _key(each) not in self._considered for each, judged in points):
                return tr(
                    "Someone is new to this game. This once, press a seat to set a head start yourself."
                )
        return ""


def who_needs_help() -> str:
    return tr("Who needs a head start? Press that person. Next time it is worked out for you.")


def cannot_judge_yet(shell: Shell, seating: Seating) -> bool:
    """Whether a fair game has been asked for, with someone whose strength is not known."""
    return shell.settings.fair and seating.is_host and None in _fair_points(shell, seating)


def _key(member: Member) -> str | int:
    return member.person or member.id


def _fair_points(shell: Shell, seating: Seating) -> list[int | None]:
    return _head_starts(seating.game, tuple(seating.members), shell.archive.history, shell.family.owners)


@lru_cache(maxsize=1)
def _head_starts(
    game: str, players: tuple[Player, ...], history: History, owners: Owners
) -> list[int | None]:
    """Kept, because for a newcomer the whole history is searched."""
    return fairness.head_starts(game, players, history.listing.entries, owners)
