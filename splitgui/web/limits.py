"""Every limit on a phone. ``docs/protocol.md`` states the same numbers."""

from splitgui.net.protocol.limits import Rate

BODY_BYTES = 2048
LEAST_SIDE, LONGEST_SIDE = 200, 2560
PHONES = 44
CONNECTIONS = 64
"""Per address. More push the oldest out."""
UNSENT_MESSAGES = 200
SILENCE_SECONDS = 12
"""A phone that neither speaks nor reads for this long is taken to be asleep."""
PING_SECONDS = 2

STRANGERS = Rate(150, 20)
"""Requests without a token, per address."""
REQUESTS = Rate(200, 60)
ACTIONS = Rate(80, 40)
LAYOUTS = Rate(20, 1)
"""New streams and screen sizes, each of which costs a whole scene."""
GUESSES = Rate(5, 1 / 3)
"""Wrong codes, per address."""
ALL_GUESSES = Rate(30, 1)
