"""``python -m splitgui``, the same as the ``splitgui`` command."""

from splitgui.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
