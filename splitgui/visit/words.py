"""What a visit is told about its table, in words."""

from splitgui.games import game_named
from splitgui.net.protocol.messages import Chat, Lobby, Member, QuickPhrase
from splitgui.present.art.pieces import Avatar
from splitgui.present.games import look_of
from splitgui.present.i18n import listed, spoken, tr
from splitgui.present.names import strength
from splitgui.text import isolated
from splitgui.visit.visit import Visit


def quick_phrases() -> dict[QuickPhrase, str]:
    return {
        "hello": tr("Hello!"),
        "my_side": tr("Play on my side!"),
        "moment": tr("One moment, please."),
        "nice": tr("Nice move!"),
        "oops": tr("Oops!"),
        "good_game": tr("Good game!"),
    }


def chat_line(chat: Chat) -> str:
    return f"{isolated(chat.name)}: {quick_phrases()[chat.phrase] if chat.phrase else chat.text}"


def phrases_for(lobby: Lobby | None) -> dict[QuickPhrase, str]:
    has_sides = lobby and look_of(lobby.game).has_sides
    return {code: text for code, text in quick_phrases().items() if has_sides or code != "my_side"}


def avatar(seat: int, member: Member) -> Avatar:
    return Avatar(seat, member.name, member.bot is not None, member.character or member.face)


def status(member: Member) -> str:
    if member.presence != "here":
        return tr("phone is asleep") if member.phone else tr("no connection")
    if member.bot:
        return strength(member.character or member.bot)
    if member.owner:
        return tr("host")
    return tr("ready") if member.ready else tr("not ready yet")


def what_next(visit: Visit) -> str:
    """In the lobby."""
    lobby, me = visit.lobby, visit.me
    if not (lobby and visit.connected):
        return tr("Connecting…")
    seats, game = game_named(lobby.game).seats, look_of(lobby.game).title()
    if len(lobby.members) < seats[0]:
        return tr("{game} needs %n more player(s).", n=seats[0] - len(lobby.members), game=game)
    if len(lobby.members) > seats[-1]:
        return tr("{game} has room for only %n player(s).", n=seats[-1], game=game)
    if me and me in lobby.members and not me.ready:
        return tr("Press “I am ready” to play.")
    if unready := [each.name for each in lobby.members if not each.ready or each.presence != "here"]:
        return tr("Not ready yet: {names}", names=listed(unready[:3]) + "…" * (len(unready) > 3))
    return tr("Everyone is ready.") if visit.is_owner else tr("Waiting for the host to start.")


def hold_up(visit: Visit) -> str:
    """Why a game is not going on, if it is not."""
    lobby, awaited = visit.lobby, visit.awaited()
    if visit.over:
        return spoken(visit.farewell.reason) if visit.farewell else ""
    if visit.long_lost:
        return tr("Still no connection. Check your Wi-Fi, and ask the host whether splitgui is still open.")
    if not visit.connected:
        return tr("The connection is lost. Trying to get back to the table…")
    if lobby and lobby.paused and lobby.offline:
        return tr("This computer is offline. Everyone's seat is held until it is back on the network.")
    if awaited and awaited.phone and awaited.presence == "away":
        return tr("{name}'s phone is asleep. The seat is held.", name=awaited.name)
    if lobby and lobby.paused:
        return tr("Nobody else can reach the table. Check this computer's network. The seats are held.")
    if awaited:
        return _countdown(awaited, visit.held_seconds(awaited))
    if visit.is_owner and (slow := visit.slow_player()):
        return tr("Still waiting for: {name}. A bot can make this one move.", name=slow.name)
    return ""


def time_left(visit: Visit) -> str:
    running = visit.connected and visit.lobby and not visit.lobby.paused
    seconds = visit.turn_seconds() if running else None
    return "" if seconds is None else tr("Time left: {seconds} s", seconds=seconds)


def _countdown(member: Member, seconds: int) -> str:
    if member.presence == "left":
        return tr("{name} has left. A bot takes over in %n second(s).", n=seconds, name=member.name)
    return tr("{name} has no connection. A bot takes over in %n second(s).", n=seconds, name=member.name)
