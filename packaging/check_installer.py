"""Install what ``build.py`` made, as a user would, and try it. Pictures go in ``.build/selftest``.

    python packaging/check_installer.py           this system's installer
    python packaging/check_installer.py --wine    the Windows installer, on Linux, cut off from the network
    python packaging/check_installer.py --pip     a wheel of this checkout, and its last commit through git

On Windows this replaces and then removes any splitgui that you have installed. Saves are left alone.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from installers import wine
from installers.copies import Copy, LinuxCopy, MacCopy, PipCopy, WindowsCopy, WineCopy
from installers.product import PACKAGING, ROOT, WORK
from installers.tools import bare_python, browser_python, pip, run

NATIVE: dict[str, type[Copy]] = {"darwin": MacCopy, "linux": LinuxCopy, "win32": WindowsCopy}
PATIENCE_SECONDS = 1200


def expect(holds: object, what: str) -> None:
    if not holds:
        sys.exit(f"Not true: {what}")
    print(f"ok: {what}", flush=True)


def last_line(child: "subprocess.Popen[bytes]") -> object:
    out, errors = child.communicate(timeout=PATIENCE_SECONDS)
    if child.returncode:
        sys.exit(
            f"The installed copy ended with status {child.returncode}: {errors.decode(errors='replace')}"
        )
    return json.loads(out.splitlines()[-1])


def play_on_loopback(copy: Copy, record: Path) -> bool:
    """Brings in what the self-test does not: TLS, certificates and zeroconf."""
    options = ["--seats", "3", "--bots", "normal,expert", "--port", "0", "--save", record]
    with copy.start("serve", "splito", *options) as host:
        try:
            assert host.stdout
            port = json.loads(host.stdout.readline())["port"]
            return last_line(copy.start("join", f"127.0.0.1:{port}", "--bot", "easy")) == last_line(host)
        finally:
            host.kill()


def seat_a_browser(copy: Copy) -> bool:
    """Brings in the web server, the page, and drawings as SVG."""
    options = ["--seats", "3", "--bots", "pip,easy", "--port", "0", "--phones"]
    with copy.start("serve", "splito", *options) as host:
        try:
            assert host.stdout
            url = json.loads(host.stdout.readline())["phone_url"]
            run(
                browser_python(),
                "-I",
                PACKAGING / "installers" / "phone.py",
                url,
                WORK / "selftest" / "phone.png",
            )
            result = last_line(host)
            return isinstance(result, dict) and result["over"]
        finally:
            host.kill()


def check_pip(folder: Path) -> None:
    pip(bare_python(), "wheel", "--no-deps", "--wheel-dir", folder.parent, ROOT)
    for source in (next(folder.parent.glob("*.whl")), f"git+{ROOT.as_uri()}"):
        (copy := PipCopy(folder, dict(os.environ), source)).install()
        expect(seat_a_browser(copy), f"a browser plays at the table of {source}")


def check(copy: Copy) -> None:
    copy.install()
    expect(copy.program.exists(), f"it installs as {copy.program}")
    expect(list(copy.folder.rglob("licences/zeroconf/LICENSE.txt")), "the licence notices are there")
    expect(list(copy.folder.rglob("licences/fontpkg*/LICENSE.txt")), "so is the font's")
    expect(list(copy.folder.rglob("QtTextToSpeech*")), "Qt's speech is there")
    result = last_line(copy.start("selftest", "--out", WORK / "selftest", "--language", "ru"))
    expect(isinstance(result, dict) and result["ok"], "the self-test passes")
    if isinstance(result, dict):
        print(f"It reads aloud in: {result['voices'] or 'no language'}")
    save = copy.home / "games" / "check-installer.splitgame"
    expect(play_on_loopback(copy, save), "it hosts and joins a game")
    expect(seat_a_browser(copy), "a browser plays at its table")
    saved = save.read_bytes()
    (outdated := copy.program.parent / copy.libraries / "outdated.txt").touch()
    copy.install()
    expect(not outdated.exists(), "installing over it leaves nothing of the old copy")
    expect(last_line(copy.start("replay", save)), "the new copy opens the saved game")
    copy.uninstall()
    expect(not copy.folder.exists(), "it uninstalls without a trace")
    expect(save.read_bytes() == saved, "the saved game is still there")
    save.unlink()


def main(arguments: list[str]) -> None:
    if arguments not in ([], ["--wine"], ["--pip"]):
        sys.exit(__doc__)
    browser_python()
    if arguments == ["--wine"]:
        wine.leave_the_network()
    os.environ["SPLITGUI_INTERFACES"] = "127.0.0.1"
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / "Zoë Иванова"
        if arguments == ["--pip"]:
            check_pip(folder)
        elif arguments:
            with wine.session() as env:
                check(WineCopy(folder, env))
        else:
            check(NATIVE[sys.platform](folder, dict(os.environ)))


if __name__ == "__main__":
    main(sys.argv[1:])
