"""Choosing the family rules: those that suit the table are offered under it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from splitgui.bots.levels import usual_level
from splitgui.games import game_named
from splitgui.present.i18n import tr
from splitgui.progress import fairness
from splitgui.table.seat import house_for
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.seating import Seating
from splitgui.ui.kit.shell import Shell
from splitgui.ui.kit.widgets import column, row, switch
from splitgui.ui.local.games import bot_player
from splitgui.ui.seats.fair import cannot_judge_yet, who_needs_help


def house_switches(
    screen: Screen, seating: Seating, across: int, explain: Callable[[str], object]
) -> QLayout:
    """`explain` is told what a rule means when it is switched on."""
    shell, game, (together, clash) = screen.shell, game_named(seating.game), seating.chosen_rules
    possible = house_for(game, seating.members, together=True, clash=True)
    has_people = any(not each.bot for each in seating.members)
    offers: list[tuple[str, str, object, bool, Callable[[], object]]] = [
        (
            "together",
            tr("Together against the animals"),
            possible.together or can_form_a_team(seating),
            bool(seating.house.together),
            partial(_toggle_together, shell, seating),
        ),
        (
            "clash",
            tr("Nothing goes to waste"),
            possible.clash and has_people,
            clash,
            partial(seating.set_house, together, not clash, {}),
        ),
        (
            "fair",
            tr("Make it fair"),
            any(map(seating.may_favour, seating.members)),
            shell.settings.fair,
            partial(_toggle_fair, screen, seating),
        ),
    ]

    def toggle(action: Callable[[], object], name: str, was_on: bool) -> None:
        action()
        explain("" if was_on else _meaning(name, shell, seating))

    switches: list[QWidget] = [
        switch(text, on, partial(toggle, action, name, on), name, "rule", exclusive=False)
        for name, text, suits, on, action in offers
        if suits and (on or seating.is_host)
    ]
    for each in switches:
        each.setEnabled(seating.is_host)
    lines = (switches[first : first + across] for first in range(0, len(switches), across))
    return column(*(row(1, *line, 1, gap=screen.px(6)) for line in lines), gap=screen.px(6))


def can_form_a_team(seating: Seating) -> bool:
    """Whether these people could play together, once an animal has been given a free seat."""
    with_an_animal = [*seating.members, bot_player(usual_level(seating.game))]
    game = game_named(seating.game)
    return seating.free_seats > 0 and bool(
        house_for(game, with_an_animal, together=True, clash=False).together
    )


def head_start_advice(seating: Seating) -> str:
    """What to do with a person's seat that has been pressed."""
    if points := fairness.beginners_head_start(seating.game, len(seating.members)):
        return tr("Press + or − for a head start. About %n point(s) suit a beginner.", n=points)
    return tr("Press + for a head start in points, or pick another face for this seat.")


def _meaning(rule: str, shell: Shell, seating: Seating) -> str:
    if rule == "together":
        return tr("These animals suit your team. You win if each of you ends ahead of every animal.")
    if rule == "clash":
        return tr("A card that you both pick goes to whoever is behind.")
    if cannot_judge_yet(shell, seating):
        return who_needs_help()
    return tr("Head starts follow from your earlier games. Press a seat to set one yourself.")


def team_crowns(shell: Shell, seating: Seating) -> set[str]:
    people = (shell.family.owners.with_id(each.person) for each in seating.members if not each.bot)
    return fairness.team_crowns(seating.game, [shell.archive.history.career(each) for each in people])


def _toggle_together(shell: Shell, seating: Seating) -> None:
    """A new team is given the next characters on its own ladder."""
    together, clash = seating.house.together, seating.chosen_rules[1]
    if not together:
        people = sum(not each.bot for each in seating.members)
        opponents = fairness.team_opponents(seating.game, team_crowns(shell, seating))[
            people - game_named(seating.game).seats[-1] :
        ]
        for bot in [each for each in seating.members if each.bot]:
            seating.remove(bot)
        for character in opponents:
            seating.add(bot_player(character), None)
    seating.set_house(not together, clash, {})


def _toggle_fair(screen: Screen, seating: Seating) -> None:
    screen.shell.change_settings(fair=not screen.shell.settings.fair)
    seating.set_house(*seating.chosen_rules, {each.id: 0 for each in seating.members})
