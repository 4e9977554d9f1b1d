"""Each group, or the cup, as a tree of matches. A tree too large for one look is cut into parts."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wrcdesk.content.bracket import Box, BoxLine, Bracket, Tier
from wrcdesk.content.table import Name
from wrcdesk.core.facts import Facts, derived
from wrcdesk.core.i18n import tr
from wrcdesk.core.text import dotted
from wrcdesk.games.chess.rules.ladder import mark
from wrcdesk.games.chess.rules.matches import State, is_annulled, state_of
from wrcdesk.games.chess.rules.progress import all_groups, undrawn_groups
from wrcdesk.games.chess.rules.rounds import board_of, round_title, seeds_in, short_round
from wrcdesk.games.chess.rules.rows import Match, MatchKey, Player
from wrcdesk.games.chess.rules.seeding import disqualified, gone, names
from wrcdesk.games.chess.rules.settings import settings
from wrcdesk.games.chess.rules.tree import (
    FINAL,
    THIRD_PLACE,
    feeders,
    group_title,
    opening_matches,
    tree,
)
from wrcdesk.games.chess.views.tables import disqualified_mark, match_total

ROUNDS_TO_A_SHEET, ROUNDS_TO_A_SCREEN = 5, 4


class TreePart(NamedTuple):
    group: int
    codes: Sequence[str]
    root: MatchKey
    """Its last match."""
    title: str
    label: str = ""
    """For a narrow place, if it is not a whole group."""

    @property
    def keys(self) -> list[list[MatchKey]]:
        """Round by round."""
        tiers = [[self.root]]
        for _ in self.codes[1:]:
            tiers.insert(0, [feeder for key in tiers[0] for feeder in feeders(key)])
        return tiers


def whole_group(facts: Facts, group: int) -> TreePart:
    title = tr("The cup") if settings(facts).has_champion else group_title(group)
    return TreePart(group, tree(facts).codes, tree(facts).finals[group], title)


def parts(facts: Facts, depth: int = ROUNDS_TO_A_SHEET) -> list[TreePart]:
    """Of every group, with at most so many rounds in each."""
    return [part for n in all_groups(facts) for part in _cut(facts, whole_group(facts, n), depth)]


def parts_in_play(facts: Facts, code: str) -> list[TreePart]:
    """For a screen: of the parts that have this round, the latest."""
    whole = parts(facts, ROUNDS_TO_A_SCREEN)
    having = [part for part in whole if code in part.codes] or whole
    return [part for part in having if part.codes == having[-1].codes]


@derived
def _opens_thinly(facts: Facts) -> bool:
    """Whether half of a cup's first round, or more, are byes. Without those it adds no height."""
    opening = opening_matches(facts)
    is_cup = settings(facts).has_champion and len(opening) > 1
    return is_cup and 2 * sum(bool(match.lower) for match in opening) <= len(opening)


def _cut(facts: Facts, whole: TreePart, depth: int) -> Iterator[TreePart]:
    codes = whole.codes
    if len(codes) <= depth or (len(codes) == ROUNDS_TO_A_SHEET and _opens_thinly(facts)):
        yield whole
        return
    starts = range(0, len(codes) - depth, depth)
    early = [(codes[at : at + depth], key) for at in starts for key in whole.keys[at + depth - 1]]
    group = "" if settings(facts).has_champion else whole.title
    prefix = f"{whole.group}." if group else ""
    for n, (rounds, root) in enumerate(early, start=1):
        title = dotted(group, tr("Part {n}", n=n))
        label = title if len(early) < 5 and not group else f"{prefix}{n}"
        yield TreePart(whole.group, rounds, root, title, label)
    left = len(codes) - starts[-1] - depth
    last = codes[-max(left, ROUNDS_TO_A_SCREEN) :]
    title, label = dotted(group, tr("Last rounds")), prefix + tr("End", context="of a tree")
    yield whole._replace(codes=last, title=title, label=label)


def group_brackets(facts: Facts) -> list[Bracket]:
    """Of all that is drawn so far."""
    undrawn = set(undrawn_groups(facts))
    return [bracket_of(facts, part) for part in parts(facts) if part.group not in undrawn]


def bracket_of(facts: Facts, part: TreePart) -> Bracket:
    tiers: list[Tier] = []
    for code, keys in zip(part.codes, part.keys):
        third = [THIRD_PLACE] if code == FINAL and tree(facts).third_place else []
        title = tr("Final") if code == FINAL and not third else round_title(facts, code)
        is_thin = not tiers and part.codes == tree(facts).codes and _opens_thinly(facts)
        keys = [key for key in keys if not is_thin or facts[Match][key].lower]
        tiers.append(Tier(title, tuple(_box(facts, key) for key in keys + third), is_thin))
    return Bracket(part.title, tiers)


def _box(facts: Facts, key: MatchKey) -> Box:
    code, _, number = key
    sources, aside = feeders(key) if code != tree(facts).first else (), key == THIRD_PLACE
    board = board_of(facts, key)
    title = dotted(aside and tr("Third place"), board and tr("Board {n}", n=board))
    if key in facts[Match]:
        state = state_of(facts, key)
        lines = tuple(_side(facts, state, side) for side in (0, 1))
        if state.how in ("walkover", "ruling"):
            title = dotted(title, tr("walkover") if state.how == "walkover" else tr("by ruling"))
        elif state.how == "bye":
            title = title or tr("No board")
        if state.play.counted and is_annulled(facts, state.match):
            title = dotted(title, tr("annulled"))
    else:
        lines = tuple(_awaited(facts, source, aside) for source in sources)
    return Box(code, number, title, lines, () if aside else tuple(s[2] for s in sources), aside)


def _line(facts: Facts, player: int) -> BoxLine:
    rating, seed = facts[Player][player].rating, seeds_in(facts, tree(facts).first).get(player)
    line = BoxLine(names(facts)[player], str(rating or ""), seed, out=player in gone(facts))
    return line._replace(total=disqualified_mark(facts, player))


def _awaited(facts: Facts, source: MatchKey, its_loser: bool) -> BoxLine:
    state = state_of(facts, source) if source in facts[Match] else None
    if state and state.settled:
        player = state.loser if its_loser else state.winner
        return _line(facts, player) if player else BoxLine(None, tr("Nobody"))
    text = tr("Loser of {round}, board {n}") if its_loser else tr("Winner of {round}, board {n}")
    if _opens_thinly(facts) and len(tree(facts).codes) == ROUNDS_TO_A_SHEET:
        # Five columns on one screen leave no room for the round, which heads the column before.
        text = tr("Loser, board {n}") if its_loser else tr("Winner, board {n}")
    return BoxLine(None, text.format(round=short_round(source[0]), n=board_of(facts, source)))


def _side(facts: Facts, state: State, side: int) -> BoxLine:
    player, games = state.match.sides[side], state.play.counted
    if player is None:
        return BoxLine(None, tr("Bye") if state.how == "bye" else tr("Nobody"))
    is_through = player == state.winner and player not in disqualified(facts)
    return _line(facts, player)._replace(
        scores=tuple(mark(game, player) for game in games),
        total=match_total(facts, state, side),
        goes_on=is_through,
        out=state.settled and not is_through,
    )


def names_in(bracket: Bracket) -> list[Name]:
    """By seed."""
    lines = [line for tier in bracket.tiers for box in tier.boxes for line in box.lines]
    lines.sort(key=lambda line: line.seed or 0)
    return list(dict.fromkeys(line.name for line in lines if line.name))
