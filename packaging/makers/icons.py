"""Draw the installers' pictures in ``packaging/icons`` from the app's own emblem."""

from pathlib import Path

from PIL import Image, ImageQt
from PySide6.QtCore import QSize
from PySide6.QtGui import QGuiApplication, QPixmap

from splitgui.present.art.felt import felt
from splitgui.ui.app import icon

ICONS = Path(__file__).resolve().parents[1] / "icons"
_WINDOWS_SIZES = (256, 64, 48, 40, 32, 24, 20, 16)


def picture(pixmap: QPixmap) -> Image.Image:
    return ImageQt.fromqpixmap(pixmap).convert("RGBA")


def with_emblem(ground: Image.Image, size: int, top: int) -> Image.Image:
    ground.alpha_composite(picture(icon(size)), ((ground.width - size) // 2, top))
    return ground


def main() -> None:
    largest, *smaller = (picture(icon(size)) for size in _WINDOWS_SIZES)
    largest.save(ICONS / "splitgui.png")
    largest.save(
        ICONS / "splitgui.ico", sizes=[(size, size) for size in _WINDOWS_SIZES], append_images=smaller
    )
    with_emblem(Image.new("RGBA", (1024, 1024)), 876, 74).save(
        ICONS / "splitgui.icns"
    )  # With Apple's margin.
    side = with_emblem(picture(felt(QSize(328, 628), 1)), 216, 110)  # NSIS's size, doubled for sharp screens.
    side.convert("RGB").quantize(dither=Image.Dither.FLOYDSTEINBERG).save(ICONS / "welcome.bmp")


if __name__ == "__main__":
    app = QGuiApplication(["make_icons", "-platform", "offscreen"])
    main()
