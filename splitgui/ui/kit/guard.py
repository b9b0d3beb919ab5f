"""Keeps exceptions out of Qt's C++.

PySide can lose an exception that is raised in an overridden event handler, or crash on it.
"""

import sys
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

_P = ParamSpec("_P")


def guarded(handler: Callable[_P, None]) -> Callable[_P, None]:
    """Pass an event handler's exceptions to `sys.excepthook`. Every handler needs it."""

    @wraps(handler)
    def run(*arguments: _P.args, **keywords: _P.kwargs) -> None:
        try:
            handler(*arguments, **keywords)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)

    return run
