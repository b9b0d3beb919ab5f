"""The treasure chest: the gifts to put on, and the badges."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QLayout, QWidget

from splitgui.present import honours
from splitgui.present.art.awards import Unearned
from splitgui.present.art.paint import Art
from splitgui.present.game_look import BadgeLook
from splitgui.present.i18n import tr
from splitgui.present.names import bot_name
from splitgui.progress.career import Career, games_needed
from splitgui.progress.gifts import GIFTS, Gift, Kind
from splitgui.ui.kit.archive import History
from splitgui.ui.kit.people import avatar_of, own_profile, picture_button
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.widgets import column, grid, label, row, segments, strip


class Chest:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._tab = "gifts"
        self._chosen: Gift | str | None = None
        """The gift or badge that was last pressed."""

    def build(self, history: History) -> QLayout:
        career, px = history.career(self._screen.shell.person), self._screen.px
        tabs = segments({"gifts": tr("Gifts"), "badges": tr("Badges")}, self._tab, self._open, "tab")
        shelves = self._gifts(career) if self._tab == "gifts" else self._badges(career)
        shelves.setMinimumHeight(px(310))  # Or the tabs would jump.
        caption = label(self._caption(career), "heading", wrap=True)
        caption.setObjectName("caption")
        caption.setMinimumHeight(px(44))
        return column(tabs, shelves, caption, gap=px(6))

    def _gifts(self, career: Career) -> QWidget:
        screen, outfit, earned = self._screen, own_profile(self._screen.shell).outfit, career.gifts
        titles: dict[Kind, str] = {"hat": tr("Hats"), "back": tr("Card backs"), "cloth": tr("Table cloths")}
        shelves = column(gap=0)
        for kind, title in titles.items():
            tiles = []
            for gift in (each for each in GIFTS if each.kind == kind):
                art = self._picture(gift) if gift in earned else Unearned(honours.gift_picture(gift))
                is_worn, pick = (
                    getattr(outfit, kind) == gift.name,
                    partial(self._put_on, gift, gift in earned),
                )
                tiles.append(self._tile(art, is_worn, pick, gift.name, _about_gift(gift, career)))
            shelves.addWidget(label(title, "muted"))
            shelves.addLayout(row(grid(tiles, 5 if screen.shell.narrow else 10, 2), 1, gap=0))
        return strip(shelves, "panel", screen.px(10), screen.px(6))

    def _badges(self, career: Career) -> QWidget:
        screen, won = self._screen, career.badges
        tiles = [
            self._tile(
                badge.picture if key in won else Unearned(badge.picture),
                key == self._chosen,
                partial(self._choose, key),
                key,
                _about_badge(key, badge, career),
            )
            for key, badge in honours.badges().items()
        ]
        return strip(grid(tiles, 5 if screen.shell.narrow else 7, 2), "panel", screen.px(10), screen.px(10))

    def _tile(self, art: Art, is_on: bool, pick: Callable[[], object], name: str, about: str) -> QWidget:
        size = self._screen.px(88 if self._tab == "badges" and not self._screen.shell.narrow else 70)
        tile = picture_button(art, size, "", is_on, pick, name)
        tile.setAccessibleName(about)
        tile.setToolTip(about)
        return tile

    def _picture(self, gift: Gift) -> Art:
        face = avatar_of(own_profile(self._screen.shell))
        return replace(face, hat=gift.name) if gift.kind == "hat" else honours.gift_picture(gift)

    def _caption(self, career: Career) -> str:
        if isinstance(self._chosen, Gift):
            return _about_gift(self._chosen, career)
        if self._chosen:
            return _about_badge(self._chosen, honours.badges()[self._chosen], career)
        if self._tab == "gifts":
            return tr("Press a gift to put it on or take it off. Everyone at the table sees it.")
        return tr("Press a badge to see how it is earned.")

    def _put_on(self, gift: Gift, is_earned: bool) -> None:
        shell = self._screen.shell
        person = own_profile(shell)
        is_worn = getattr(person.outfit, gift.kind) == gift.name
        if is_earned or is_worn:
            shell.family.change(
                person, outfit=replace(person.outfit, **{gift.kind: "" if is_worn else gift.name})
            )
        self._choose(gift)

    def _choose(self, chosen: Gift | str | None) -> None:
        self._chosen = chosen
        self._screen.rebuild()

    def _open(self, tab: str) -> None:
        self._tab = tab
        self._choose(None)


def _about_gift(gift: Gift, career: Career) -> str:
    name = honours.gift_name(gift)
    if gift in career.gifts:
        return name
    if gift.character:
        return tr("{gift}: {name} gives it for three stars.", gift=name, name=bot_name(gift.character))
    return tr("{gift}: yours after %n more game(s).", n=gift.games - career.finished, gift=name)


def _about_badge(key: str, badge: BadgeLook, career: Career) -> str:
    needed = games_needed(key)
    if key in career.badges:
        return f"{tr('Earned: {badge}', badge=badge.title)}. {badge.how}"
    so_far = tr("Games in which you did that: {done} of {needed}.", done=career.feats[key], needed=needed)
    return f"{badge.title}: {badge.how} {so_far if needed > 1 else ''}".strip()
