"""The score sheet that stays when the count is done."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from splitgui.engine.game import Outcome
from splitgui.games import game_named
from splitgui.present.art import colours
from splitgui.present.art.paint import LEFT, Art, around, draw_text, fit, inset, plate, sizes, write
from splitgui.present.art.pieces import Avatar, Caption, Panel, Pill
from splitgui.present.art.symbols import Sign, sign
from splitgui.present.i18n import tr
from splitgui.present.play.moment import Moment
from splitgui.present.play.presenter import Breakdown, Presenter, verdict
from splitgui.present.play.reactions import REMARK_HEIGHT, REMARK_WIDTH, add_remark, remarks
from splitgui.present.stage.scene import LEAST_TARGET, OVERLAY, Action, Pose, Scene, Spot

_HEADINGS, _NAMES = 26, 240
_CLOSING_ROUNDS = 3
_SHELF, _AWARD_WIDTH, _MORE_WIDTH = 62, 162, 40


class Offer(NamedTuple):
    """A button under the sheet. The first is the main one."""

    key: str
    text: str
    action: Action


class Earned(NamedTuple):
    """What a game has earned the player."""

    news: str = ""
    awards: tuple[Art, ...] = ()


class Verdict(NamedTuple):
    """How a challenge went."""

    met: bool
    title: str
    note: str
    seat: int
    """Whose face goes with it."""


def is_cheering(moment: Moment[Any, Any], outcome: Outcome, judged: Verdict | None) -> bool:
    if judged:
        return judged.met
    if (house := moment.update.house).together:
        return house.is_won_by_the_team(outcome)
    return moment.seat in (None, *outcome.winners)


class _Places(NamedTuple):
    sheet: QRectF
    prize: QRectF
    title: QRectF
    lines: QRectF
    buttons: QRectF
    buttons_across: int


def add_score_sheet(
    scene: Scene,
    presenter: Presenter[Any, Any],
    outcome: Outcome,
    offers: Sequence[Offer],
    earned: Earned,
    judged: Verdict | None,
) -> None:
    moment, cheering = presenter.moment, is_cheering(presenter.moment, outcome, judged)
    if judged:
        title, note, face = judged.title, "\n".join(filter(None, (judged.note, earned.news))), judged.seat
    else:
        (title, note), face = _words(presenter, outcome, earned), outcome.winners[0]
    shelf = _SHELF if earned.awards and scene.viewer.form != "sideways" else 0
    places = _places(scene, len(outcome.scores), len(offers), shelf)
    awards_for_a_prize = bool(earned.awards) and not shelf
    spoken = [] if awards_for_a_prize or judged else remarks(presenter, scene.viewer.chatter)
    if spoken:
        places, bubble = _with_a_remark(places, scene.compact)
    with scene.overlay(title, note):
        rim = colours.GOLD if cheering else colours.RIM
        scene.add("sheet", Panel(colours.PANEL_SOLID, rim, 22, 3), places.sheet, OVERLAY)
        caption = Caption(
            title, note, colours.ACCENT if cheering else colours.TEXT, 21 if scene.compact else 26
        )
        scene.add("verdict", caption, places.title, OVERLAY + 1)
        if awards_for_a_prize:
            _add_awards(scene, earned.awards, places.title.translated(0, -16))
        elif judged and not cheering:
            scene.add("face", moment.avatar(face), inset(places.prize, 12), OVERLAY + 2)
        else:
            _add_prize(scene, places.prize, moment.avatar(face), cheering)
        for remark in spoken:
            add_remark(scene, presenter, remark, bubble, bubble.center(), OVERLAY + 2)
        if shelf:
            _add_awards(scene, earned.awards, places.lines)
        _add_lines(scene, presenter, outcome, places.lines)
        across = places.buttons_across
        width = places.buttons.width() / across
        for index, offer in enumerate(offers):
            line, place = divmod(index, across)
            corner = places.buttons.topLeft() + QPointF(place * width + 3, line * (LEAST_TARGET + 6))
            box = QRectF(corner.x(), corner.y(), width - 6, LEAST_TARGET)
            scene.button(offer.key, box, offer.text, offer.action, primary=index == 0, depth=OVERLAY + 1)
    scene.home = offers[0].key


def _words(presenter: Presenter[Any, Any], outcome: Outcome, earned: Earned) -> tuple[str, str]:
    """The title and the note under it."""
    moment, cheering = presenter.moment, is_cheering(presenter.moment, outcome, None)
    news = _turning_point(presenter, outcome) or earned.news or ("" if cheering else _best_moment(presenter))
    ruling = _team_note(moment, outcome) or _tie_note(outcome, presenter.breakdown(outcome))
    note = " ".join(filter(None, (ruling, news)))
    return verdict(moment, outcome), note or tr("The highest score is %n point(s).", n=max(outcome.scores))


def _places(scene: Scene, seats: int, offers: int, shelf: float) -> _Places:
    """Lay the sheet out. `shelf` is the room for awards, above the lines."""
    width, height = scene.width, scene.height
    if scene.viewer.form == "sideways":
        sheet, half = around(scene.box.center(), width - 8, min(height - 8, 420)), width * 0.44
        left = QRectF(14, sheet.top() + 8, half, sheet.height() - 16)
        return _Places(
            sheet,
            around(QPointF(left.center().x(), left.top() + 52), 96),
            left.adjusted(0, 104, 0, -104),
            QRectF(half + 24, max(48, sheet.top() + 12), width - half - 40, sheet.height() - 54),
            left.adjusted(0, left.height() - 96, 0, 0),
            2,
        )
    across = min(offers, 2 if scene.compact else 4)
    top, bottom = (178 if scene.compact else 120) + shelf, -(-offers // across) * (LEAST_TARGET + 6) + 14
    tall = min(height - 8, top + _HEADINGS + 52 * seats + bottom)
    sheet = around(scene.box.center(), min(860, width - 8), tall)
    inner = sheet.adjusted(10, 0, -10, 0) if scene.compact else sheet.adjusted(24, 0, -24, 0)
    if scene.compact:
        prize = around(QPointF(inner.center().x(), sheet.top() + 52), 88)
        title = QRectF(inner.left(), sheet.top() + 96, inner.width(), 82)
    else:
        prize = around(QPointF(inner.left() + 70, sheet.top() + 64), 108)
        title = QRectF(inner.left() + 140, sheet.top() + 14, inner.width() - 280, 100)
    lines = inner.adjusted(0, top, 0, -bottom - 4)
    return _Places(sheet, prize, title, lines, inner.adjusted(0, tall - bottom + 4, 0, 0), across)


def _with_a_remark(places: _Places, compact: bool) -> tuple[_Places, QRectF]:
    """Make room for a character's remark, at the cost of the prize or the title."""
    bubble = around(places.prize.center(), REMARK_WIDTH, REMARK_HEIGHT)
    if compact:  # Low, to pass under the buttons in the corner.
        shift = (REMARK_WIDTH + 16) / 2
        bubble.moveBottomLeft(places.prize.bottomRight() + QPointF(16 - shift, 0))
        return places._replace(prize=places.prize.translated(-shift, 0)), bubble
    bubble.moveRight(places.lines.right())
    return places._replace(
        title=places.title.adjusted(-8, 0, bubble.left() - 8 - places.title.right(), 0)
    ), bubble


def _add_awards(scene: Scene, awards: Sequence[Art], lines: QRectF) -> None:
    """Add as many awards as fit, one after the other, and then how many more there are."""
    shown = awards[: int(lines.width() // _AWARD_WIDTH)]
    shelf = QRectF(lines.left(), lines.top() - _SHELF, lines.width(), _SHELF)
    if more := len(awards) - len(shown):
        shelf.setRight(shelf.right() - _MORE_WIDTH)
        box = around(QPointF(shelf.right() + _MORE_WIDTH / 2, shelf.center().y()), _MORE_WIDTH, 26)
        scene.add("more-awards", Pill(f"+{more}", size=15), box, OVERLAY + 2, delay=700 + 300 * len(shown))
    for index, award in enumerate(shown):
        width = min(_AWARD_WIDTH, shelf.width() / len(shown))
        box = around(shelf.center() + QPointF((index - (len(shown) - 1) / 2) * width, 0), width, _SHELF - 10)
        enter = Pose.at(box.translated(0, -30), opacity=0)
        scene.add(("award", index), award, box, OVERLAY + 2, ms=400, delay=700 + 300 * index, enter=enter)


def _add_lines(scene: Scene, presenter: Presenter[Any, Any], outcome: Outcome, area: QRectF) -> None:
    moment, breakdown, best = presenter.moment, presenter.breakdown(outcome), max(outcome.scores)
    seats, players = range(len(outcome.scores)), moment.update.players
    columns = {tr("Score"): [str(score) for score in outcome.scores]}
    if outcome.scores.count(best) > 1 and breakdown.tie_break_heading:
        columns[breakdown.tie_break_heading] = [
            str(count) if score == best else ""
            for count, score in zip(outcome.tie_break, outcome.scores, strict=True)
        ]
    if any(each.wins for each in players):
        columns[tr("Wins")] = [
            str(players[seat].wins + (1 if seat in outcome.winners else 0)) for seat in seats
        ]
    pitch = min(52, (area.height() - _HEADINGS) / len(seats))
    headings = _Line(None, () if scene.compact else (*breakdown.headings,), (*columns,))
    scene.add("headings", headings, QRectF(area.left(), area.top(), area.width(), _HEADINGS), OVERLAY + 1)
    for place, seat in enumerate(_ranking(outcome)):
        box = QRectF(area.left(), area.top() + _HEADINGS + place * pitch, area.width(), pitch - 2)
        cells = () if scene.compact else (*breakdown.rows[seat],)
        line = _Line(
            moment.avatar(seat),
            cells,
            tuple(each[seat] for each in columns.values()),
            seat in outcome.winners,
            breakdown.sums[seat] if scene.compact and breakdown.sums else _head_start(moment, seat),
        )
        enter = Pose.at(box.translated(0, 24), opacity=0)
        scene.add(("line", seat), line, box, OVERLAY + 1, ms=260, delay=90 * place, enter=enter)
        name = tr("{name}: %n point(s)", n=outcome.scores[seat], name=moment.names[seat])
        scene.spots[f"result-{seat}"] = Spot(box, name)
        if breakdown.details and pitch - 2 >= LEAST_TARGET:
            _add_details(scene, breakdown, seat, line, box)


def _head_start(moment: Moment[Any, Any], seat: int) -> str:
    points = moment.update.house.bonus(seat)
    return tr("Head start: {names}", names=f"+{points}") if points else ""


def _add_details(scene: Scene, breakdown: Breakdown, seat: int, line: "_Line", box: QRectF) -> None:
    """Make cells open at a tap. Where a line has no cells, all of it opens the first."""
    details, name = breakdown.details[seat], scene.spots[f"result-{seat}"].name
    if not line.cells:
        scene.spots[f"result-{seat}"].click = next(iter(details.values()))
        return
    for index, action in details.items():
        key, cell = f"detail-{seat}-{index}", around(line.cell(box, index).center(), 60, LEAST_TARGET)
        rim = colours.ACCENT if scene.pointed == key else colours.RIM
        scene.add(key, Panel(None, rim, 10), inset(cell, 4), OVERLAY + 2, delay=600)
        scene.spots[key] = Spot(cell, f"{name}. {breakdown.headings[index]}", action)


def _ranking(outcome: Outcome) -> list[int]:
    """The seats from first to last. The winner shows which way the game's tie-break runs."""

    def behind(seat: int) -> tuple[int, int]:
        return -outcome.scores[seat], abs(outcome.tie_break[seat] - outcome.tie_break[outcome.winners[0]])

    return sorted(range(len(outcome.scores)), key=behind)


def _team_note(moment: Moment[Any, Any], outcome: Outcome) -> str:
    if not (house := moment.update.house).together:
        return ""
    if behind := house.shortfalls(outcome.scores).items():
        return " ".join(
            tr("{name} needed %n more point(s).", n=points, name=moment.names[seat])
            for seat, points in behind
        )
    return tr("The whole team is ahead!")


def _tie_note(outcome: Outcome, breakdown: Breakdown) -> str:
    if outcome.decided_by_tie_break:
        return breakdown.tie_break_rule
    return tr("Tied on points, and on the tie-break too.") if len(outcome.winners) > 1 else ""


def _turning_point(presenter: Presenter[Any, Any], outcome: Outcome) -> str:
    """What decided the game, if its winner came from behind near the end."""
    game, winner = game_named(presenter.moment.update.game), outcome.winners[0]
    last_round = game.round_of(presenter.moment.view)
    for moment in reversed(presenter.past) if not presenter.moment.update.house.together else ():
        number, before = game.round_of(moment.view), presenter.scores(moment.before)
        if number <= last_round - _CLOSING_ROUNDS or not before:
            break
        is_alone_ahead = before[winner] == max(before) and before.count(max(before)) == 1
        if not is_alone_ahead and (what := presenter.turning_point(moment, winner)):
            return tr("Round {round} decided it. {what}", round=number, what=what)
    return ""


def _best_moment(presenter: Presenter[Any, Any]) -> str:
    """The round in which the viewer's score rose most."""
    seat, game = presenter.moment.seat or 0, game_named(presenter.moment.update.game)
    gains = Counter[int]()
    for moment in presenter.past:
        if scores := presenter.scores(moment.view):
            gains[game.round_of(moment.view)] += scores[seat] - presenter.scores(moment.before)[seat]
    for best, gain in gains.most_common(1):
        if gain > 0:
            return tr("Your best moment: in round {round} you gained %n point(s).", n=gain, round=best)
    return tr("Better luck next time!")


def _add_prize(scene: Scene, box: QRectF, avatar: Avatar, cheering: bool) -> None:
    size, small = box.width(), Pose.at(around(box.center(), 8), opacity=0)
    if not cheering:
        scene.add("face", avatar, inset(box, size * 0.18), OVERLAY + 2)
        star = around(box.center() + QPointF(size * 0.3, -size * 0.26), size * 0.36)
        scene.add("star", Sign("star", colours.GOLD, colours.INK), star, OVERLAY + 3, delay=400, enter=small)
        return
    scene.add("rays", Sign("burst", colours.PINK), Pose.at(box, 200), OVERLAY + 1, ms=1600, enter=small)
    trophy = Sign("trophy", colours.GOLD_LIGHT, colours.INK)
    scene.add("trophy", trophy, inset(box, size * 0.18), OVERLAY + 2, ms=600, delay=200, enter=small)
    face = around(box.center() + QPointF(size * 0.4, size * 0.26), size * 0.42)
    scene.add("face", avatar, face, OVERLAY + 3, ms=400, delay=600, enter=small)
    rng = Random(1)
    for index in range(36 if scene.compact else 72):
        x, side = rng.uniform(0, scene.width), rng.choice((12, 18))
        art = Sign(rng.choice(("star", "square", "circle")), rng.choice(colours.SEATS))
        start = Pose(x, -30, side, side)
        end = Pose(x + rng.uniform(-90, 90), scene.height + 40, side, side, rng.uniform(-500, 500))
        ms, delay = rng.uniform(1800, 3200), rng.uniform(0, 1500)
        scene.add(("confetti", index), art, end, OVERLAY + 4, ms=ms, delay=delay, enter=start)


class _Line(Art, frozen=True):
    """A player's line or, without a player, the headings."""

    player: Avatar | None
    cells: tuple[str, ...]
    totals: tuple[str, ...]
    """The score, and any columns after it."""
    won: bool = False
    sum: str = ""
    """Under the name: what stands in for the cells on a small screen, or else any head start."""

    def cell(self, box: QRectF, index: int) -> QRectF:
        width = (box.width() - 100 * len(self.totals) - _NAMES) / len(self.cells)
        return QRectF(box.left() + _NAMES + index * width - 16, box.top(), width + 32, box.height())

    def paint(self, painter: QPainter, box: QRectF) -> None:
        def part(left: float, width: float) -> QRectF:
            return QRectF(box.left() + left, box.top(), width, box.height())

        size, colour = (16, colours.TEXT) if self.player else (13, colours.MUTED)
        widths = [100 if self.cells else width for width in (46, 92, 68)][: len(self.totals)]
        totals_at = box.width() - sum(widths)
        name = part(66, (_NAMES if self.cells else totals_at) - 66)
        if self.player:
            plate(painter, box, 10, "#30ffcb47" if self.won else colours.RAISED)
            if self.won:
                sign(painter, around(part(2, 26).center(), 20), "crown", colours.ACCENT)
            self.player.paint(painter, around(part(28, 34).center(), min(34, max(22, box.height() - 6))))
            if self.sum:
                lower = name.adjusted(0, box.height() / 2, 0, 0)
                name.setBottom(lower.top() + 2)
                if block := fit(self.sum, lower.adjusted(0, -2, 0, 1), sizes(13)):
                    draw_text(painter, lower, block, colours.MUTED, LEFT)
            write(painter, name, self.player.name, 15, colour, bold=True, align=LEFT)
        for index, cell in enumerate(self.cells):
            write(painter, self.cell(box, index), cell, size, colour)
        for index, total in enumerate(self.totals):
            place = part(totals_at + sum(widths[:index]), widths[index]).adjusted(0, -2, 0, 2)
            if index == 0 and self.player:
                write(painter, place, total, 22, colours.ACCENT, bold=True)
            else:
                write(painter, place, total, size, colours.MUTED, wrap=True)
