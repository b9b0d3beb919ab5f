"""The file of profiles."""

from splitgui.storage import files
from splitgui.storage.profiles import Family
from splitgui.storage.sessions import Session
from splitgui.storage.settings import Settings
from splitgui.table.seat import Player
from splitgui.text import MAX_NAME, plain


def feed(data):
    """A file is used or set aside whole. Each profile in it can be told apart, shown, changed and saved."""
    files.home().mkdir(exist_ok=True)
    (files.home() / "profiles.json").write_bytes(data)
    troubles = []
    family = Family(Settings(), troubles.append)
    aside = list(files.home().glob("profiles.json.*-*"))
    assert [path.read_bytes() for path in aside] == [data] * len(troubles)
    for path, trouble in zip(aside, troubles, strict=True):
        assert len(str(trouble).splitlines()) == 1
        path.unlink()
    for each in family.profiles:
        assert each.name == plain(each.name, MAX_NAME)
        assert family.named(each.name) == each
        assert family.owners.seated(Session((Player("?", person=each.id),), (0,))) == {0: each}
    if len(family.profiles) > 1:
        family.merge(*family.profiles[:2])
        assert Family(Settings(), troubles.append).profiles == family.profiles
    assert len(troubles) == len(aside)


def seeds():
    (path := files.home() / "profiles.json").unlink(missing_ok=True)
    family, found = Family(Settings(), print), []
    for name in ("Zoë", "", "Борис", "red-1"):
        family.welcome(name, Settings(language="ru"))
        found.append(path.read_bytes())
    family.rename(family.profiles[0], "pink")
    family.merge(*family.profiles[2:])
    return [*found, path.read_bytes()]
