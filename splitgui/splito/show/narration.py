"""What happens in Splito, in sentences."""

from collections.abc import Sequence
from math import prod

from splitgui.present.i18n import capitalised, listed, tr
from splitgui.splito.rules import events
from splitgui.splito.rules.cards import owners, zone_at
from splitgui.splito.rules.changes import Change
from splitgui.splito.rules.moves import Play
from splitgui.splito.rules.scoring import either_side
from splitgui.splito.show.telling import Telling, chapters, standing_of
from splitgui.splito.show.words import SplitoMoment, card_name, sum_of, title, zone_name
from splitgui.text import isolated


def narrate(moment: SplitoMoment) -> list[str]:
    board = moment.view.board
    match moment.event:
        case events.Dealt():
            common = listed(card_name(board, card) for card in board.common)
            return [tr("Common objectives: {cards}.", cards=common)]
        case events.Revealed(plays):
            lines = [
                tr(
                    "{name} plays {card} (zone {zone}).",
                    name=moment.names[seat],
                    card=card_name(board, play.card),
                    zone=zone_name(moment, zone_at(seat, play.side, board.seats)),
                )
                for seat, play in enumerate(plays)
            ]
            lines += [
                f"{cause(moment, plays, change)} ({zone_name(moment, change.zone)})"
                for chapter in chapters(moment)
                for change in chapter
            ]
            return ["", tr("Round {round}", round=board.round), *lines]
        case events.Counted(zone, points):
            return [tr("Zone {zone}: %n point(s).", n=points, zone=zone_name(moment, zone))]
        case events.Multiplied(seat, left, right):
            return [f"{isolated(moment.names[seat])}: {sum_of(left, right, board.house.bonus(seat))}"]
    return []


def cause(moment: SplitoMoment, plays: Sequence[Play], change: Change) -> str:
    """A change in words, such as: Otto's red 3 ties your “Most 3s”: −3."""
    board, name = moment.view.board, title(change.objective)
    own = moment.seat in owners(change.zone, board.seats)
    goal = (
        tr("your “{objective}”", objective=name) if own else tr("the objective “{objective}”", objective=name)
    )
    points = f"{change.points:+}".replace("-", "−")
    if [plays[seat].card for seat in change.seats] == [change.objective.id]:
        if change.seats == (moment.seat,):
            return tr("You play “{objective}”, and it scores: {points}", objective=name, points=points)
        who = moment.names[change.seats[0]]
        return tr(
            "{name} plays “{objective}”, and it scores: {points}", name=who, objective=name, points=points
        )
    named = [seat for seat in change.seats if plays[seat].card != change.objective.id]
    fields = {
        "cards": listed(_whose(moment, seat, plays[seat].card) for seat in named),
        "goal": goal,
        "points": points,
    }
    if len(named) == 1:
        sentences = {
            "made": tr("{cards} completes {goal}: {points}", None, **fields),
            "tied": tr("{cards} ties {goal}: {points}", None, **fields),
            "beaten": tr("{cards} beats {goal}: {points}", None, **fields),
            "broken": tr("{cards} breaks {goal}: {points}", None, **fields),
        }
        return capitalised(sentences[change.kind])
    if change.kind == "made":
        return capitalised(tr("{cards} complete {goal}: {points}", None, **fields))
    return capitalised(tr("{cards} break {goal}: {points}", None, **fields))


def effect(moment: SplitoMoment, telling: Telling) -> str:
    """Where the points of the changes that are being told go."""
    first, *more = telling.lit
    if more and moment.seat is not None:
        then, now = (
            prod(either_side(points, moment.seat)) + telling.board.house.bonus(moment.seat)
            for points in (telling.points_before, telling.points)
        )
        if then != now:
            return tr(
                "And %n more change(s). Your score goes from {then} to {now}.",
                n=len(more),
                then=then,
                now=now,
            )
    if more:
        return tr("And %n more change(s).", n=len(more))
    zone = first.zone
    fields = {"then": telling.points_before[zone], "now": telling.points[zone]}
    if moment.seat == zone:
        return tr("Your left zone goes from {then} to {now}.", None, **fields)
    if moment.seat in owners(zone, moment.view.board.seats):
        return tr("Your right zone goes from {then} to {now}.", None, **fields)
    return tr("Zone {zone} goes from {then} to {now}.", None, zone=zone_name(moment, zone), **fields)


def turning_point(moment: SplitoMoment, winner: int) -> str:
    """The change in this reveal that did most for the winner, against whoever led before it."""
    if not isinstance(moment.event, events.Revealed):
        return ""
    board = moment.view.board
    before = standing_of(board.before(moment.event.plays))
    leader = max((seat for seat in range(board.seats) if seat != winner), key=before.score)

    def help_for_the_winner(change: Change) -> int:
        for_winner, for_leader = (
            change.points if seat in owners(change.zone, board.seats) else 0 for seat in (winner, leader)
        )
        return for_winner - for_leader or for_winner

    told = [change for chapter in chapters(moment) for change in chapter]
    return cause(moment, moment.event.plays, max(told, key=help_for_the_winner)) if told else ""


def _whose(moment: SplitoMoment, seat: int, card: str) -> str:
    name = card_name(moment.view.board, card)
    if seat == moment.seat:
        return tr("your {card}", card=name)
    return tr("{name}'s {card}", name=moment.names[seat], card=name)
