"""The steps of ``build.py``. Importing any of them takes the standard library only."""
