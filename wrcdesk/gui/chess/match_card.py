"""Beside the results grid: the whole match that the cursor is on, and what can be done with it."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QWidget

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.text import dotted
from wrcdesk.games.chess.rules.called import strength
from wrcdesk.games.chess.rules.first_stage.outings import halves_before
from wrcdesk.games.chess.rules.ladder import mark, shown_points
from wrcdesk.games.chess.rules.matches import State, games_of, state_of
from wrcdesk.games.chess.rules.paired import is_first_stage
from wrcdesk.games.chess.rules.rounds import boards, match_stage, seeds_in
from wrcdesk.games.chess.rules.rows import Game, Player
from wrcdesk.games.chess.rules.settings import settings
from wrcdesk.games.chess.views.game_lines import GameLine, standing_in_words
from wrcdesk.gui.chess.game_list import key_button
from wrcdesk.gui.chess.line_commands import LineCommands
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import CENTRE, LEFT, RIGHT, column, enable, row
from wrcdesk.gui.widgets.fonts import font
from wrcdesk.gui.widgets.pictures import draw_flag
from wrcdesk.gui.widgets.theme import colours

_WIDTH, _PLAYERS_TOP, _PLAYER_HEIGHT, _CHIP = 300, 76, 80, 26


class _Scorecard(QWidget):
    """Painted in one piece, because it changes with every key."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Match"))
        self.setMinimumHeight(_PLAYERS_TOP + 2 * _PLAYER_HEIGHT)
        self._shown: tuple[Facts, State, int] | None = None

    def show_game(self, shown: tuple[Facts, State, int] | None) -> None:
        self._shown = shown
        self.setAccessibleDescription(standing_in_words(*shown[:2]) if shown else "")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._shown is None:
            return
        (facts, state, number), c, width = self._shown, colours(), self.width()
        key, stage = state.match.key, settings(facts).stage_of(number)
        board = boards(facts, key[0]).get(key)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            title = tr("Board {n}", n=board) if board else tr("No board")
            _write(painter, QRectF(0, 0, width, 26), title, 18, c.text, bold=True)
            _write(painter, QRectF(0, 26, width, 20), match_stage(facts, key), 13, c.muted)
            if number:
                _write(
                    painter,
                    QRectF(0, 46, width, 20),
                    dotted(stage.title, stage.clock),
                    13,
                    c.muted,
                )
            for side in (0, 1):
                self._draw_player(painter, side, facts, state, number)
            top = _PLAYERS_TOP + 2 * _PLAYER_HEIGHT
            painter.setFont(font(13))
            painter.setPen(QColor(c.accent if state.settled else c.text))
            area = QRectF(0, top, width, self.height() - top)
            painter.drawText(area, Qt.TextFlag.TextWordWrap, standing_in_words(facts, state))

    def _draw_player(
        self, painter: QPainter, side: int, facts: Facts, state: State, number: int
    ) -> None:
        if (player := facts[Player].get(state.match.sides[side])) is None:
            return
        c, width, top = colours(), self.width(), _PLAYERS_TOP + side * _PLAYER_HEIGHT
        draw_flag(painter, player.country, 0, top + 11)
        _write(painter, QRectF(28, top, width - 66, 22), player.name, 14, c.text, bold=True)
        if state.is_knockout and state.play.counted:
            total = shown_points(state.play.halves[side])
            _write(painter, QRectF(width - 36, top, 36, 22), total, 18, c.text, True, RIGHT)
        code = state.match.round
        seed = tr("Seed {n}", n=seeds_in(facts, code).get(player.number))
        about = [seed, strength(player), player.venue]
        if not state.is_knockout:
            points = shown_points(halves_before(facts, code, player.number))
            about.insert(2, tr("Points before: {points}", points=points))
        _write(
            painter, QRectF(0, top + 22, width, 18), " · ".join(filter(None, about)), 12, c.muted
        )
        games = [game for game in games_of(facts, state) if game not in state.play.needless]
        pitch = min(_CHIP + 6, (width - 2) / max(len(games), 1))
        for at, game in enumerate(games):
            # A chip has the colour of the player's pieces, in either theme.
            is_white = game.white == player.number
            paper, ink = ("#ffffff", "#000000") if is_white else ("#000000", "#ffffff")
            chip, current = (
                QRectF(2 + at * pitch, top + 44, pitch - 6, _CHIP),
                game.game_no == number,
            )
            painter.setPen(QPen(QColor(c.accent if current else c.muted), 3 if current else 1))
            painter.setBrush(QColor(paper))
            painter.drawRoundedRect(chip, 5, 5)
            _write(
                painter,
                chip,
                mark(game, player.number) if game.result else "",
                14,
                ink,
                True,
                CENTRE,
            )


def _write(
    painter: QPainter,
    area: QRectF,
    text: str,
    pixels: int,
    colour: str,
    bold: bool = False,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    painter.setFont(font(pixels, bold))
    painter.setPen(QColor(colour))
    fitted = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(area.width()))
    painter.drawText(area, align, fitted)


class MatchCard(QFrame):
    def __init__(self, session: Session, commands: LineCommands) -> None:
        super().__init__()
        self._session, self.scorecard = session, _Scorecard()
        self._why_not: tuple[str, ...] = ()
        self._buttons = (
            key_button(tr("Swap colours"), "S", commands.swap),
            key_button(tr("Correct…"), "F2", commands.choose_result),
            key_button(tr("Ruling…"), "R", commands.rule),
        )
        self._by_hand = key_button(tr("Re-pair…"), "R", commands.rule)
        self._by_hand.hide()
        self._rated = key_button(tr("Rated or unrated"), "U", commands.mark_rated)
        self._rated.hide()
        self.setProperty("role", "card")
        self.setFixedWidth(_WIDTH)
        tools = (self._buttons[0], self._rated, row(*self._buttons[1:], self._by_hand))
        self.setLayout(column((self.scorecard, 1), *tools, spacing=8, margin=14))

    def show_line(self, line: GameLine | None) -> None:
        facts = self._session.facts
        no_game = tr("Choose a game in the list first.")
        why_not = (no_game,) * 3
        if line:
            number, state = line[0], state_of(facts, line[1])
            why_not = ("", "", "") if number else (no_game, no_game, "")
        self.scorecard.show_game((facts, state, number) if line else None)
        # There is room for one of the two. The colours of a played game are under “Correct”.
        game = facts[Game].get((*line[1], line[0])) if line else None
        self._rated.setVisible(bool(game and game.result))
        self._buttons[0].setVisible(self._rated.isHidden())
        self._by_hand.setVisible(bool(line and is_first_stage(line[1][0])))
        self._buttons[2].setVisible(self._by_hand.isHidden())
        if why_not != self._why_not:
            self._why_not = why_not
            for button, why in zip(self._buttons, why_not):
                enable(button, why)
