"""The owner's own cards, for a game that is about to be dealt."""

from typing import Any

from splitgui.games import own_variants
from splitgui.present.i18n import spoken
from splitgui.storage.files import FileTrouble
from splitgui.ui.kit.shell import Shell


def variants(shell: Shell) -> dict[str, dict[str, Any]]:
    """The owner's own cards, by game. A list that cannot be read is reported, and left out."""
    try:
        return own_variants()
    except FileTrouble as trouble:
        shell.tell(spoken(trouble.reason))
        return {}
