"""What a game must provide to be shown and played."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, Generic, NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF

from splitgui.bots.coach import Hint
from splitgui.engine.game import Event, Outcome, View
from splitgui.present.art import colours
from splitgui.present.art.paint import LEFT, around, inset
from splitgui.present.art.pieces import Badge, Caption, Panel, Words
from splitgui.present.art.symbols import Sign
from splitgui.present.cues import Cue
from splitgui.present.i18n import tr
from splitgui.present.names import team_verdict
from splitgui.present.play.moment import Moment
from splitgui.present.stage.scene import Action, Pose, Scene
from splitgui.present.viewer import LEAST_SIZES, Form

PROMPT_HEIGHT = 54
_BIG_SCREEN = 940, 504
"""The least size of a table that nobody holds cards at. It is small so that it is scaled up."""
CORNER = 100
"""In a compact layout, the stage has its own buttons in this much of the top right."""
Choose = Callable[[object | None], None]
"""Sends a move, or takes the last one back."""


class Breakdown(NamedTuple):
    """A game's part of the score sheet."""

    headings: list[str]
    rows: list[list[str]]
    """One per seat."""
    tie_break_heading: str
    tie_break_rule: str
    sums: Sequence[str] = ()
    """Each row in a few signs, for a small screen."""
    details: Sequence[Mapping[int, Action]] = ()
    """Per row, the cells that open to show more."""


class Presenter(ABC, Generic[View, Event]):
    """Turns moments into scenes and words, and the player's actions into moves."""

    def __init__(self, moment: Moment[View, Event], choose: Choose) -> None:
        self.moment = moment
        self.choose = choose
        self.hint: Hint | None = None
        """Set for the present decision only."""
        self.hint_is_answer = False
        """Whether the hint is the answer to a puzzle, which nobody asked for."""
        self.explains_hint = False
        """Whether the player has asked for the hint's reason and odds too."""
        self.remark = ""
        """What to say in place of the prompt's detail, until the next decision."""
        self.among_rivals = False
        """Whether rivals who are still to choose can see this screen."""
        self.past: Sequence[Moment[View, Event]] = ()
        """The events so far, as far as they are known."""
        self.shared = False
        """Whether several people use this screen, so that a prompt must say whom it is for."""
        self.face_up = False
        """Whether `lay_open` will be called, and needs its room."""

    def show(self, moment: Moment[View, Event]) -> None:
        if not moment.may_choose or moment.update.step != self.moment.update.step:
            self.hint, self.explains_hint, self.remark = None, False, ""
        self.moment = moment

    @abstractmethod
    def compose(self, scene: Scene) -> None: ...

    @abstractmethod
    def heading(self) -> str:
        """How far the game is."""

    @abstractmethod
    def narrate(self, moment: Moment[View, Event]) -> list[str]:
        """The moment's event in words, for the log."""

    @abstractmethod
    def breakdown(self, outcome: Outcome) -> Breakdown: ...

    @property
    def shows_a_detail(self) -> bool:
        """Whether part of the table has been opened large, in place of the score sheet."""
        return False

    def close_detail(self) -> None:
        """Put away whatever `shows_a_detail` is about."""

    def least_size(self, form: Form) -> tuple[int, int]:
        """The room that the table needs, in stage units."""
        for_the_room = self.moment.seat is None and not (self.shared or self.face_up)
        return _BIG_SCREEN if form == "full" and for_the_room else LEAST_SIZES[form]

    def turning_point(self, moment: Moment[View, Event], winner: int) -> str:
        """In words, what put the winner ahead in that event."""
        return next(filter(None, self.narrate(moment)), "")

    def scores(self, view: View) -> Sequence[int]:
        """The scores as they stand in a view, if the game can tell."""
        return ()

    def startled(self) -> Sequence[int]:
        """The seats that have just run into each other."""
        return ()

    def parts(self) -> int:
        """In how many parts the present event is played out."""
        return 1

    def linger(self) -> int:
        """How many milliseconds the present part needs, at normal speed."""
        return 1200

    def cue(self) -> Cue | None:
        """The sound of the present event."""
        return None

    def lay_open(self, scene: Scene, piles: Sequence[tuple[int | None, Sequence[Any]]]) -> None:
        """Add the cards that lay face down to a spectator's table."""

    # A game needs the next three only if it has an adviser or a guided game.

    def spell(self, move: Any) -> str:
        """A move of the present decision in words, as an instruction."""
        return str(move)

    def justify(self, hint: Hint) -> str:
        """One sentence on why the hint's move is good."""
        return ""

    def mark(self, scene: Scene, move: Any, good: bool) -> None:
        """Point a move out on the table that has just been composed, as good or as bad."""

    def suggest(self, hint: Hint) -> None:
        self.hint = hint

    def prompt(self, scene: Scene, line: str, detail: str = "", indent: float = 0) -> None:
        """The line that says what to do now, or what is going on."""
        moment = self.moment
        deciding = moment.may_choose and not moment.choice
        colour = colours.ACCENT if deciding else colours.TEXT
        if self.hint and not moment.choice:
            move, explained = self.spell(self.hint.move), self.explains_hint or self.hint_is_answer
            detail = self.justify(self.hint) if explained else tr("Press the hint again to see why.")
            line = (
                tr("Best move: {move}", move=move) if self.hint_is_answer else tr("Hint: {move}", move=move)
            )
            colour = colours.GOOD
            self.mark(scene, self.hint.move, good=True)
            _add_pointing_hand(scene)
        elif deciding and self.shared and moment.seat is not None:
            line = tr(
                "{name}, {instruction}",
                name=moment.names[moment.seat],
                instruction=line[:1].lower() + line[1:],
            )
        detail = self.remark or detail
        scene.status = line, detail
        with scene.layer("prompt"):
            art = Caption(line, detail, colour, 17 if scene.compact else 20)
            scene.add("prompt", art, prompt_box(scene).adjusted(indent, 0, 0, 0), 5, ms=0)
            if scene.viewer.form == "upright":
                heading = Words(self.heading(), 14, colours.MUTED, bold=True, align=LEFT)
                scene.add("heading", heading, QRectF(10, 4, scene.width - CORNER - 14, 36))

    def prompt_detail(self, scene: Scene, detail: str) -> None:
        """Put other words under the prompt that has been added."""
        if (prompt := scene.sprites.get("prompt")) and isinstance(prompt.art, Caption):
            scene.sprites["prompt"] = prompt._replace(art=replace(prompt.art, detail=detail))
            scene.status = scene.status[0], detail

    def shown_scores(self) -> Sequence[int]:
        """The scores as they stand on the table at this moment."""
        return self.scores(self.moment.view)

    def spot_of(self, seat: int, move: Any) -> str | None:
        """The key of the spot where that seat's move would go."""
        return None

    def hand_box(self, scene: Scene) -> QRectF | None:
        """Where a hand lies at a shared screen, if covering that is enough to hide it."""
        return None

    def waiting_words(self) -> tuple[str, str]:
        update = self.moment.update
        if update.outcome:
            return verdict(self.moment, update.outcome), ""
        if not update.acting:
            return "", ""
        others = update.waiting_for
        if not others:  # The last choice is still on its way to the host.
            return tr("Everyone has picked!"), ""
        detail = tr("You can change your choice until everyone has chosen.") if update.choice else ""
        return tr("Waiting for: {names}", names=self.moment.named(others)), detail


def prompt_box(scene: Scene) -> QRectF:
    """The place of the prompt, under which the table begins."""
    if scene.viewer.form == "upright":
        return QRectF(6, 44, scene.width - 12, 62)
    return QRectF(
        8, 2, scene.width - 16 - (CORNER if scene.compact or scene.viewer.touch else 0), PROMPT_HEIGHT - 4
    )


def add_prompt_button(scene: Scene, key: str, text: str, action: Action, width: float) -> None:
    """Add a button at the top of the table, and move the words there aside."""
    upright = scene.viewer.form == "upright"
    box = QRectF(scene.width - CORNER - width - 4, 1, width, 44) if upright else QRectF(4, 2, width, 44)
    scene.button(key, box, text, action, primary=False, text_size=13)
    if words := scene.sprites.get(name := "heading" if upright else "prompt"):
        shift = (width + 4) / 2
        pose = words.pose._replace(
            x=words.pose.x + (-shift if upright else shift), width=words.pose.width - 2 * shift
        )
        scene.sprites[name] = words._replace(pose=pose)


def outline(scene: Scene, key: Hashable, box: QRectF, good: bool) -> None:
    """A ring with a tick or a cross, round part of a move. A bad one lies inside a good one."""
    colour, ring = (colours.GOOD, inset(box, -4)) if good else (colours.WRONG, inset(box, 2))
    enter = Pose.at(inset(ring, -20), opacity=0)
    scene.add(
        ("mark", key, good), Panel(None, colour, min(14, ring.width() / 2), 5), ring, 450, ms=260, enter=enter
    )
    corner = ring.topLeft() + QPointF(4, 4) if good else ring.bottomLeft() + QPointF(4, -4)
    corner.setY(max(corner.y(), prompt_box(scene).bottom() + 14))
    corner.setX(max(corner.x(), 13))
    scene.add(("verdict", key, good), Badge("tick" if good else "cross"), around(corner, 24), 451)


def _add_pointing_hand(scene: Scene) -> None:
    rings = (
        sprite.pose for key, sprite in scene.sprites.items() if isinstance(key, tuple) and key[0] == "mark"
    )
    if ring := next(rings, None):
        box = around(QPointF(ring.x + 14, min(ring.y + ring.height / 2 + 4, scene.height - 26)), 48)
        hand, enter = Sign("hand", colours.PAPER, colours.INK), Pose.at(box.translated(20, 50), opacity=0)
        scene.add("pointing-hand", hand, box, 520, ms=450, enter=enter)


def verdict(moment: Moment[Any, Any], outcome: Outcome) -> str:
    if (house := moment.update.house).together:
        return team_verdict(house.is_won_by_the_team(outcome))
    if outcome.winners == (moment.seat,):
        return tr("You win!")
    if len(outcome.winners) == 1:
        return tr("{name} wins!", name=moment.named(outcome.winners))
    return tr("{names} share the win!", names=moment.named(outcome.winners))
