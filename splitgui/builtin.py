"""The games that come with the app. Importing this registers them."""

from splitgui.games import register
from splitgui.splitit.registration import SPLITIT
from splitgui.splito.registration import SPLITO

register(SPLITIT)
register(SPLITO)
