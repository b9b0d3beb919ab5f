"""Odd one out: a whole game, laid out like a real one, as the worked example of ``docs/architecture.md``.

Everyone holds four cards and plays three, all at once. A number that nobody else plays scores its value.
One that is played twice costs its value.
"""
