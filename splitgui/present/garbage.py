"""Collects garbage on Qt's thread only.

Python would do it on whichever thread happens to be running. A Qt object that is destroyed on the network's
thread can wait for a lock that the window holds, while the window waits for Python, and then the app hangs.
"""

import gc

from PySide6.QtCore import QCoreApplication, QTimer

_INTERVAL_MS = 500


def collect_garbage_on_this_thread(app: QCoreApplication) -> None:
    gc.disable()
    timer = QTimer(app, interval=_INTERVAL_MS)
    timer.timeout.connect(collect_what_is_due)
    timer.start()


def collect_what_is_due() -> None:
    """Collect the oldest generation that has passed Python's own threshold, if the youngest has."""
    due = [count > limit for count, limit in zip(gc.get_count(), gc.get_threshold(), strict=True)]
    if due[0]:
        gc.collect(max(generation for generation, is_due in enumerate(due) if is_due))
