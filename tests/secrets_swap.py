"""Making a twin of a match that differs only in what one seat has not seen."""

from collections import Counter

from msgspec.structs import replace

from splitgui.games import replay
from splitgui.splito.lists import default_objectives
from splitgui.splito.rules.setup import all_cards


def twin(match, seat, rng):
    scramble = {"splitit": _scramble_deck, "splito": _scramble_hands, "odd": _scramble_numbers}[
        match.game.name
    ]
    return replay(replace(match.record, setup=scramble(match, seat, rng)))


def _scramble_deck(match, seat, rng):
    deck = match.record.setup["deck"]
    seen = len(deck) - match.state.board.cards_left
    return {**match.record.setup, "deck": deck[:seen] + rng.sample(deck[seen:], len(deck) - seen)}


def _scramble_hands(match, seat, rng):
    """Worked out from the record, not from the view that is under test."""
    setup, seats = match.record.setup, match.seats
    team = [] if seat is None else match.house.together if seat in match.house.together else [seat]
    held = {(each - passes) % seats for each in team for passes in range(match.step + 1)}
    kept = [list(hand) if first in held else [] for first, hand in enumerate(setup["hands"])]
    for passes, moves in enumerate(match.record.steps):
        for player, move in enumerate(moves):
            if (first := (player - passes) % seats) not in held:
                kept[first].append(move.split()[1])
    seen = Counter(setup["common"] + [card for hand in kept for card in hand])
    unseen = list((Counter(all_cards(default_objectives())) - seen).elements())
    rng.shuffle(unseen)
    return {**setup, "hands": [hand + [unseen.pop() for _ in range(13 - len(hand))] for hand in kept]}


def _scramble_numbers(match, seat, rng):
    hands = []
    for other, hand in enumerate(match.record.setup["hands"]):
        played = [int(step[other]) for step in match.record.steps]
        hands.append(hand if other == seat else played + [rng.randint(1, 5) for _ in hand[len(played) :]])
    return {"hands": hands}
