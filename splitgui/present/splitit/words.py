"""Split it in words."""

from collections.abc import Sequence

from splitgui.engine.splitit import events
from splitgui.engine.splitit.board import View
from splitgui.engine.splitit.cards import JOKER, NUMBERS, Card, Colour
from splitgui.engine.splitit.scoring import leaders
from splitgui.present.i18n import listed, tr
from splitgui.present.play.moment import Moment

SplitItMoment = Moment[View, events.Event]


def zone_name(colour: Colour) -> str:
    return {"white": tr("White"), "pink": tr("Pink"), "black": tr("Black")}[colour]


def card_list(cards: Sequence[Card]) -> str:
    return listed(tr("joker") if card.face == JOKER else str(card.face) for card in cards)


def narrate(moment: SplitItMoment) -> list[str]:
    board, names = moment.view.board, moment.names
    match moment.event:
        case events.Dealt(cards):
            return ["", tr("Round {round}: {cards}", round=board.round, cards=card_list(cards))]
        case events.Split(seat):
            line = (
                tr("There is only one way to split.")
                if seat is None
                else tr("{name} splits.", name=names[seat])
            )
            return [line, *(f"{zone_name(zone.colour)}: {card_list(zone.cards)}" for zone in board.zones)]
        case events.Revealed(bids):
            picks = (
                (zone, tuple(s for s, bid in enumerate(bids) if bid == zone.colour)) for zone in board.zones
            )
            lines = [f"{zone_name(zone.colour)} – {moment.named(seats)}" for zone, seats in picks if seats]
            return [tr("Everyone has picked!"), *lines]
    return [_sentence(moment), *_new_leads(moment)]


def clashes(event: events.Revealed) -> tuple[int, ...]:
    """The seats whose zone somebody else picked too."""
    return tuple(seat for seat, bid in enumerate(event.bids) if bid and event.bids.count(bid) > 1)


def caption(moment: SplitItMoment, bids_landed: bool) -> tuple[str, str]:
    """A line and its detail, for above the table."""
    line, *rest = filter(None, narrate(moment))
    if isinstance(moment.event, events.Revealed):
        if bids_landed and (seats := clashes(moment.event)):
            return tr("Clash!"), tr("Not alone on a zone: {names}.", names=moment.named(seats))
        return (tr("No clash!") if bids_landed else line), ""
    return line, "" if isinstance(moment.event, events.Split) else " ".join(rest)


def _new_leads(moment: SplitItMoment) -> list[str]:
    """Says why somebody's score has just dropped."""
    if not isinstance(moment.event, events.Won | events.Placed):
        return []
    before, after = moment.before.board.holdings, moment.view.board.holdings
    taken = [str(n) for n in NUMBERS if set(leaders(before, n)) - set(leaders(after, n))]
    name = moment.names[moment.event.seat]
    return [tr("{name} takes the lead in: {numbers}.", name=name, numbers=listed(taken))] if taken else []


def _sentence(moment: SplitItMoment) -> str:
    names = moment.names
    match moment.event:
        case events.Removed(seat, zone):
            return tr("{name} removes a zone: {cards}.", name=names[seat], cards=card_list(zone.cards))
        case events.Won(seat, zone):
            return tr("{name} takes {cards}.", name=names[seat], cards=card_list(zone.cards))
        case events.Discarded(zone, ()):
            return tr("Nobody chose this zone, so it leaves the game: {cards}.", cards=card_list(zone.cards))
        case events.Discarded(_, bidders):
            return tr("{names} want the same single card, so nobody gets it.", names=moment.named(bidders))
        case events.Contested(_, bidders):
            return tr("{names} chose the same zone. It is split again!", names=moment.named(bidders))
        case events.Placed(seat, numbers):
            if len(numbers) == 1:
                return tr("{name} puts a joker in column {number}.", name=names[seat], number=numbers[0])
            return tr(
                "{name} puts jokers in columns {numbers}.",
                name=names[seat],
                numbers=listed(map(str, numbers)),
            )
        case events.Counted(number, ()):
            return tr("Column {number}: nobody scores.", number=number)
        case events.Counted(number, seats):
            return tr("Column {number} scores for: {names}.", number=number, names=moment.named(seats))
    return ""
