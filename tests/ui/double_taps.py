"""The positions in which every button and spot is tapped twice, in the window and on a phone."""

from tests.ui.tables import position

DELAYS_MS = (120, 270, 340, 410)


def splitit(phase):
    def wanted(board):
        jokers = len(board.holdings[0].jokers)
        return board.phase == phase and not board.resplit and (phase != "jokers" or jokers == 2)

    return position("splitit", 2, wanted)


def splito():
    return position("splito", 4, lambda board: board.round == 11)


CASES = {
    "cut": (lambda: splitit("cut"), []),
    "remove": (lambda: splitit("remove"), []),
    "bid": (lambda: splitit("bid"), []),
    "bid made": (lambda: splitit("bid"), ["zone-"]),
    "jokers": (lambda: splitit("jokers"), []),
    "hand": (splito, []),
    "card picked up": (splito, ["card-"]),
    "card picked up under a zone's sheet": (splito, ["card-", ("other-zones", "zone-2")]),
    "card played": (splito, ["card-", "play-left"]),
}
"""Each with how the names begin of the spots that are pressed first."""
