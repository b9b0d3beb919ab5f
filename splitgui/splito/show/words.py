"""Splito in words."""

from splitgui.present.art.paint import Art
from splitgui.present.i18n import listed, tr
from splitgui.present.play.moment import Moment
from splitgui.splito.rules import events
from splitgui.splito.rules.board import Board, View
from splitgui.splito.rules.cards import COLOURS, TRAITS, VALUE_CARDS, VALUES, Trait, owners
from splitgui.splito.rules.changes import Change
from splitgui.splito.rules.objectives import Different, Each, Exactly, Most, Objective, Progress, Size
from splitgui.splito.rules.scoring import Standing
from splitgui.splito.show.art import ObjectiveFace, ValueFace
from splitgui.text import isolated, plain

SplitoMoment = Moment[View, events.Event]


def trait_name(trait: Trait) -> str:
    if isinstance(trait, int):
        return str(trait)
    return (tr("red"), tr("orange"), tr("yellow"), tr("green"), tr("blue"), tr("black"))[COLOURS.index(trait)]


def card_name(board: Board, card: str) -> str:
    if card not in VALUE_CARDS:
        return tr("“{objective}”", objective=title(board.objective(card)))
    colour, value = VALUE_CARDS[card]
    names = (
        tr("red {value}", value=value),
        tr("orange {value}", value=value),
        tr("yellow {value}", value=value),
        tr("green {value}", value=value),
        tr("blue {value}", value=value),
        tr("black {value}", value=value),
    )
    return names[COLOURS.index(colour)]


def face_of(board: Board, card: str) -> Art:
    if card in VALUE_CARDS:
        return ValueFace(card)
    objective = board.objective(card)
    return ObjectiveFace(objective, caption(objective))


def sum_of(left: int, right: int, head_start: int) -> str:
    more = f" + {head_start}" if head_start else ""
    return f"{left} × {right}{more} = {left * right + head_start}"


def zone_name(moment: SplitoMoment, zone: int) -> str:
    return " + ".join(isolated(plain(moment.names[seat], 11)) for seat in owners_as_seen(moment, zone))


def owners_as_seen(moment: SplitoMoment, zone: int) -> tuple[int, ...]:
    """A zone's two players, from left to right on the screen."""
    seats = owners(zone, moment.view.board.seats)
    return seats[::-1] if moment.seat in seats else seats


def title(objective: Objective) -> str:
    match objective:
        case Most(of=trait):
            return _most_title(trait)
        case Exactly(of=trait, count=0):
            return _none_title(trait)
        case Exactly(of=int(value), count=2):
            return _pair_title(value)
        case Exactly(of=trait, count=count):
            return tr("Exactly {count} × {trait}", count=count, trait=trait_name(trait))
        case Each(of=traits) if set(traits) in (set(VALUES), set(COLOURS)):
            return tr("Every number") if 1 in traits else tr("Every colour")
        case Each(of=traits):
            return tr("One of each: {traits}", traits=", ".join(map(trait_name, traits)))
        case Different(of="values", count=count):
            return tr("Exactly %n value(s)", n=count)
        case Different(count=count):
            return tr("Exactly %n colour(s)", n=count)
    return tr("%n card(s) or more", n=objective.count)


def caption(objective: Objective) -> str:
    """The title to print beside the pictogram, which already shows a list of colours or values."""
    return (
        tr("One of each")
        if isinstance(objective, Each) and len(objective.of) != len(VALUES)
        else title(objective)
    )


# Each title is spelled out, because Dutch and Russian inflect the value or colour in it.


def _most_title(trait: Trait) -> str:
    values = (tr("Most 1s"), tr("Most 2s"), tr("Most 3s"), tr("Most 4s"), tr("Most 5s"), tr("Most 6s"))
    colours = (
        tr("Most red"),
        tr("Most orange"),
        tr("Most yellow"),
        tr("Most green"),
        tr("Most blue"),
        tr("Most black"),
    )
    return (*values, *colours)[TRAITS.index(trait)]


def _none_title(trait: Trait) -> str:
    values = (tr("No 1s"), tr("No 2s"), tr("No 3s"), tr("No 4s"), tr("No 5s"), tr("No 6s"))
    colours = (tr("No red"), tr("No orange"), tr("No yellow"), tr("No green"), tr("No blue"), tr("No black"))
    return (*values, *colours)[TRAITS.index(trait)]


def _pair_title(value: int) -> str:
    return (
        tr("Exactly two 1s"),
        tr("Exactly two 2s"),
        tr("Exactly two 3s"),
        tr("Exactly two 4s"),
        tr("Exactly two 5s"),
        tr("Exactly two 6s"),
    )[VALUES.index(value)]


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
    return tr("{objective}: %n point(s). {rule}", n=objective.points, objective=title(objective), rule=rule)


def is_shaky(objective: Objective, progress: Progress) -> bool:
    """Whether one card elsewhere would take its lead away."""
    return isinstance(objective, Most) and progress.have == progress.target + 1


def status(objective: Objective, progress: Progress) -> str:
    """How far an objective is."""
    met, have, target = progress
    if isinstance(objective, Most):
        return tr("{have} against {best}", have=have, best=target)
    if target == have == 0:
        return tr("none so far")
    if have > target and not met:
        return tr("{count} too many", count=have - target)
    return tr("{have} of {target}", have=have, target=target)


def explanation_in(moment: SplitoMoment, standing: Standing, zone: int, objective: Objective) -> str:
    """What an objective asks, and how it stands in a zone."""
    now = status(objective, objective.progress(standing.tallies, zone))
    if (rival := standing.rival(zone, objective)) is not None:
        now = f"{now} ({zone_name(moment, rival)})"
    if objective in standing.scoring(zone):
        return tr("{explanation} Met for now: {status}.", explanation=explanation(objective), status=now)
    return tr("{explanation} Not met: {status}.", explanation=explanation(objective), status=now)


def preview(own: list[Change], after: Standing) -> str:
    """What a card would do to a player's objectives."""
    made, lost = [c for c in own if c.kind == "made"], [c for c in own if c.kind != "made"]
    gains, losses = (listed(_quoted(each.objective) for each in group) for group in (made, lost))
    if made and lost:
        return tr("Completes {gains}, but breaks {losses}", gains=gains, losses=losses)
    if any(is_shaky(each.objective, each.objective.progress(after.tallies, each.zone)) for each in made):
        return tr("Completes {gains}, but one card can tie it", gains=gains)
    if made:
        return tr("Completes {gains}", gains=gains)
    return tr("Breaks {losses}", losses=losses) if lost else tr("No change in points yet")


def _quoted(objective: Objective) -> str:
    return tr("“{objective}”", objective=title(objective))
