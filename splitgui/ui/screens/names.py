"""Names that the app suggests."""

from splitgui.ui.i18n import tr


def bot_names() -> list[str]:
    return [tr("Mila"), tr("Otto"), tr("Nora"), tr("Felix"), tr("Vera"), tr("Leo"), tr("Sasha")]


def level_names() -> dict[str, str]:
    return {"random": tr("Random"), "easy": tr("Easy"), "normal": tr("Normal"), "expert": tr("Expert")}
