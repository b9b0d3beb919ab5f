"""The poster of Splito, and its `GameLook`."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QPointF

from splitgui.present.art.cards import card_box
from splitgui.present.art.pieces import Collage, Piece
from splitgui.present.game_look import Course, GameLook, Handling, Page, RulesSection, players_text
from splitgui.present.i18n import tr
from splitgui.present.stage.scene import Scene
from splitgui.splito.rules.cards import SEATS, zone_at
from splitgui.splito.rules.objectives import Most
from splitgui.splito.show.art import ObjectiveFace, ValueFace
from splitgui.splito.show.cast import badges, styles
from splitgui.splito.show.challenges import goals, tips

if TYPE_CHECKING:
    from splitgui.present.play.presenter import Choose
    from splitgui.splito.show.presenter import SplitoPresenter
    from splitgui.splito.show.words import SplitoMoment


def _poster() -> Collage:
    most_blue = Most(id="most-blue", of="blue", symbol="moon", points=3)
    cards = [
        *map(ValueFace, ("red-1", "yellow-5", "green-2", "blue-3")),
        ObjectiveFace(most_blue, tr("Most blue")),
    ]
    places = ((card, index - 2) for index, card in enumerate(cards))
    return Collage(
        420,
        190,
        [Piece(card, card_box(QPointF(210 + 72 * i, 84 + 5 * i * i), 98), 7 * i) for card, i in places],
    )


def _presenter(moment: SplitoMoment, choose: Choose) -> SplitoPresenter:
    from splitgui.splito.show.presenter import SplitoPresenter

    return SplitoPresenter(moment, choose)


def _rules() -> list[RulesSection]:
    from splitgui.splito.show.rules_page import rules

    return rules()


def _by_hand(move: Any, view: Any, scene: Callable[[], Scene]) -> Iterator[Handling]:
    yield Handling(f"card-{move.card}-0", f"zone-{zone_at(view.seat, move.side, view.board.seats)}")


def _course() -> Course:
    from splitgui.splito.show.course import course

    return course()


def _score_pad(shell: Any) -> object:
    from splitgui.splito.box.score_pad import ScorePadScreen

    return ScorePadScreen(shell)


def _own_box(shell: Any) -> object:
    from splitgui.splito.box.editor import EditorScreen

    return EditorScreen(shell)


LOOK = GameLook(
    presenter=_presenter,
    title=lambda: tr("Splito"),
    tagline=lambda: tr("Team up with both neighbours, and win alone."),
    credit=lambda: tr("Splito was designed by Romaric Galonnier and Luc Rémond and is published by Blam!"),
    poster=_poster,
    rules=_rules,
    players=lambda: players_text(SEATS),
    usual_seats=4,
    has_hands=True,
    has_sides=True,
    course=_course,
    by_hand=_by_hand,
    pages=lambda: {
        "score-pad": Page(tr("Splito score pad"), _score_pad),
        "own-box": Page(tr("Your own box"), _own_box),
    },
    styles=styles,
    badges=badges,
    goals=goals,
    tips=tips,
)
