"""The time of day. Everything that stores or shows a date asks here, so that tests can set it."""

import time
from datetime import date


def now() -> float:
    """Seconds since 1970."""
    return time.time()


def today() -> date:
    return date.fromtimestamp(now())
