"""Splito in words."""

from splitgui.engine.splito import events
from splitgui.engine.splito.board import Board, View
from splitgui.engine.splito.cards import COLOURS, VALUE_CARDS, VALUES, Trait, owners, zone_at
from splitgui.engine.splito.objectives import Different, Each, Exactly, Most, Objective, Size
from splitgui.engine.splito.scoring import Goal
from splitgui.ui.i18n import capitalised, listed, tr
from splitgui.ui.play.moment import Moment

SplitoMoment = Moment[View, events.Event]


def trait_name(trait: Trait) -> str:
    if isinstance(trait, int):
        return str(trait)
    return (tr("red"), tr("orange"), tr("yellow"), tr("green"), tr("blue"), tr("black"))[COLOURS.index(trait)]


def card_name(board: Board, card: str) -> str:
    if card not in VALUE_CARDS:
        return tr("“{objective}”", objective=title(board.objective(card)))
    colour, value = VALUE_CARDS[card]
    return tr("{colour} {value}", colour=trait_name(colour), value=value)


def zone_name(moment: SplitoMoment, zone: int) -> str:
    return " + ".join(moment.names[seat] for seat in owners(zone, moment.view.board.seats))


def title(objective: Objective) -> str:
    match objective:
        case Most(of=str(colour)):
            most = (
                tr("Most red"),
                tr("Most orange"),
                tr("Most yellow"),
                tr("Most green"),
                tr("Most blue"),
                tr("Most black"),
            )
            return most[COLOURS.index(colour)]
        case Most(of=value):
            return tr("Most {value}s", value=value)
        case Exactly():
            return _exactly_title(objective)
        case Each(of=traits) if set(traits) in (set(VALUES), set(COLOURS)):
            return tr("Every value") if 1 in traits else tr("Every colour")
        case Each(of=traits):
            return capitalised(", ".join(map(trait_name, traits)))
        case Different(of="values", count=count):
            return tr("Exactly %n value(s)", n=count)
        case Different(count=count):
            return tr("Exactly %n colour(s)", n=count)
    return tr("%n card(s) or more", n=objective.count)


def _exactly_title(objective: Exactly) -> str:
    match objective.of, objective.count:
        case str(colour), 0:
            none = (
                tr("No red"),
                tr("No orange"),
                tr("No yellow"),
                tr("No green"),
                tr("No blue"),
                tr("No black"),
            )
            return none[COLOURS.index(colour)]
        case value, 0:
            return tr("No {value}s", value=value)
        case int(value), 2:
            return tr("Exactly two {value}s", value=value)
    return tr("Exactly {count} × {trait}", count=objective.count, trait=trait_name(objective.of))


def explanation(objective: Objective) -> str:
    match objective:
        case Most():
            rule = tr("Its zone must end with more of these cards than any other zone.")
        case Exactly(count=0):
            rule = tr("Its zone must end without any of these cards.")
        case Exactly():
            rule = tr("Its zone must end with exactly that many: no more, no fewer.")
        case Each():
            rule = tr("Its zone must end with at least one card of each.")
        case Different():
            rule = tr("Its zone must end with exactly that many different ones.")
        case Size():
            rule = tr("Its zone must end with at least that many cards, objectives included.")
    return tr("{objective}, %n point(s). {rule}", n=objective.points, objective=title(objective), rule=rule)


def progress(goal: Goal) -> tuple[str, str]:
    """How far an objective is, in words and in a few characters."""
    _, have, target = goal.progress
    if isinstance(goal.objective, Most):
        if have == target:
            return tr("level"), "="
        if have > target:
            return tr("{count} ahead", count=have - target), f"+{have - target}"
        return tr("{count} behind", count=target - have), f"−{target - have}"
    if target == 0 and have == 0:
        return tr("none so far"), "0"
    if have > target and not goal.progress.met:
        return tr("{count} too many", count=have - target), f"{have}/{target}"
    return tr("{have} of {target}", have=have, target=target), f"{have}/{target}"


def changes(made: list[Objective], broken: list[Objective]) -> str:
    """What a card would do to one zone."""
    gains, losses = (
        listed(tr("“{objective}”", objective=title(each)) for each in group) for group in (made, broken)
    )
    if made and broken:
        return tr("Makes {gains}, but breaks {losses}", gains=gains, losses=losses)
    if made:
        return tr("Makes {gains}", gains=gains)
    return tr("Breaks {losses}", losses=losses) if broken else tr("No change in points yet")


def narrate(moment: SplitoMoment) -> list[str]:
    board = moment.view.board
    match moment.event:
        case events.Dealt():
            return [
                tr(
                    "Common objectives: {cards}.",
                    cards=listed(card_name(board, card) for card in board.common),
                )
            ]
        case events.Revealed(plays):
            lines = (
                tr(
                    "{name} plays {card} (zone {zone}).",
                    name=moment.names[seat],
                    card=card_name(board, play.card),
                    zone=zone_name(moment, zone_at(seat, play.side, board.seats)),
                )
                for seat, play in enumerate(plays)
            )
            return ["", tr("Round {round}", round=board.round), *lines]
        case events.Counted(zone, points):
            return [tr("Zone {zone}: %n point(s).", n=points, zone=zone_name(moment, zone))]
        case events.Multiplied(seat, left, right, score):
            return [f"{moment.names[seat]}: {left} × {right} = {score}"]
    return []
