"""Split it's moves and hints in words."""

from splitgui.bots.coach import Hint
from splitgui.bots.splitit.reasons import Reason
from splitgui.engine.splitit.moves import Bid, Cut, Move, Remove
from splitgui.present.i18n import listed, tr
from splitgui.present.splitit.words import zone_name


def spell(move: Move, cards: int) -> str:
    match move:
        case Cut(left, right):
            return tr(
                "make zones of {left}, {middle} and {right} cards",
                left=left,
                middle=right - left,
                right=cards - right,
            )
        case Remove(colour):
            return tr("throw out the zone “{zone}”", zone=zone_name(colour))
        case Bid(colour):
            return tr("pick the zone “{zone}”", zone=zone_name(colour))
    if len(move.numbers) == 1:
        return tr("put the joker in column {number}", number=move.numbers[0])
    return tr("put the jokers in columns {numbers}", numbers=listed(map(str, move.numbers)))


def justify(hint: Hint) -> str:
    why = _sentence(hint.reason)
    return (
        tr(
            "{reason} Mix up your picks so that nobody can guess them. The percentages show how "
            "often to pick each zone.",
            reason=why,
        )
        if hint.mix
        else why
    )


def _sentence(reason: Reason) -> str:
    number = reason.number
    if reason.kind == "cut_for_self" and number:
        return tr("It makes a zone that helps your {number}s and tempts the others less.", number=number)
    return {
        "lead": tr("You would have the most {number}s.", number=number),
        "level": tr("You would tie for the most {number}s.", number=number),
        "secure": tr("You would be further ahead with your {number}s.", number=number),
        "catch_up": tr("You would get closer to having the most {number}s.", number=number),
        "joker": tr("It brings a joker for later."),
        "alone": tr("You are likely to be alone there, while the others fight."),
        "deny": tr("It keeps these cards from someone who needs them."),
        "nothing": tr("Little is at stake here, and this is as good as anything."),
        "cut_for_self": tr("It makes a zone that suits you better than the others."),
        "cut_evenly": tr("It leaves you good chances whatever the others pick."),
        "cut_for_others": tr("It gives your rivals as little as possible."),
        "remove_threat": tr("That zone would help the other player most."),
        "remove_spare": tr("The two zones that are left give you the better chances."),
    }[reason.kind]
