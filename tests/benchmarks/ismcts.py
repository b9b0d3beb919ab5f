"""OpenSpiel's ISMCTSBot playing our engine. It needs the ``bench`` extra.

OpenSpiel wants turns, so a simultaneous step becomes one hidden choice after another.
"""

from collections import Counter
from random import Random
from types import SimpleNamespace

import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

from splitgui.splitit.rules import board as splitit
from splitgui.splito.rules import board as splito
from splitgui.splito.rules.setup import all_cards

SIMULATIONS, UCT_C = 200, 0.7
TYPE = SimpleNamespace(
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
)
GAME = SimpleNamespace(get_type=lambda: TYPE)


class Luck(np.random.RandomState):
    def choice(self, options, p=None):
        """The same draws as NumPy's, which would take a third of a roll-out's time."""
        return options[self.randint(len(options))] if p is None else super().choice(options, p=p)


class State:
    """An action is an index into the legal moves."""

    def __init__(self, game, state, waiting, chosen, history):
        self.game, self.state, self.waiting, self.chosen, self.history = game, state, waiting, chosen, history
        self._legal = None

    def get_game(self):
        return GAME

    def clone(self):
        return State(self.game, self.state, self.waiting, dict(self.chosen), self.history)

    def is_terminal(self):
        return not self.waiting

    def is_chance_node(self):
        return False

    def current_player(self):
        return self.waiting[0]

    def legal_actions(self, player=None):
        self._legal = self._legal or self.game.legal_moves(self.game.view(self.state, self.waiting[0]))
        return list(range(len(self._legal)))

    def apply_action(self, action):
        if not self._legal:
            self.legal_actions()
        self.chosen[self.waiting[0]] = self._legal[action]
        self.waiting, self._legal = self.waiting[1:], None
        if not self.waiting:
            self.state = self.game.advance(self.state, self.chosen)[-1].state
            self.history, self.chosen = (*self.history, self.chosen), {}
            self.waiting = self.game.acting(self.state)

    def returns(self):
        outcome = self.game.outcome(self.state)
        return [(seat in outcome.winners) / len(outcome.winners) for seat in range(len(outcome.scores))]

    def information_state_string(self):
        state = self.state
        seen = (
            state.hands[self.waiting[0]]
            if self.game.name == "splito"
            else state.deck[: 70 - state.board.cards_left]
        )
        return f"{self.history}{seen}"


def imagine(view, rng):
    """A whole state that fits what the seat knows."""
    board = view.board
    if isinstance(view, splitit.View):
        rest = [face for face, count in enumerate(board.to_come()) for _ in range(count)]
        rng.shuffle(rest)
        return splitit.State(
            (*(card.face for card in sorted(board.cards(), key=lambda c: c.index)), *rest), board
        )
    seen = Counter(card for pile in (board.common, *board.zones, *filter(None, view.hands)) for card in pile)
    rest = list((Counter(all_cards(board.objectives)) - seen).elements())
    rng.shuffle(rest)
    hands = (hand or tuple(rest.pop() for _ in range(board.cards_in_hand)) for hand in view.hands)
    return splito.State(board, tuple(hands))


def ismcts_move(game, view, seed):
    rng, luck = Random(seed), Luck(seed % 2**32)

    def world(*_):
        state = imagine(view, rng)
        return State(game, state, (view.seat, *(s for s in game.acting(state) if s != view.seat)), {}, ())

    bot = ISMCTSBot(GAME, RandomRolloutEvaluator(1, luck), UCT_C, SIMULATIONS, random_state=luck)
    bot.set_resampler(world)
    return str(game.legal_moves(view)[bot.step(world())])
