"""Private. Playing on the local network. Read it from the top:

- `roles`: a person at a table, as its host or as a guest. The window and the commands start here.
- `server` and `client`: those two roles on real sockets. `search` finds a table that has been lost.
- `saved`: what each keeps on disk, to come back after a crash.
- `discovery`: announcing and finding tables.
- `transport`: addresses, TLS and the event loop.
- `protocol`: all the logic, with no I/O. `protocol.migration` explains how a game moves to another computer.
"""
