"""The event loop that all network code runs on."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

_T = TypeVar("_T")

new_loop = asyncio.SelectorEventLoop
"""Windows' default loop stops listening for good when one caller hangs up before being accepted."""


def run_to_the_end(main: Coroutine[Any, Any, _T]) -> _T:
    with asyncio.Runner(loop_factory=new_loop) as runner:
        return runner.run(main)
