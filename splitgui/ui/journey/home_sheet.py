"""A character's home: its three challenges, its crowns and its gift."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from splitgui.present.art.awards import Rival, star
from splitgui.present.art.hats import Hat
from splitgui.present.games import look_of, looks
from splitgui.present.honours import gift_name
from splitgui.present.i18n import tr
from splitgui.present.play.goals import goal_text
from splitgui.progress.career import Career
from splitgui.progress.challenges import Challenge, challenges_of
from splitgui.progress.gifts import hat_of
from splitgui.ui.kit.archive import History
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.widgets import Picture, button, column, grid, label, row, strip
from splitgui.ui.local.games import start_challenge


def home_sheet(screen: Screen, character: str, history: History) -> QLayout:
    px, career, hat = screen.px, history.career(screen.shell.person), hat_of(character)
    waiting = career.waiting(character)
    lines = (
        _challenge(screen, each, career, is_next=each in waiting[:1]) for each in challenges_of(character)
    )
    promise = (
        tr("Win all three stars, and you get my gift: {gift}", gift=gift_name(hat))
        if waiting
        else tr("My gift is in your treasure chest: {gift}", gift=gift_name(hat))
    )
    words = label(promise, wrap=True)
    gift = row(Picture(Hat(hat.name), px(64), px(40)), words, gap=px(8), stretch=words)
    games = [_whole_game(screen, game, character, career) for game, look in looks().items() if look.styles()]
    return column(*lines, gift, grid(games, 1 if screen.shell.narrow else len(games), px(6)), gap=px(6))


def _challenge(screen: Screen, challenge: Challenge, career: Career, is_next: bool) -> QWidget:
    px, alone, goal = screen.px, career.stars.get(challenge.id), goal_text(challenge.game, challenge.goal)
    start = partial(start_challenge, screen.shell, challenge)
    text = tr("Start") if alone is None else tr("Play again")
    buttons = [button(text, start, challenge.id, "primary" if is_next else "")]
    if career.may_have_a_head_start(challenge.id):
        buttons.insert(0, button(tr("With a head start"), partial(start, True), f"eased-{challenge.id}"))
    if challenge.game not in career.knows:
        learn = partial(screen.shell.go.learn, challenge.game)
        buttons.insert(0, button(tr("Learn it first"), learn, f"learn-{challenge.id}"))
    state = {True: tr("Gold star"), False: tr("Silver star"), None: ""}[alone]
    for each in buttons:
        each.setAccessibleDescription(f"{goal} {state}")
    words = column(label(look_of(challenge.game).title(), "muted"), label(goal, "heading", wrap=True), gap=0)
    line = row(Picture(star(alone), px(44), px(44)), words, gap=px(10), stretch=words)
    both = (
        column(line, row(1, *buttons, gap=4), gap=2)
        if screen.shell.narrow
        else row(line, *buttons, gap=px(6), stretch=line)
    )
    return strip(both, "panel", px(10), px(5))


def _whole_game(screen: Screen, game: str, character: str, career: Career) -> QWidget:
    px, look, crown = screen.px, look_of(game), career.crowns_from(character).get(game)
    sit_down = partial(screen.shell.go.sit_down, game, against=character)
    play = button(
        tr("{game}: a whole game, for a crown", game=look.title()), sit_down, f"{game}-{character}", "chip"
    )
    play.setAccessibleDescription(
        {True: tr("Beaten without help"), False: tr("Beaten with help"), None: ""}[crown]
    )
    words = column(
        label(look.styles().get(character, ""), "muted", wrap=True), row(play, 1, gap=0), gap=px(4)
    )
    face = Picture(Rival(character, crown), px(64), px(64))
    return strip(row(face, words, gap=px(8), stretch=words), "panel", px(10), px(6))
