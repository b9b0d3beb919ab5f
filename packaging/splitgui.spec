"""The one PyInstaller recipe, for all systems. ``build.py`` runs it.

It makes one folder and packs nothing with UPX, because virus scanners distrust anything else.
"""

import sys
from pathlib import Path

sys.path[:0] = [SPECPATH, str(Path(SPECPATH).parent)]

from installers import contents, macos, notices, windows
from installers.product import ICONS, NAME, PACKAGING, ROOT

found = Analysis(
    [str(ROOT / NAME / "__main__.py")],
    pathex=[str(ROOT)],
    hiddenimports=contents.modules(),
    datas=contents.data(),
    excludes=list(contents.UNUSED_MODULES),
    runtime_hooks=[str(PACKAGING / "windows" / "under_wine.py")] if sys.platform == "win32" else [],
    module_collection_mode={"zeroconf": "py"},  # Under the LGPL, so it must be replaceable.
)
if sys.platform == "linux":
    found.exclude_system_libraries(list(contents.LINUX_LIBRARIES))
files = [each for each in found.binaries + found.datas if contents.is_wanted(each[0])]

licences = Path(workpath) / "licences"
notices.write_notices(licences, (source for _, source, _ in found.pure + found.scripts + files))

program = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name=NAME,
    console=False,
    upx=False,
    **(
        {"icon": str(ICONS / f"{NAME}.ico"), "version": windows.version_info()}
        if sys.platform == "win32"
        else {}
    ),
)
folder = COLLECT(program, files, Tree(str(licences), "licences"), name=NAME, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(ICONS / f"{NAME}.icns"),
        bundle_identifier=macos.IDENTIFIER,
        info_plist=macos.info_plist(),
    )
