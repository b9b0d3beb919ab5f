"""Table talk: free text, and phrases that each reader sees in their own language."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from splitgui.net.protocol import limits
from splitgui.net.protocol.messages import Chat, Say
from splitgui.present.i18n import tr
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.widgets import button, column, label, strip
from splitgui.ui.play.log import Transcript
from splitgui.visit.visit import Visit
from splitgui.visit.words import chat_line, phrases_for


class ChatBox:
    """Keeps what has been said and what is being typed while its screen is rebuilt."""

    def __init__(self, screen: Screen, visit: Visit) -> None:
        self.entry = QLineEdit(maxLength=limits.MAX_CHAT)
        self.entry.setObjectName("chat-entry")
        self.entry.returnPressed.connect(self._send_entry)
        self._screen = screen
        self._visit = visit
        self._transcript = Transcript("chat")
        self._remark = label("", "problem", wrap=True)

    def build(self, across: int) -> QWidget:
        px = self._screen.px
        self._transcript.retell(map(chat_line, self._visit.chat))
        self._transcript.setAccessibleName(tr("Chat"))
        self._transcript.setPlaceholderText(tr("Chat"))
        self.entry.setPlaceholderText(tr("Type a message"))
        self.entry.setAccessibleName(tr("Type a message"))
        phrases = QGridLayout()
        phrases.setSpacing(px(3))
        offered = phrases_for(self._visit.lobby)
        for index, (code, text) in enumerate(offered.items()):
            say = button(text, partial(self._say, Say(phrase=code)), f"say-{code}", "chip")
            span = across - index % across if index == len(offered) - 1 else 1
            phrases.addWidget(say, index // across, index % across, 1, span)
        self._remark.hide()
        return strip(
            column(self._transcript, self._remark, phrases, self.entry, gap=px(5), stretch=self._transcript)
        )

    def put_away(self) -> None:
        """Take the widgets out of a screen that is built without them, or they would be deleted with it."""
        for each in (self.entry, self._transcript, self._remark):
            each.setParent(None)

    def hand_over(self) -> str | None:
        """Give up what is being typed, for another screen's box. None if nobody is typing here."""
        draft = self.entry.text()
        self.entry.clear()
        return draft if draft or self.entry.window().focusWidget() is self.entry else None

    def hear(self, chat: Chat) -> None:
        self._transcript.tell([chat_line(chat)])

    def _send_entry(self) -> None:
        if self.entry.text().strip() and self._say(Say(self.entry.text())):
            self.entry.clear()

    def _say(self, message: Say) -> bool:
        sent = self._visit.say(message)
        self._remark.setText(tr("Not sent. Try again in a moment."))
        self._remark.setVisible(not sent)
        return sent
