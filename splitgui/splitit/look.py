"""The poster of Split it, and its `GameLook`."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QPointF

from splitgui.present.art.cards import card_box
from splitgui.present.art.paint import around
from splitgui.present.art.pieces import Collage, Piece
from splitgui.present.game_look import Course, GameLook, Handling, RulesSection, players_text
from splitgui.present.i18n import tr
from splitgui.present.stage.scene import Scene
from splitgui.splitit.rules.cards import JOKER, SEATS
from splitgui.splitit.show.art import Divider, NumberCard
from splitgui.splitit.show.cast import badges, styles
from splitgui.splitit.show.challenges import goals, tips

if TYPE_CHECKING:
    from splitgui.present.play.presenter import Choose
    from splitgui.splitit.show.presenter import SplitItPresenter
    from splitgui.splitit.show.words import SplitItMoment


def _poster() -> Collage:
    def card(face: int, x: float, y: float, angle: float) -> Piece:
        return Piece(NumberCard(face), card_box(QPointF(x, y), 98), angle)

    cards = [card(9, 62, 104, -14), card(4, 134, 88, -6), card(7, 358, 104, 14), card(JOKER, 286, 88, 6)]
    return Collage(
        420, 190, [*cards, Piece(Divider("white", "pink", True), around(QPointF(210, 90), 30, 172))]
    )


def _presenter(moment: SplitItMoment, choose: Choose) -> SplitItPresenter:
    from splitgui.splitit.show.presenter import SplitItPresenter

    return SplitItPresenter(moment, choose)


def _rules() -> list[RulesSection]:
    from splitgui.splitit.show.rules_page import rules

    return rules()


def _by_hand(move: Any, view: Any, scene: Callable[[], Scene]) -> Iterator[Handling]:
    from splitgui.splitit.show.by_hand import by_hand

    return by_hand(move, view, scene)


def _course() -> Course:
    from splitgui.splitit.show.course import course

    return course()


LOOK = GameLook(
    presenter=_presenter,
    title=lambda: "Split it",
    tagline=lambda: tr("Split the row, then outsmart the others."),
    credit=lambda: tr("Split it was designed by Igor Ganzha and is published by Piatnik."),
    poster=_poster,
    rules=_rules,
    has_starter=True,
    players=lambda: players_text(SEATS),
    usual_seats=3,
    course=_course,
    by_hand=_by_hand,
    styles=styles,
    badges=badges,
    goals=goals,
    tips=tips,
)
