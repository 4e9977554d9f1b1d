"""A chess event on the results site."""

from wrcdesk.content.bracket import Box, BoxLine
from wrcdesk.content.site import (
    BoardResult,
    Ladder,
    Meeting,
    Meetings,
    Part,
    Placing,
    Results,
    SiteSection,
    Winners,
)
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.core.players import status_label
from wrcdesk.core.text import dotted
from wrcdesk.games.chess.rules.ladder import shown_points, shown_result
from wrcdesk.games.chess.rules.matches import State, games_of
from wrcdesk.games.chess.rules.progress import is_decided, qualifiers, rounds
from wrcdesk.games.chess.rules.ranking import ranking
from wrcdesk.games.chess.rules.rows import Player
from wrcdesk.games.chess.rules.seeding import names, seeds
from wrcdesk.games.chess.rules.settings import settings
from wrcdesk.games.chess.rules.tree import boards, group_title, match_stage
from wrcdesk.games.chess.views.bracket import group_brackets
from wrcdesk.games.chess.views.records import about, how_far
from wrcdesk.games.chess.views.tables import game_label, how_it_ended, states_at
from wrcdesk.games.shared.ceremony import round_section, state_of_play
from wrcdesk.games.shared.prizes import rank_labels


def _meeting(facts: Facts, state: State) -> Meeting:
    known, match = names(facts), state.match
    lines = tuple(
        BoxLine(
            known[player],
            str(facts[Player][player].rating or ""),
            seeds(facts).get(player),
            total=shown_points(state.play.halves[side]) if state.play.counted else "",
            goes_on=player == state.winner,
            out=state.settled and player != state.winner,
        )
        for side, player in enumerate(match.sides)
        if player
    )
    games = tuple(
        BoardResult(
            dotted(game_label(facts, g.game_no), g in state.play.needless and tr("Not counted")),
            known[g.white],
            known[g.black],
            shown_result(g.result),
        )
        for g in games_of(facts, state)
    )
    board = boards(facts, match.round).get(match.key)
    title = dotted(
        board and tr("Board {n}", n=board), match_stage(facts, match.key), how_it_ended(state)
    )
    return Meeting(Box(match.round, match.match_no, title, lines), games)


def _ranking(facts: Facts) -> Ladder:
    ranks = rank_labels({p: rank for rank, p in ranking(facts)} if is_decided(facts) else {})
    placings = [
        Placing(rank, names(facts)[player], remark=how_far(facts, player))
        for player, rank in ranks.items()
    ]
    note = tr("= marks a shared rank: players who went out in the same round share one.")
    return Ladder(tr("Final ranking"), placings, notes=(note,))


def _seeding(facts: Facts) -> Ladder:
    placings = [
        Placing(
            str(seed),
            names(facts)[number],
            str(facts[Player][number].rating or ""),
            dotted(about(facts, number), status_label(facts[Player][number].status)),
        )
        for number, seed in seeds(facts).items()
    ]
    return Ladder(tr("Seeding list"), placings, (tr("Seed"), tr("Rating")))


def _winners(facts: Facts) -> Winners:
    is_cup = settings(facts).has_champion
    placings = [
        Placing("", names(facts)[p], remark=dotted(not is_cup and group_title(n), about(facts, p)))
        for n, p in qualifiers(facts).items()
    ]
    return Winners(tr("Champion") if is_cup else tr("Qualifiers"), placings)


def site_results(facts: Facts) -> Results:
    is_cup, final = settings(facts).has_champion, _ranking(facts)
    played = [
        round_section(info, [Meetings(info.title, [_meeting(facts, state) for state in matches])])
        for info in rounds(facts)
        if (matches := states_at(facts, info.code))
    ]
    front: list[Part] = [_winners(facts)]
    if not final.placings:
        front += played[-1].parts if played else [_seeding(facts)]
    elif is_cup:
        podium = [each for each in final.placings if int(each.lead.lstrip("=")) <= 4]
        front.append(Ladder(tr("The top of the ranking"), podium))
    tabs = [
        SiteSection("ranking", tr("Ranking"), [final]),
        SiteSection("bracket", tr("Bracket") if is_cup else tr("Groups"), group_brackets(facts)),
        SiteSection("seeds", tr("Seeds"), [_seeding(facts)]),
    ]
    return Results(state_of_play(rounds(facts), settings(facts).closed), front, tabs, played)
