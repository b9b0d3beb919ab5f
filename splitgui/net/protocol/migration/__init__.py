"""Private. How a game in progress moves to another computer.

Only the host knows the deal, and no guest may learn it. So a lost game is put together from what the guests
have seen, and the cards that none of them saw are dealt again. No computer coordinates this. Each asks the
others for their `TableStatus`, and applies the same rules to it (`succession`), so they meet at one table.

While all is well, the host sends each guest a `Roster` (who sits where, and at which computers) and with each
turn a *recollection*: the record without the cards that this guest has not seen. The guest keeps both in its
`RememberedGame`, which is part of its ticket on disk.

A take-over, step by step. A hosts, B and C are guests, and A's laptop dies.

1. B and C become `RETURNING`. `search.way_back` dials A again, and asks the other computers for a table.
2. B presses Carry on. `Client.run` returns a `TakeOver`, and `roles` turns B's `Joining` into `Hosting`.
3. B's room opens as `TAKING_OVER`. Its status is "gathering", which C finds `worth_following`.
4. C connects, is sent `Recall`, and answers with its `Recollection`. `TakeOver.hear` refuses one that
   contradicts the others.
5. Once all have answered, or their time is over, `Migration.finish_take_over` deals the unseen cards, notes a
   `HostChange` in the record and saves it. The room is `PLAYING`. C checks that the game continues its own.
6. A starts again, and reopens its table. `search.find_successor` sees B's. If A `gives_way`, or its owner
   agrees to what `may_join` offers, A sends its guests `Moved`, stores a ticket, and joins B as a guest.

If B and C both press Carry on, two tables are gathering, and the one with the higher fingerprint gives way.

In a hand-over a living host sends its heir a `Bequest` with the true record, and reports "leaving". The heir
goes from step 2 to step 5 with no card dealt again, and the old host does step 6. If the heir's table is not
found in time, the old host plays on.

``protocol/states.py`` lists the states. A transition that is not listed there raises `ImpossibleTransition`.
"""
