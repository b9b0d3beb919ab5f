"""The blocks that a phone is sent."""

from types import SimpleNamespace
from xml.etree import ElementTree

from splitgui.net.protocol.limits import CHAT_HISTORY
from splitgui.present.art.pieces import Words
from splitgui.visit import words
from splitgui.web import panels
from splitgui.web.drawings import Album


def test_the_chat_shows_a_whole_history_with_the_latest_first(qapp, monkeypatch):
    monkeypatch.setattr(words, "chat_line", str)
    panel = panels.chat(SimpleNamespace(lobby=None, chat=range(CHAT_HISTORY + 1)))
    assert [int(block.text) for block in panel if block.kind == "line"] == [*range(CHAT_HISTORY, 0, -1)]


def test_a_players_text_stays_whole_and_stays_text_in_a_drawing(qapp):
    text, album = '<g a></g> d="1.2345" &', Album()
    name = album.add(Words(text, 14, "#ffffff"), 400, 30)
    assert album.add(Words(text, 14, "#ffffff"), 400, 30) == name
    drawing = ElementTree.fromstring(album.take_unsent()[name])
    assert "".join(each.text for each in drawing.iterfind(".//{*}text")) == text
    album.add(Words(text, 14, "#ffffff"), 400, 30)
    assert album.take_unsent() == {}
