"""Split it in words."""

from collections.abc import Sequence
from typing import Any

from splitgui.present.i18n import listed, tr
from splitgui.present.play.moment import Moment
from splitgui.splitit.rules import events
from splitgui.splitit.rules.board import View
from splitgui.splitit.rules.cards import JOKER, NUMBERS, Card, Colour
from splitgui.splitit.rules.scoring import leaders

SplitItMoment = Moment[View, events.Event]


def zone_name(colour: Colour) -> str:
    return {"white": tr("White"), "pink": tr("Pink"), "black": tr("Black")}[colour]


def card_list(cards: Sequence[Card]) -> str:
    numbers = [str(card.face) for card in cards if card.face != JOKER]
    jokers = len(cards) - len(numbers)
    if len(numbers) == 1:  # A bare number would read as a count.
        numbers = [tr("the {number}", number=numbers[0])]
    if jokers:
        numbers.append(tr("a joker") if jokers == 1 else tr("%n joker(s)", n=jokers))
    return listed(numbers)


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
            bids = moment.event.bids
            groups = dict.fromkeys(tuple(s for s in seats if bids[s] == bids[seat]) for seat in seats)
            lines = (tr("{names} want the same zone.", names=moment.named(group)) for group in groups)
            return tr("Clash!"), " ".join(lines)
        return (tr("No clash!") if bids_landed else line), ""
    return line, "" if isinstance(moment.event, events.Split) else " ".join(rest)


def _new_leads(moment: SplitItMoment) -> list[str]:
    """Says why each score has just changed."""
    if not isinstance(moment.event, events.Won | events.Placed):
        return []
    before, after = moment.before.board.holdings, moment.view.board.holdings
    rises, falls = [], []
    for seat, name in enumerate(moment.names):
        had, has = ({n for n in NUMBERS if seat in leaders(each, n)} for each in (before, after))
        tied = {number for number in has - had if len(leaders(after, number)) > 1}
        if won := has - had - tied:
            rises.append(tr("{name} leads in {numbers}: +{points}.", name=name, **_worth(won)))
        if tied:
            rises.append(tr("{name} shares the lead in {numbers}: +{points}.", name=name, **_worth(tied)))
        if lost := had - has:
            falls.append(tr("{name} loses the lead in {numbers}: −{points}.", name=name, **_worth(lost)))
    return rises + falls


def _worth(numbers: set[int]) -> dict[str, Any]:
    return {"numbers": listed(map(str, sorted(numbers))), "points": sum(numbers)}


def _sentence(moment: SplitItMoment) -> str:
    names = moment.names
    match moment.event:
        case events.Removed(seat, zone):
            return tr("{name} removes a zone: {cards}.", name=names[seat], cards=card_list(zone.cards))
        case events.Won(seat, zone) if any(
            each.bids.count(zone.colour) > 1 for each in moment.view.board.reveals[-1:]
        ):
            return tr(
                "Both want {cards}. Nothing goes to waste, so {name} gets it.",
                name=names[seat],
                cards=card_list(zone.cards),
            )
        case events.Won(seat, zone):
            return tr("{name} takes {cards}.", name=names[seat], cards=card_list(zone.cards))
        case events.Discarded(zone, ()):
            return tr(
                "{zone} was not picked, and leaves the game: {cards}.",
                zone=zone_name(zone.colour),
                cards=card_list(zone.cards),
            )
        case events.Discarded(_, bidders):
            return tr("{names} want the same single card, so nobody gets it.", names=moment.named(bidders))
        case events.Contested(_, bidders):
            return tr("{names} chose the same zone. It is split again!", names=moment.named(bidders))
        case events.Placed(seat, numbers):
            return _jokers_placed(names[seat], numbers)
        case events.Counted(number, ()):
            return tr("Column {number}: nobody scores.", number=number)
        case events.Counted(number, seats):
            return tr("Column {number} scores for: {names}.", number=number, names=moment.named(seats))
    return ""


def _jokers_placed(name: str, numbers: tuple[int, ...]) -> str:
    columns = sorted({*numbers})
    if len(columns) == 1:
        return tr("{name} puts %n joker(s) in column {number}.", n=len(numbers), name=name, number=columns[0])
    return tr("{name} puts jokers in columns {numbers}.", name=name, numbers=listed(map(str, columns)))
