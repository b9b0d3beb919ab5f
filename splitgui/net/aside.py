"""The LAN games that wait under Continue: tables that were put aside here, and seats at those of others."""

from dataclasses import dataclass

from splitgui.net import hosted
from splitgui.net.participation import Participation
from splitgui.net.roles import Hosting, Joining
from splitgui.net.tickets import find_ticket, tickets_put_aside


@dataclass(frozen=True)
class WaitingGame:
    title: str
    hosted_here: bool
    token: str

    def rejoin(self, report: hosted.Report) -> Participation | None:
        """None if another copy of the app has it, or it is damaged."""
        if self.hosted_here:
            table = hosted.stored_table(lambda config: config.token == self.token, report)
            return Participation(Hosting(*table)) if table else None
        held = find_ticket(lambda ticket: ticket.token == self.token)
        return Participation(Joining.returning(held)) if held else None

    def end(self, report: hosted.Report) -> None:
        """A host's game goes to the library, as an unfinished one."""
        if table := hosted.stored_table(lambda config: config.token == self.token, report):
            table[1].backlog.report = lambda trouble: trouble and report(trouble)
            hosted.close_for_good(table[1])
            table[1].release()
        elif held := find_ticket(lambda ticket: ticket.token == self.token):
            held.release(keep=False)


def waiting_games() -> list[WaitingGame]:
    return [
        *(WaitingGame(config.title, True, config.token) for config in hosted.tables_put_aside()),
        *(
            WaitingGame(ticket.memory.roster.title, False, ticket.token)
            for ticket in tickets_put_aside()
            if ticket.memory.roster
        ),
    ]
