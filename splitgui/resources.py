"""Where the shipped files are: inside the package once installed, beside it in a checkout."""

from pathlib import Path

import fontpkg_nunito

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
TRANSLATIONS = _ROOT / "translations"
FONT = fontpkg_nunito.ROOT / "files" / "Nunito[wght].ttf"
