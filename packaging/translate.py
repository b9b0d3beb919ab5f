"""Runs ``makers/translations.py``."""

import runpy

runpy.run_module("makers.translations", run_name="__main__")
