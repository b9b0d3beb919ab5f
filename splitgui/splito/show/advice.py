"""Splito's plays and hints in words."""

from splitgui.present.i18n import percent, tr
from splitgui.splito.bots.reasons import Reason
from splitgui.splito.rules.board import Board
from splitgui.splito.rules.moves import Play
from splitgui.splito.show.words import card_name, title

_HOPELESS, _SURE = 0.15, 0.95


def spell(board: Board, play: Play) -> str:
    card = card_name(board, play.card)
    return (
        tr("{card} to the left", card=card) if play.side == "left" else tr("{card} to the right", card=card)
    )


def justify(reason: Reason) -> str:
    if reason.likely is not None:
        if reason.likely < _HOPELESS:
            return tr("It probably will not score, but it does no harm there and nobody else gets it.")
        if reason.likely > _SURE:
            return tr("It is as good as certain to score there.")
        return tr(
            "Its chance to score there is about {chance}.", chance=percent(round(reason.likely * 20) / 20)
        )
    match reason.completes, reason.helps, reason.keeps:
        case None, None, None:
            return tr("It does your zones the least harm.")
        case None, None, kept if kept:
            return tr("It keeps “{kept}” safe.", kept=title(kept))
        case None, helped, None if helped:
            return tr("It makes “{helped}” more likely to score.", helped=title(helped))
        case None, helped, kept if helped and kept:
            return tr("It helps “{helped}” and keeps “{kept}”.", helped=title(helped), kept=title(kept))
        case made, _, kept if made and kept:
            return tr("It completes “{made}” and keeps “{kept}”.", made=title(made), kept=title(kept))
    assert reason.completes
    return tr("It completes “{made}”.", made=title(reason.completes))
