"""The parts of the macOS recipe that run anywhere."""

import json
import plistlib
import re
from pathlib import Path

import pytest
from dmgbuild.core import load_json
from PIL import Image

from installers import macos
from installers.product import ICONS
from splitgui import __version__
from splitgui.net.discovery.announcement import SERVICE
from splitgui.storage.files import SUFFIX
from splitgui.text import LANGUAGES

SECRETS = {
    "MACOS_SIGNING_IDENTITY": "Developer ID Application",
    "APPLE_ID": "id",
    "APPLE_TEAM_ID": "team",
    "APPLE_APP_PASSWORD": "word",
}


@pytest.fixture
def app(tmp_path):
    contents = tmp_path / "splitgui.app" / "Contents"
    for name in ("MacOS/splitgui", "Frameworks/a.so", "Frameworks/QtCore.framework/Versions/A/QtCore"):
        (contents / name).parent.mkdir(parents=True, exist_ok=True)
        (contents / name).write_bytes(b"\xcf\xfa\xed\xfe")
    (contents / "Info.plist").write_bytes(plistlib.dumps(macos.info_plist()))
    return contents.parent


def info_of(app):
    return plistlib.loads((app / "Contents" / "Info.plist").read_bytes())


def test_info_plist_asks_for_the_local_network_and_the_service_that_the_app_uses(app):
    info = info_of(app)
    assert [f"{name}.local." for name in info["NSBonjourServices"]] == [SERVICE]
    assert "local network" in info["NSLocalNetworkUsageDescription"]
    assert (info["CFBundleShortVersionString"], info["LSMinimumSystemVersion"]) == (__version__, "12.0")


def test_the_reason_is_given_in_every_language(app):
    macos.add_languages(app)
    files = (app / "Contents" / "Resources" / f"{each}.lproj" / "InfoPlist.strings" for each in LANGUAGES)
    reasons = {plistlib.loads(file.read_bytes())["NSLocalNetworkUsageDescription"] for file in files}
    assert len(reasons) == len(LANGUAGES)
    assert set(info_of(app)["CFBundleLocalizations"]) == set(LANGUAGES)


def test_finder_learns_that_saved_games_belong_to_the_app(app):
    (document,), (kind,) = info_of(app)["CFBundleDocumentTypes"], info_of(app)["UTExportedTypeDeclarations"]
    assert document["LSItemContentTypes"] == [kind["UTTypeIdentifier"]]
    assert kind["UTTypeTagSpecification"]["public.filename-extension"] == [SUFFIX[1:]]
    assert (ICONS / document["CFBundleTypeIconFile"]).exists()


def test_the_icon_has_sharp_sizes_and_a_clear_margin():
    with Image.open(ICONS / "splitgui.icns") as icon:
        assert {(16, 16, 2), (128, 128, 1), (512, 512, 2)} <= set(icon.info["sizes"])
        left, top, right, bottom = icon.convert("RGBA").getchannel("A").getbbox()
    assert all(90 <= margin <= 110 for margin in (left, top, 1024 - right, 1024 - bottom))


def test_dmgbuild_reads_the_settings_as_an_app_beside_applications(app, tmp_path):
    (file := tmp_path / "settings.json").write_text(json.dumps(macos.disk_image(app)))
    load_json(file, settings := {})
    assert settings["files"] == [(str(app), "splitgui.app")]
    assert settings["symlinks"] == {"Applications": "/Applications"}
    places, (_, (width, _)) = settings["icon_locations"], settings["window_rect"]
    assert 0 < places["splitgui.app"][0] < places["Applications"][0] < width
    assert Path(settings["icon"]).exists()


def test_without_secrets_it_is_signed_ad_hoc_from_the_inside_out_and_then_verified(app):
    inside, outside, verify = macos.signing(app, dict.fromkeys(SECRETS, ""))
    *libraries, framework = (path.name for path in inside[4:])
    assert (set(libraries), framework) == ({"QtCore", "a.so"}, "QtCore.framework")
    assert outside == ["codesign", "--force", "--sign", "-", app]
    assert "--verify" in verify
    assert macos.notarising(app, dict.fromkeys(SECRETS, "")) == []


def test_with_secrets_it_is_hardened_notarised_and_stapled(app):
    outside = macos.signing(app, SECRETS)[1]
    assert {"Developer ID Application", "runtime", "--timestamp"} <= set(outside)
    assert plistlib.loads(outside[outside.index("--entitlements") + 1].read_bytes())
    _, submit, staple = (" ".join(map(str, each)) for each in macos.notarising(Path("a.dmg"), SECRETS))
    assert re.fullmatch("xcrun notarytool submit a.dmg --wait .*id .*team .*word", submit)
    assert staple == "xcrun stapler staple a.dmg"


def test_a_binary_that_needs_a_newer_system_is_noticed():
    both_processors = "      cmd LC_BUILD_VERSION\n    minos 11.0\n      sdk 26.0\n    minos 14.0\n"
    assert macos.system_needed(both_processors) == (14, 0)
    assert macos.system_needed("      cmd LC_VERSION_MIN_MACOSX\n  version 10.9\n") < macos.OLDEST
