"""Names that the app suggests."""

from splitgui.engine.game import MOST_SEATS
from splitgui.present.i18n import tr


def bot_names() -> list[str]:
    names = [tr("Mila"), tr("Otto"), tr("Nora"), tr("Felix"), tr("Vera"), tr("Leo"), tr("Sasha")]
    return names + [tr("Player {number}", number=seat) for seat in range(len(names) + 2, MOST_SEATS + 1)]


def level_names() -> dict[str, str]:
    return {"random": tr("Random"), "easy": tr("Easy"), "normal": tr("Normal"), "expert": tr("Expert")}
