"""Where a game belongs when it may be at more than one computer.

Each computer decides by itself, from the status of the tables that it can reach. The rules are such that
guests meet at one table, that nobody is taken away from a game that they are playing with others, and that a
host who is present loses nothing without agreeing.
"""

from splitgui.engine.record import Record
from splitgui.net.protocol.messages import GameVersion, TableStatus


def version_of(match: int, record: Record) -> GameVersion:
    return GameVersion(match, len(record.steps), record.host_changes)


def leads_to(earlier: GameVersion, later: GameVersion) -> bool:
    """Whether the later one is the same game, and did not branch off before the earlier one's step."""
    shared, changes = len(earlier.host_changes), later.host_changes
    return (
        earlier.match == later.match
        and changes[:shared] == earlier.host_changes
        and (len(changes) == shared or earlier.step <= changes[shared].step)
    )


def has_own_steps(own: GameVersion, other: GameVersion) -> bool:
    """Whether this game may hold steps that the other lacks, so that it is worth keeping."""
    ours, theirs = own.host_changes, other.host_changes
    shared = max(count for count in range(len(ours) + 1) if ours[:count] == theirs[:count])
    forks = (each.step for each in (*ours[shared:], *theirs[shared:]))
    return own.match != other.match or own.step > min([other.step, *forks])


def worth_following(own: GameVersion, table: TableStatus) -> bool:
    """Whether a guest without a host should go there. One who is ahead can teach a gathering table."""
    if table.phase == "gathering":
        return leads_to(own, table.progress) or leads_to(table.progress, own)
    return table.phase != "leaving" and (own.match < table.progress.match or leads_to(own, table.progress))


def belongs_at(own: TableStatus, other: TableStatus) -> bool:
    """Whether a host's game is better played on at the other table."""
    if own.phase == "gathering":
        outranked = other.phase != "gathering" or other.fingerprint < own.fingerprint
        return outranked and worth_following(own.progress, other)
    if own.phase == "over" or other.phase in ("gathering", "leaving"):
        return False
    if own.phase == "leaving":
        return leads_to(own.progress, other.progress)
    if other.progress.match != own.progress.match:
        return other.progress.match > own.progress.match and not _in_use(own)
    moved_on = other.progress.host_changes != own.progress.host_changes
    overtaken = moved_on and leads_to(own.progress, other.progress)
    if other.phase == "over":
        return overtaken or not own.played_on
    if overtaken and _in_use(other) and not own.computers:
        return True
    return not _in_use(own) and _rank(other, own) > _rank(own, other)


def gives_way(own: TableStatus, other: TableStatus) -> bool:
    """Whether a host closes its table and joins the other without being asked."""
    loses_steps = own.progress.match == other.progress.match and has_own_steps(own.progress, other.progress)
    must_agree = own.phase == "playing" and (own.attended or loses_steps)
    return belongs_at(own, other) and not must_agree


def may_join(own: TableStatus, other: TableStatus) -> bool:
    """Whether a host that does not give way by itself is offered the other table."""
    alone = own.phase == other.phase == "playing" and not own.people
    return belongs_at(own, other) or (alone and not gives_way(other, own))


def _in_use(table: TableStatus) -> bool:
    return table.played_on and table.people


def _rank(table: TableStatus, rival: TableStatus) -> tuple[bool, bool, bool, bool, int, str]:
    """A table's claim to the game. Of two attended tables the earlier wins, and otherwise the later."""
    changes = len(table.progress.host_changes)
    return (
        _in_use(table),
        has_own_steps(table.progress, rival.progress),
        table.attended,
        table.computers,
        -changes if table.attended else changes,
        table.fingerprint,
    )
