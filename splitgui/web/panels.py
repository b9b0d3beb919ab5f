"""The phone's screens other than the table, in the language in use."""

from collections.abc import Sequence
from functools import cache

from splitgui.net.protocol import limits
from splitgui.net.protocol.messages import Lobby, Member
from splitgui.present.art import colours
from splitgui.present.art.cards import Emblem
from splitgui.present.art.paint import Art
from splitgui.present.art.pieces import Avatar, MarkedAvatar
from splitgui.present.art.symbols import Sign
from splitgui.present.family_rules import rules_of
from splitgui.present.game_look import RulesSection
from splitgui.present.games import look_of
from splitgui.present.i18n import tr
from splitgui.present.viewer import current_look
from splitgui.storage.profiles import PICTURES
from splitgui.table.seat import Player
from splitgui.text import LANGUAGES, MAX_NAME, same_name
from splitgui.visit import words
from splitgui.visit.visit import Visit
from splitgui.web.drawings import Album
from splitgui.web.messages import Block, Requirement

Panel = list[Block]


def page_words() -> dict[str, object]:
    """What the page must be able to say by itself, and in what language and size."""
    return {
        "language": current_look().language,
        "scale": current_look().text_scale,
        "lost": tr("The connection is lost. Trying to get back… If the game has a new host, scan its code."),
        "unsent": tr("That did not reach the computer. Try it again."),
        "replaced": tr("You are now playing on another page."),
        "voiceless": tr("There is no voice for this language on this device."),
        "resume": tr("Play here"),
        "close": tr("Close"),
        "table": tr("The table"),
    }


def icon(album: Album, symbol: str, name: str, action: str) -> Block:
    return Block("icon", name, action=action, picture=album.add(Sign(symbol, colours.TEXT), 20, 20, bleed=2))


def closed(farewell: str) -> Panel:
    return [Block("title", farewell)]


def gate(wants: Requirement, problem: str) -> Panel:
    """All that a stranger gets."""
    code = Block(
        "field", tr("Type the code from the host's screen"), tr("Next"), "code", input="numeric", limit=20
    )
    return [Block("title", tr("Join a table")), *([code] if wants == "code" else []), *_problem(problem)]


def missing_people(lobby: Lobby) -> list[Member]:
    return [each for each in lobby.members if each.presence != "here"]


def movable_people(lobby: Lobby) -> list[Member]:
    """Those at the host's computer, who before a game can take their seat over to a phone."""
    return [each for each in lobby.members if each.owner and each.person and not lobby.playing]


def door(
    album: Album, lobby: Lobby, last_time: Player | None, family: Sequence[Player], problem: str
) -> Panel:
    """The page for someone who has the code and no seat. `last_time` is who played on this phone before."""
    missing = missing_people(lobby)
    panel = [
        Block("picture", picture=album.add(_poster(lobby.game, current_look().language), 230, 104)),
        Block("title", lobby.title),
    ]
    if missing:
        panel.append(Block("note", tr("Were you playing already? Ask for your seat back:")))
        panel += (Block("main", each.name, action=f"reclaim {each.id}") for each in missing)
    movable = movable_people(lobby)
    if not (lobby.free_seats or movable):
        why = (
            tr("The game has begun. You can watch.")
            if lobby.playing
            else tr("The table is full. You can watch.")
        )
        panel.append(Block("text", why))
    taken = [each.name for each in lobby.members if not each.bot and each not in movable]
    if last_time and not any(same_name(last_time.name, name) for name in taken):
        taken.append(last_time.name)
        panel.append(
            Block(
                "main",
                tr("I am {name}", name=last_time.name),
                action="again",
                picture=_face(album, last_time),
            )
        )
    if free := [each for each in family if not any(same_name(each.name, name) for name in taken)]:
        panel.append(Block("note", tr("Tap your face, or type your name.")))
    panel += (
        Block("person", each.name, action=f"person {each.person}", picture=_face(album, each))
        for each in free
    )
    return [
        *panel,
        Block(
            "field", tr("Your name"), tr("Join") if lobby.free_seats else tr("Watch"), "join", limit=MAX_NAME
        ),
        *_problem(problem),
        *([Block("chip", tr("Watch"), action="watch")] if lobby.free_seats else []),
        *_languages(),
    ]


def message(album: Album, text: str) -> Panel:
    return [Block("picture", picture=album.add(Emblem(), 96, 96)), Block("title", text)]


def asking_for_a_seat(album: Album, lobby: Lobby) -> Panel:
    text = (
        tr("Ask the host to say yes on the computer.")
        if lobby.has_owner
        else tr("Ask another player to say yes.")
    )
    return [*message(album, text), Block("button", tr("Cancel"), action="cancel")]


def seat_question(spectator: Member, seat: Member) -> Panel:
    return [
        Block("title", words.seat_question(spectator, seat)),
        Block("careful", tr("Give the seat"), action=f"vouch {spectator.id}"),
        Block("careful", tr("No"), action=f"deny {spectator.id}"),
    ]


def lobby(album: Album, visit: Visit, asks_ready: bool) -> Panel:
    if (table := visit.lobby) is None:
        return message(album, tr("Connecting…"))
    look, me = look_of(table.game), visit.me
    panel = [Block("title", look.title()), Block("note", look.tagline())]
    if asks_ready and me and me in table.members:
        panel.append(
            Block("button", tr("Wait for me"), action="unready")
            if me.ready
            else Block("main", tr("I am ready"), action="ready")
        )
    elif me and me not in table.members and table.free_seats:
        panel.append(Block("main", tr("Take a seat"), action="sit"))
    panel.append(
        Block(
            "text", words.what_next(visit) if asks_ready else tr("The game starts when every seat is taken.")
        )
    )
    panel += (Block("note", line) for line in words.family_rules(table))
    for seat, member in enumerate(table.members):
        mark = "alert" if member.presence != "here" else "tick" if member.ready or not asks_ready else "dots"
        face = album.add(MarkedAvatar(Avatar.of(member, seat), mark), 36, 36, bleed=4)
        status = words.status(member) if asks_ready or mark == "alert" else ""
        if member == me:
            panel.append(Block("own line", tr("{name} (you)", name=member.name), status, picture=face))
        else:
            panel.append(Block("line", words.name_of(member, table), status, picture=face))
    return [
        *panel,
        *(_faces(album) if asks_ready and me in table.members else ()),
        *([Block("chip", tr("Only watch"), action="stand")] if asks_ready and me in table.members else ()),
        *([Block("chip", tr("Change my name"), action="open name")] if me in table.members else ()),
        Block("chip", tr("Chat"), action="open chat"),
        Block("chip", tr("Rules"), action="open rules"),
    ]


def menu(in_a_game: bool, muted: bool, aloud: bool) -> Panel:
    return [
        Block("title", tr("Menu")),
        Block("button", tr("Chat"), action="open chat"),
        *([Block("button", tr("Log"), action="open log")] if in_a_game else []),
        Block("button", tr("Rules"), action="open rules"),
        Block("button", tr("Turn the sound on") if muted else tr("Turn the sound off"), action="mute"),
        Block(
            "button",
            tr("Smaller text") if current_look().text_scale > 1 else tr("Larger text"),
            action="text",
        ),
        Block("button", tr("Stop reading aloud") if aloud else tr("Read aloud"), action="aloud"),
        Block("button", tr("Leave the table"), action="open leave"),
        *_languages(),
    ]


def own_name() -> Panel:
    return [
        Block("title", tr("Change my name")),
        Block("field", tr("Your name"), tr("Save"), "rename", limit=MAX_NAME),
    ]


def chat(visit: Visit) -> Panel:
    phrases = words.phrases_for(visit.lobby)
    return [
        Block("title", tr("Chat")),
        Block("field", tr("Type a message"), tr("Send"), "say", limit=limits.MAX_CHAT),
        *(Block("chip", text, action=f"phrase {code}") for code, text in phrases.items()),
        *(Block("line", words.chat_line(each)) for each in list(visit.chat)[::-1][: limits.CHAT_HISTORY]),
    ]


def log(lines: Sequence[str]) -> Panel:
    """The log's sheet, the latest round first. An empty line begins a round."""
    rounds = [part.split("\n") for part in "\n".join(lines).strip().split("\n\n")]
    blocks = (
        Block("line" if index else "heading", line)
        for part in rounds[::-1]
        for index, line in enumerate(part)
    )
    return [Block("title", tr("Log")), *(block for block in blocks if block.text)]


def rules(album: Album, game: str) -> Panel:
    panel = [Block("title", tr("Rules"))]
    for section in _sections(game, current_look().language):
        panel.append(Block("heading", section.title))
        if section.picture:
            panel.append(Block("picture", picture=album.add(section.picture, 320, 140)))
        panel += (Block("line", text) for text in section.paragraphs)
    return panel


def leave(in_a_game: bool) -> Panel:
    question = tr("A bot will play for you. Leave the game?") if in_a_game else tr("Leave the table")
    return [Block("title", question), Block("button", tr("Leave"), action="leave")]


@cache
def _poster(game: str, language: str) -> Art:
    return look_of(game).poster()


@cache
def _sections(game: str, language: str) -> list[RulesSection]:
    return [section for section in rules_of(game) if not section.about_keys]


def _face(album: Album, player: Player) -> str:
    return album.add(Avatar.of(player), 52, 52, bleed=4)


def _faces(album: Album) -> Panel:
    panel = [Block("note", tr("Another face?"))]
    for number in range(PICTURES):
        picture = _face(album, Player("", face=(face := f"{number}-{number}")))
        panel.append(
            Block("face", tr("Picture {number}", number=number + 1), action=f"face {face}", picture=picture)
        )
    return [*panel, Block("note")]


def _problem(text: str) -> Panel:
    return [Block("problem", text)] if text else []


def _languages() -> Panel:
    others = {code: name for code, name in LANGUAGES.items() if code != current_look().language}
    return [Block("chip", name, action=f"language {code}") for code, name in others.items()]
