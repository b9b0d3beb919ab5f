"""Split it and Splito for the desktop.

The public interfaces are the command line and the formats described in ``docs/``.
Every module in this package is private and may change in any release.
"""

__all__ = ["__version__"]
__version__ = "1.1.0"
