"""Build this system's installer into ``.build/installers``, setting up all that it takes.

python packaging/build.py           for the system that this runs on
python packaging/build.py --wine    for Windows, on Linux
"""

import sys

from installers import linux, macos, windows, wine

NATIVE = {"darwin": macos.build, "linux": linux.build, "win32": windows.build}


def main(arguments: list[str]) -> None:
    if arguments not in ([], ["--wine"]):
        sys.exit(__doc__)
    installer = wine.build() if arguments else NATIVE[sys.platform]()
    print(f"{installer} ({installer.stat().st_size / 1e6:.1f} MB)")


if __name__ == "__main__":
    main(sys.argv[1:])
