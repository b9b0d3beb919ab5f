"""What a visit is told about its table, in words."""

from splitgui.games import game_named
from splitgui.net.protocol.messages import Chat, Lobby, Member, QuickPhrase
from splitgui.present.games import look_of
from splitgui.present.i18n import listed, spoken, tr
from splitgui.present.names import shown_names, strength
from splitgui.table.seat import house_for
from splitgui.text import isolated
from splitgui.visit.visit import Visit

_ADDRESSES_SHOWN = 2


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
    if chat.event == "new_device":
        return tr("{name} now plays on another device.", name=chat.name)
    return f"{isolated(chat.name)}: {quick_phrases()[chat.phrase] if chat.phrase else chat.text}"


def phrases_for(lobby: Lobby | None) -> dict[QuickPhrase, str]:
    has_sides = lobby and look_of(lobby.game).has_sides
    return {code: text for code, text in quick_phrases().items() if has_sides or code != "my_side"}


def name_of(member: Member, lobby: Lobby) -> str:
    return shown_names(lobby.members)[lobby.members.index(member)]


def status(member: Member) -> str:
    if member.presence != "here":
        return tr("phone is asleep") if member.phone else tr("no connection")
    if member.bot:
        return strength(member.character or member.bot)
    if member.owner:
        return tr("host") if member.beside is None else ""
    return tr("ready") if member.ready else tr("not ready yet")


def family_rules(lobby: Lobby) -> list[str]:
    """Those that the next game will have."""
    house = house_for(game_named(lobby.game), lobby.members, lobby.together, lobby.clash)
    starts = [f"{name_of(each, lobby)} +{each.head_start}" for each in lobby.members if each.head_start]
    rules = {
        tr("Together against the animals"): house.together,
        tr("Head start: {names}", names=listed(starts)): house.head_start,
        tr("Nothing goes to waste"): house.clash,
    }
    return [text for text, chosen in rules.items() if chosen]


def what_next(visit: Visit) -> str:
    """What the lobby is waiting for."""
    lobby, me = visit.lobby, visit.me
    if not (lobby and visit.connected):
        return _why_absent(visit) or tr("Connecting…")
    seats, game = game_named(lobby.game).seats, look_of(lobby.game).title()
    people = [each for each in lobby.members if not each.bot]
    if visit.is_owner and not people:
        return tr("This computer is the big screen. Everyone scans the code with their phone.")
    if visit.is_owner and len(lobby.members) <= seats[-1] and all(each.owner for each in people):
        return tr(
            "Scan the code and tap your face. If everyone plays on a phone, this becomes the big screen."
        )
    if len(lobby.members) < seats[0] and visit.is_owner:
        return tr("Too few players yet. Wait for a guest, or press an animal.")
    if len(lobby.members) < seats[0]:
        return tr("{game} needs %n more player(s).", n=seats[0] - len(lobby.members), game=game)
    if len(lobby.members) > seats[-1]:
        return tr("{game} has room for only %n player(s).", n=seats[-1], game=game)
    if me and me in lobby.members and not me.ready:
        return tr("Press “I am ready” to play.")
    if unready := [each.name for each in lobby.members if not each.ready or each.presence != "here"]:
        return tr("Not ready yet: {names}", names=listed(unready[:3]) + ("…" if len(unready) > 3 else ""))
    return tr("Everyone is ready.") if visit.is_owner else tr("Waiting for the host to start.")


def hold_up(visit: Visit) -> str:
    """Why a game is not going on, if it is not."""
    lobby, awaited = visit.lobby, visit.awaited()
    if visit.over:
        return spoken(visit.farewell.reason) if visit.farewell else ""
    if not visit.connected:
        return _why_absent(visit) or tr("The connection is lost. Trying to get back to the table…")
    if lobby and lobby.elsewhere and visit.is_owner:
        return tr(
            "This game also goes on at another computer. If you join it, your cards may change. "
            "Moves that were made only here are kept under Continue."
        )
    if news := new_cards(visit) or (lobby and _why_paused(lobby)):
        return news
    if awaited and awaited.phone and awaited.presence == "away":
        return _asleep(visit, awaited)
    if lobby and lobby.paused:
        return tr("Nobody else can reach the table. Check this computer's network. The seats are held.")
    if awaited:
        return _countdown(awaited, visit.held_seconds(awaited))
    if visit.is_owner and (slow := visit.slow_player()):
        return tr("Still waiting for: {name}. A bot can make this one move.", name=slow.name)
    return ""


def new_cards(visit: Visit) -> str:
    if names := [each.name for each in visit.with_new_cards()]:
        return tr(
            "The game has moved to another computer, which has dealt new cards to: {names}",
            names=listed(names),
        )
    return ""


def seat_question(spectator: Member, seat: Member) -> str:
    if spectator.phone:
        return tr("{name} wants to come back, on a phone. Give the seat back?", name=seat.name)
    return tr("{name} wants to come back, on another computer. Give the seat back?", name=seat.name)


def time_left(visit: Visit) -> str:
    running = visit.connected and visit.lobby and not visit.lobby.paused
    seconds = visit.turn_seconds() if running else None
    return "" if seconds is None else tr("Time left: {seconds} s", seconds=seconds)


def ending_costs() -> str:
    return tr("This ends the game for everyone. To go on later, choose “Put the game aside” in the menu.")


def whereabouts(visit: Visit) -> str:
    """How others can come to the table."""
    details = visit.host_details
    if details is None:
        return tr("The host's address: {address}", address=visit.endpoint.short) if visit.endpoint else ""
    if not details.on_a_network or (visit.lobby and visit.lobby.offline):
        return tr("This computer is not on a network, so others cannot join yet.")
    shown = (each for each in details.endpoints[:_ADDRESSES_SHOWN] if not each.host.startswith("fe80"))
    address = "   ".join(each.short for each in shown)
    if not address:
        return ""
    if details.announced:
        return tr(
            "On another computer, press “Join a table”. If it is not listed, type: {address}", address=address
        )
    return tr("This table cannot be listed on this network. Others can type: {address}", address=address)


def _why_absent(visit: Visit) -> str:
    if (absence := visit.absence) is None:
        return ""
    if absence.cause == "offline":
        return tr("This computer is not on a network. Turn on Wi-Fi or plug in the cable.")
    cause = {
        "shut": tr("The table is no longer open on the host's computer."),
        "aside": tr("The host has not opened the table again yet."),
        "behind": tr("The host's computer has lost the last moves. This computer still has them."),
    }.get(absence.cause, tr("The host's computer does not answer. It may be off, asleep or out of reach."))
    offer = tr("You can wait, or carry on: a bot then plays for whoever is missing.")
    if absence.cause == "behind":
        offer = tr("Carry on here to keep them, or leave and join again to play them anew.")
    if absence.new_cards_for:
        offer += " " + tr("Carrying on deals new cards to: {names}", names=listed(absence.new_cards_for))
    return f"{cause} {offer}" if absence.can_carry_on else cause


def _why_paused(lobby: Lobby) -> str:
    missing = listed(each.name for each in lobby.members if each.held_seconds is not None)
    if lobby.moving:
        return tr("The game is moving to another computer. One moment…")
    if lobby.paused and lobby.offline:
        return tr("This computer is offline. Everyone's seat is held until it is back on the network.")
    if lobby.reopened:
        return tr("The game goes on when everyone is back. Still missing: {names}", names=missing)
    if lobby.paused and lobby.deserted and missing:
        return tr("Nobody is at the table. The game waits for: {names}", names=missing)
    return ""


def _asleep(visit: Visit, member: Member) -> str:
    if visit.seat and visit.seat.known and visit.seat.known.host_changes:
        return tr("{name}: wake your phone, or scan the new host's code. The seat is held.", name=member.name)
    return tr("{name}'s phone is asleep. The seat is held.", name=member.name)


def _countdown(member: Member, seconds: int) -> str:
    if member.presence == "left":
        return tr("{name} has left. A bot takes over in %n second(s).", n=seconds, name=member.name)
    return tr("{name} has no connection. A bot takes over in %n second(s).", n=seconds, name=member.name)
