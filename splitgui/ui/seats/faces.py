"""The faces that can be seated: the family, someone new, and the characters."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from splitgui.bots.levels import usual_level
from splitgui.present.art.awards import Rival
from splitgui.present.art.pieces import Avatar
from splitgui.present.games import look_of
from splitgui.present.i18n import tr
from splitgui.storage.profiles import Profile
from splitgui.table.seat import Player
from splitgui.ui.kit.new_person import new_person_button
from splitgui.ui.kit.people import avatar_of, name_of, picture_button, player_named
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.seating import Seating
from splitgui.ui.kit.widgets import column, grid, label, row
from splitgui.ui.local.games import bot_player
from splitgui.ui.seats.house import team_crowns

_ACROSS, _SIZE = 4, 50


def faces(
    screen: Screen, seating: Seating, pick: Callable[[Player], None], is_me: Callable[[], bool]
) -> QLayout:
    """`is_me` says whether someone new would be the one who has played without a name so far."""
    shell, size = screen.shell, screen.px(_SIZE)

    def pick_person(profile: Profile) -> None:
        pick(player_named(shell, profile.name))

    people: list[QWidget] = [
        picture_button(
            avatar_of(each),
            size,
            name_of(each),
            seating.seat_of(player_named(shell, each.name)) is not None,
            partial(pick_person, each),
            f"person-{number}",
        )
        for number, each in enumerate(shell.family.profiles)
    ]
    people.append(new_person_button(screen, size, pick_person, is_me))
    parts = column(label(tr("Family"), "section"), row(grid(people, _ACROSS, 0), 1, gap=0), gap=0)
    if seating.is_host:
        parts.addWidget(label(tr("Animals"), "section"))
        parts.addLayout(row(grid(_characters(screen, seating, pick), _ACROSS, 0), 1, gap=0))
    return parts


def _characters(screen: Screen, seating: Seating, pick: Callable[[Player], None]) -> list[QWidget]:
    """Weakest first, with this person's or team's crowns. A game without characters has a plain bot."""
    size, game = screen.px(_SIZE), seating.game
    crowns = screen.shell.archive.history.career(screen.shell.person).games[game].crowns
    if seating.house.together:
        crowns = dict.fromkeys(team_crowns(screen.shell, seating), True)
    buttons: list[QWidget] = []
    for character, style in look_of(game).styles().items():
        player, art = bot_player(character), Rival(character, crowns.get(character))
        seated = seating.seat_of(player) is not None
        buttons.append(
            picture_button(art, size, player.name, seated, partial(pick, player), f"bot-{character}")
        )
        buttons[-1].setAccessibleDescription(style)
    bot = bot_player(usual_level(game))
    return buttons or [
        picture_button(Avatar(0, bot.name, True), size, bot.name, False, partial(pick, bot), "bot")
    ]
