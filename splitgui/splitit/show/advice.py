"""Split it's moves and hints in words."""

from splitgui.bots.coach import Hint
from splitgui.present.i18n import listed, tr
from splitgui.splitit.bots.reasons import Reason
from splitgui.splitit.rules.cards import split
from splitgui.splitit.rules.moves import Bid, Cut, Move, Remove
from splitgui.splitit.show.words import SplitItMoment, card_list, zone_name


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


def justify(hint: Hint, moment: SplitItMoment) -> str:
    if isinstance(hint.move, Cut):
        return _about_a_split(hint.reason, hint.move, moment)
    why = _sentence(hint.reason)
    if hint.mix:
        return tr("{reason} Mix up your picks: the percentages show how often to pick each zone.", reason=why)
    return why


def _about_a_split(reason: Reason, cut: Cut, moment: SplitItMoment) -> str:
    board = moment.view.board
    zones = split(board.row, (cut.left, cut.right))
    best, second = (card_list(zones[index].cards) for index in reason.zones)
    rivals = moment.named(tuple(seat for seat in board.bidders if seat != moment.seat))
    if reason.kind == "cut_for_others":
        return tr("Even the best zone holds only {cards}.", cards=best)
    if reason.kind == "cut_for_self":
        return tr("The zone with {cards} suits you better than it suits {names}.", cards=best, names=rivals)
    return tr("If there is a fight over {cards}, you can still go for {other}.", cards=best, other=second)


def _sentence(reason: Reason) -> str:
    number = reason.number
    return {
        "lead": tr("You would have the most {number}s.", number=number),
        "level": tr("You would tie for the most {number}s.", number=number),
        "secure": tr("You would be further ahead with your {number}s.", number=number),
        "catch_up": tr("You would get closer to having the most {number}s.", number=number),
        "joker": tr("It brings a joker for later."),
        "alone": tr("You are likely to be alone there."),
        "deny": tr("It keeps these cards from someone who needs them."),
        "nothing": tr("Little is at stake here, and this is as good as anything."),
        "remove_threat": tr("That zone would help the other player most."),
        "remove_spare": tr("The two zones that are left give you the better chances."),
    }[reason.kind]
