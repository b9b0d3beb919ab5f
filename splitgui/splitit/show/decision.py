"""The player's side of a Split it decision: what can be dragged, clicked and keyed, and the draft so far."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from splitgui.present.i18n import tr
from splitgui.present.play.presenter import Choose
from splitgui.present.stage.scene import Scene
from splitgui.splitit.rules.cards import JOKER, Holding, Zone
from splitgui.splitit.rules.scoring import scores
from splitgui.splitit.show.layout import Layout
from splitgui.splitit.show.row import Row
from splitgui.splitit.show.words import SplitItMoment, card_list, zone_name


class Guidance(NamedTuple):
    line: str
    detail: str
    imagined: Sequence[Holding] | None = None
    """How the columns would stand after what is being pointed at."""


class Decision(ABC):
    """The player's draft of one step's move. The presenter keeps `moment` up to date."""

    def __init__(self, moment: SplitItMoment, choose: Choose) -> None:
        assert moment.seat is not None
        self.moment = moment
        self._seat = moment.seat
        self._choose = choose

    @property
    def holdings(self) -> Sequence[Holding]:
        """The columns to show, the draft included."""
        return self.moment.view.board.holdings

    @abstractmethod
    def compose(self, scene: Scene, layout: Layout, row: Row) -> Guidance: ...

    def _with_own(self, holding: Holding) -> list[Holding]:
        return [
            holding if seat == self._seat else each
            for seat, each in enumerate(self.moment.view.board.holdings)
        ]

    def _guidance(self, line: str, detail: str, zone: Zone | None) -> Guidance:
        """The prompt's detail, or what the zone that is being pointed at would bring."""
        if zone is None or self._seat not in self.moment.view.board.bidders:
            return Guidance(line, detail)
        imagined = self._with_own(self.holdings[self._seat].taking(zone.cards))
        now, then = (scores(each, self.moment.update.house)[self._seat] for each in (self.holdings, imagined))
        if then == now:
            detail = tr("If you win {cards}, your score stays {now}.", cards=card_list(zone.cards), now=now)
        else:
            detail = tr(
                "If you win {cards}, your score goes from {now} to {then}.",
                cards=card_list(zone.cards),
                now=now,
                then=then,
            )
        if any(card.face == JOKER for card in zone.cards):
            detail += " " + tr("A joker can add more.")
        return Guidance(line, detail, imagined)


def pointed_zone(scene: Scene, zones: Sequence[Zone]) -> Zone | None:
    return next(
        (zone for zone in zones if scene.pointed in (f"zone-{zone.colour}", f"bid-{zone.colour}")), None
    )


def zone_title(zone: Zone) -> str:
    return f"{zone_name(zone.colour)}: {card_list(zone.cards)}"
