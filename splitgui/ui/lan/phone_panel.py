"""The host's code for phones: to scan or to type, with what to try when that does not work."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QScrollArea, QWidget

from splitgui.net.protocol.messages import NewPhoneCode
from splitgui.net.transport import firewall
from splitgui.present.i18n import tr
from splitgui.ui.kit import dialogs
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.widgets import Picture, button, column, drag_to_scroll, dropdown, label, row, strip
from splitgui.visit import words
from splitgui.visit.visit import Visit
from splitgui.web.qr import QrCode
from splitgui.web.service import PhoneService


class PhonePanel(QScrollArea):
    def __init__(
        self, screen: Screen, visit: Visit, phones: PhoneService, footer: Callable[[], list[QWidget]] = list
    ) -> None:
        super().__init__(widgetResizable=True)
        self._footer = footer
        self._screen, self._visit, self._phones = screen, visit, phones
        self.setFixedWidth(max(200, screen.px(236)))
        self.setMinimumHeight(420 if screen.shell.narrow else 0)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.viewport().setAutoFillBackground(False)
        drag_to_scroll(self)
        phones.changed.connect(self._fill, Qt.ConnectionType.QueuedConnection)
        self._fill()
        visit.changed.connect(self._show_whereabouts)

    def _fill(self) -> None:
        px = self._screen.px
        computers = self._for_computers = centred("", "muted")
        self._show_whereabouts()
        computers.setObjectName("address")
        computers.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        parts = [*self._code(), *self._footer(), computers] if self._phones.door else []
        self.setWidget(content := strip(column(*parts, 1, gap=px(5)), "panel", px(8), px(10)))
        content.setAutoFillBackground(False)

    def _show_whereabouts(self) -> None:
        """Say how other computers find the table, which may be known later than the phones' code."""
        self._for_computers.setText(words.whereabouts(self._visit) if self._phones.address else "")

    def _code(self) -> list[QWidget]:
        phones, door = self._phones, self._phones.door
        assert door
        if phones.address is None:
            return [
                label(tr("This computer is not on a network, so others cannot join yet."), "muted", wrap=True)
            ]
        side = self.width() - self._screen.px(32)
        picture = Picture(QrCode(door.url(phones.address)), side, side, margin=0)
        picture.setObjectName("qr")
        picture.setAccessibleName(door.url(phones.address))
        parts: list[QWidget] = [
            centred(tr("Point a phone's camera here"), "heading"),
            strip(row(1, picture, 1, gap=0)),
            centred(tr("or open this in its browser:"), "muted"),
            centred(f"{phones.address}:{door.port}", "heading"),
            centred(tr("Code: {code}", code=f"{door.code[:3]} {door.code[3:]}"), "section"),
        ]
        if len(door.addresses) > 1:
            networks = {each: each for each in door.addresses}
            parts.append(dropdown(networks, phones.address, phones.choose_address, "network", tr("Network")))
        renew = button(tr("New code"), partial(self._visit.send, NewPhoneCode()), "new-code", "chip")
        return [*parts, renew, button(tr("It does not work"), self._help, "phone-help", "chip")]

    def _help(self) -> None:
        tips = (
            tr("• Put the phone on the same Wi-Fi as this computer. Guest Wi-Fi often does not work."),
            tr("• Turn mobile data and any VPN off on the phone."),
            tr("• Scan with the Camera app, or type the address and the code."),
            tr(
                "• If the browser warns that the page is not secure, or asks about nearby devices, "
                "go on and allow it."
            ),
            tr("• If there is a list under the code, try another address from it."),
            tr("• If a firewall asks about splitgui, allow it on private and public networks."),
        )
        if firewall.can_be_opened():
            remedy = {tr("Let splitgui through the firewall"): firewall.let_the_network_in}
            dialogs.offer(self.window(), "\n\n".join(tips), remedy)
        else:
            self._screen.shell.tell("\n\n".join(tips))


def centred(text: str, look: str) -> QLabel:
    widget = label(text, look, wrap=True)
    widget.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return widget
