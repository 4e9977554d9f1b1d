"""A chess event on the results site."""

from collections import defaultdict
from functools import partial

from wrcdesk.content.bracket import Box, BoxLine, Bracket
from wrcdesk.content.records import Link
from wrcdesk.content.site import (
    BoardResult,
    Index,
    Ladder,
    Meeting,
    Meetings,
    Part,
    Placing,
    Results,
    Roll,
    SiteSection,
    Tree,
    Winners,
)
from wrcdesk.content.table import Lazy
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import joined, tr
from wrcdesk.core.players import status_label
from wrcdesk.core.text import dotted, listed
from wrcdesk.games.chess.outputs.site.standings import first_stage_tabs
from wrcdesk.games.chess.rules.ladder import shown_result
from wrcdesk.games.chess.rules.matches import State, games_of
from wrcdesk.games.chess.rules.progress import is_decided, qualifiers, rounds
from wrcdesk.games.chess.rules.ranking import champions
from wrcdesk.games.chess.rules.rounds import boards, match_stage, seeds_in
from wrcdesk.games.chess.rules.rows import Player
from wrcdesk.games.chess.rules.seeding import known_seeds, names, seeds
from wrcdesk.games.chess.rules.settings import settings
from wrcdesk.games.chess.rules.tree import group_title
from wrcdesk.games.chess.views.bracket import group_brackets, names_in, parts
from wrcdesk.games.chess.views.records import about, brief_record, final_ranks, how_far, record
from wrcdesk.games.chess.views.tables import (
    disqualified_note,
    game_label,
    game_remark,
    how_it_ended,
    match_total,
    shared_ranks_note,
    states_at,
)
from wrcdesk.games.shared.ceremony import round_section, state_of_play
from wrcdesk.games.shared.secrecy import Unconfirmed

_NAMED_IN_THE_INDEX = 2


def _meeting(facts: Facts, state: State) -> Meeting:
    known, match = names(facts), state.match
    lines = tuple(
        BoxLine(
            known[player],
            str(facts[Player][player].rating or ""),
            seeds_in(facts, match.round).get(player),
            total=match_total(facts, state, side),
            goes_on=player == state.winner,
            out=state.is_out(player),
        )
        for side, player in enumerate(match.sides)
        if player
    )
    games = tuple(
        BoardResult(
            dotted(game_label(facts, g.round, g.game_no), game_remark(facts, state, g)),
            known[g.white],
            known[g.black],
            shown_result(g.result),
        )
        for g in games_of(facts, state)
    )
    board = boards(facts, match.round).get(match.key)
    title = dotted(
        board and tr("Board {n}", n=board),
        match_stage(facts, match.key),
        how_it_ended(facts, state),
    )
    return Meeting(Box(match.round, match.match_no, title, lines), games)


def _ranking(facts: Facts) -> Ladder:
    placings = [
        Placing(rank, names(facts)[player], remark=how_far(facts, player))
        for player, rank in final_ranks(facts).items()
    ]
    note = joined(" ", [tr("= marks a shared rank."), shared_ranks_note(facts)])
    notes = filter(None, [note, disqualified_note(facts)])
    return Ladder(tr("Final ranking"), placings, notes=tuple(notes))


def _seeding(facts: Facts) -> Ladder:
    placings = [
        Placing(
            str(known_seeds(facts).get(number, "")),
            names(facts)[number],
            str(facts[Player][number].rating or ""),
            dotted(about(facts, number), status_label(facts[Player][number].status)),
        )
        for number in seeds(facts)
    ]
    return Ladder(tr("Seeding list"), placings, (tr("Seed"), tr("Rating")))


def _winners(facts: Facts) -> Winners:
    is_cup = settings(facts).has_champion
    winners = [*qualifiers(facts).items()]
    if is_cup and is_decided(facts):
        winners = [(1, player) for player in champions(facts)]
    placings = [
        Placing("", names(facts)[p], remark=dotted(not is_cup and group_title(n), about(facts, p)))
        for n, p in winners
    ]
    return Winners(tr("Champion") if is_cup else tr("Qualifiers"), placings)


def _trees(facts: Facts) -> list[tuple[Link, Bracket]]:
    """Each group, or each part of a large cup, has a page. A lone tree stays on its tab."""
    word, brackets = "part" if settings(facts).has_champion else "group", group_brackets(facts)
    if len(parts(facts)) <= 1:
        return []

    def link(number: int, bracket: Bracket) -> Link:
        top = (name.in_latin.short_form for name in names_in(bracket)[:_NAMED_IN_THE_INDEX])
        return Link(f"{word}-{number}", bracket.title, listed(top))

    return [(link(n, bracket), bracket) for n, bracket in enumerate(brackets, start=1)]


def site_results(facts: Facts, ranked: Facts) -> Results:
    is_cup, final = settings(facts).has_champion, _ranking(facts)
    played = [
        round_section(info, [Meetings(info.title, Lazy(matches, partial(_meeting, facts)))])
        for info in rounds(facts)
        if (matches := states_at(facts, info.code))
    ]
    front: list[Part] = [] if facts[Unconfirmed] else [_winners(facts)]
    if not final.placings:
        front += played[-1].parts if played else [_seeding(facts)]
    elif is_cup:
        podium = [each for each in final.placings if int(each.lead.lstrip("=")) <= 4]
        front.append(Ladder(tr("The top of the ranking"), podium, notes=final.notes[1:]))
    title, trees = tr("Bracket") if is_cup else tr("Groups"), _trees(facts)
    index = Index(title, [link for link, _ in trees])
    tabs = [
        SiteSection("ranking", tr("Ranking"), [final]),
        *first_stage_tabs(ranked),
        SiteSection("bracket", title, [index] if trees else list(map(Tree, group_brackets(facts)))),
        SiteSection("seeds", tr("Seeds"), [_seeding(facts)]),
    ]
    pages = [SiteSection(link.key, link.title, [Tree(bracket)]) for link, bracket in trees]
    links = defaultdict(list)
    for link, bracket in trees:
        for name in names_in(bracket):
            links[name.number].append(link)
    roll = Roll(
        facts[Player].keys(),
        partial(brief_record, facts, ranked=ranked),
        lambda number: record(facts, number, ranked)._replace(links=tuple(links[number])),
    )
    state = state_of_play(rounds(facts), settings(facts).closed)
    return Results(state, front, tabs, played, roll, {"bracket": pages})
