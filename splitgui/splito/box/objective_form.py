"""The fields that change one objective."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from splitgui.present.i18n import tr
from splitgui.splito.rules.cards import COLOURS, ROUNDS, TRAITS, Trait
from splitgui.splito.rules.objectives import Different, Each, Exactly, Most, Objective, Size
from splitgui.splito.show.words import trait_name
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.widgets import dropdown, labelled, number_field, segments, strip, switch

_STARTING_POINTS: dict[type[Objective], dict[str, Any]] = {
    Most: {"of": 1},
    Exactly: {"of": 1, "count": 2},
    Each: {"of": COLOURS[:3]},
    Different: {"of": "colours", "count": 4},
    Size: {"count": 15},
}


class ObjectiveForm:
    """Edits one objective. `changed` gets each version, and whether the form must be built again."""

    def __init__(
        self, screen: Screen, objective: Objective, changed: Callable[[Objective, bool], None]
    ) -> None:
        self._screen = screen
        self._objective = objective
        self._changed = changed

    def build(self) -> QLayout:
        objective = self._objective
        kinds: dict[type[Objective], str] = {
            Most: tr("More than any other zone"),
            Exactly: tr("Exactly so many (or none)"),
            Each: tr("At least one of each"),
            Different: tr("Exactly so many different"),
            Size: tr("At least so many cards"),
        }
        rows: dict[str, QWidget] = {
            tr("Condition"): dropdown(kinds, type(objective), self._set_kind, "kind", "")
        }
        match objective:
            case Most() | Exactly():
                rows[tr("Which cards")] = dropdown(
                    {t: trait_name(t) for t in TRAITS}, objective.of, partial(self._set, "of"), "of", ""
                )
            case Each():
                rows[tr("Which cards")] = self._trait_toggles(objective)
            case Different():
                sorts = {"values": tr("Values"), "colours": tr("Colours")}
                rows[tr("Which cards")] = segments(sorts, objective.of, partial(self._set, "of"), "of")
        if isinstance(objective, Exactly | Different | Size):
            most = len(COLOURS) if isinstance(objective, Different) else 2 * ROUNDS
            rows[tr("How many")] = number_field(
                objective.count, most, partial(self._set, "count"), "count", ""
            )
        rows[tr("Points")] = number_field(objective.points, 99, partial(self._set, "points"), "points", "")
        symbols = {None: tr("None"), "star": tr("Star"), "moon": tr("Moon")}
        rows[tr("Symbol")] = segments(symbols, objective.symbol, partial(self._set, "symbol"), "symbol")
        return labelled(rows, self._screen.px(8))

    def _trait_toggles(self, objective: Each) -> QWidget:
        grid = QGridLayout()
        grid.setSpacing(2)
        for index, trait in enumerate(TRAITS):
            toggle = switch(
                trait_name(trait),
                trait in objective.of,
                partial(self._toggle, trait),
                f"of-{trait}",
                exclusive=False,
            )
            line, place, span = (
                (0, index, 1) if isinstance(trait, int) else (index // 3 - 1, index % 3 * 2, 2)
            )
            grid.addWidget(toggle, line, place, 1, span)
        return strip(grid, "segments", 3, 3)

    def _toggle(self, trait: Trait) -> None:
        """Switch one option on or off. The last one that is on stays on."""
        if isinstance(self._objective, Each):
            wanted = set(self._objective.of) ^ {trait} or {trait}
            self._changed(replace(self._objective, of=tuple(each for each in TRAITS if each in wanted)), True)

    def _set(self, name: str, value: object) -> None:
        self._objective = replace(self._objective, **{name: value})
        self._changed(self._objective, False)

    def _set_kind(self, kind: type[Objective]) -> None:
        old = self._objective
        if kind is not type(old):
            self._changed(
                kind(id=old.id, points=old.points, symbol=old.symbol, **_STARTING_POINTS[kind]), True
            )
