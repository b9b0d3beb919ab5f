"""Runs ``makers/weights.py``."""

import runpy

runpy.run_module("makers.weights", run_name="__main__")
