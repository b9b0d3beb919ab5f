"""The tests and the benchmarks, which all need the built-in games."""

import splitgui.builtin  # noqa: F401
