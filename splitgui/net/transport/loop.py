"""The event loop that all network code runs on."""

import asyncio
from collections.abc import Coroutine
from typing import Any, NoReturn, TypeVar

_T = TypeVar("_T")

new_loop = asyncio.SelectorEventLoop
"""Windows' default loop stops listening for good when one caller hangs up before being accepted."""


def run_to_the_end(main: Coroutine[Any, Any, _T]) -> _T:
    with asyncio.Runner(loop_factory=new_loop) as runner:
        return runner.run(main)


async def first_of(*rivals: Coroutine[Any, Any, _T]) -> _T:
    """The result or the exception of whichever ends first. The others are cancelled, and waited for."""
    tasks = [asyncio.create_task(each) for each in rivals]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        return next(each for each in tasks if each.done()).result()
    finally:
        for each in tasks:
            each.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def at_most(seconds: float, work: Coroutine[Any, Any, object]) -> None:
    """Give up on the work after that long.

    Unlike `asyncio.timeout` before Python 3.11.3, this also works while a cancelled task is tidying up.
    """
    await first_of(work, asyncio.sleep(seconds))


async def never() -> NoReturn:
    while True:
        await asyncio.Event().wait()
