"""The event's own settings and wrcdesk's decisions, in words, for the chief arbiter to approve."""

from wrcdesk.content.documents import Clause, Document, Rulebook, Sheet
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import joined, tr, trn
from wrcdesk.core.text import dotted
from wrcdesk.games.chess.outputs.paper.first_stage_rules import cut_clauses, first_stage_clauses
from wrcdesk.games.chess.rules.settings import (
    ALTERNATE,
    ARMAGEDDON,
    BY_LOT,
    BY_SEED,
    GIVEN,
    Rung,
    Settings,
    settings,
)
from wrcdesk.games.shared.documents import Scope


def rules_in_force(facts: Facts, _: Scope) -> Document:
    rules = settings(facts)
    field = (
        [(tr("Seeds and the tree"), _cup(rules))]
        if rules.cup
        else [(tr("Seeds and groups"), _groups(rules)), (tr("Entries"), _entries(8 * rules.groups))]
    )
    matches = (*(_stage(rules, stage) for stage in rules.ladder), *_results())
    sections = [*field, (tr("Matches"), matches)]
    subtitle = tr("Knockout cup") if rules.cup else tr("European Hybrid Format")
    if stage := rules.first_stage:
        subtitle = stage.title
        opening = (stage.title, (*_seeds(rules), *first_stage_clauses(facts)))
        sections = [opening, *(sections if stage.cut else ())]
    approver = dotted(tr("Approved by the chief arbiter"), rules.chief_arbiter)
    sheet = Sheet(Rulebook(tuple(sections), approver))
    return Document(tr("Rules in force"), subtitle, [sheet])


def _seeds(rules: Settings) -> tuple[Clause, ...]:
    late = tr(
        "A latecomer gets the next seed, and plays the worst seed who has a bye, until that player "
        "has played on."
    )
    if stage := rules.first_stage:
        late = tr("A latecomer can take a free place, and then has the games so far to make up.")
        if stage.is_swiss:
            late = tr(
                "A latecomer is seeded like the others, with no points for the rounds missed."
            )
    latecomers = Clause(tr("Late entries"), late, ours=True)
    if rules.seeding == BY_LOT:
        return Clause(tr("Seeds"), tr("By lot.")), latecomers
    seeds = tr("By rating.")
    if rules.rating_date:
        seeds = tr("By the rating list of {date}.", date=rules.rating_date)
    if rules.seeding == GIVEN:
        seeds = joined(" ", [tr("As given by the arbiter. The others follow."), seeds])
    equal = tr(
        "By title (GM, IM, WGM, FM, WIM, CM, WFM, WCM, none), then by name, unless the arbiter "
        "orders them otherwise. Unrated players come last."
    )
    return Clause(tr("Seeds"), seeds), Clause(tr("Equal ratings"), equal, ours=True), latecomers


def _cup(rules: Settings) -> tuple[Clause, ...]:
    tree = tr(
        "It has the least power of two, N, of places that holds the field. Seed s meets seed "
        "N + 1 − s, or has a bye if there is none. The winners keep their places in the tree."
    )
    end = trn(
        "It is played until {n} player is left.",
        "It is played until {n} players are left, who qualify.",
        rules.groups,
    )
    ranks = tr("Players who go out in the same round share a rank.")
    third = tr("The losers of the semi-finals play a match for third place.")
    return (
        *(cut_clauses(rules.first_stage) if rules.first_stage else _seeds(rules)),
        Clause(tr("The tree"), joined(" ", [tree, end])),
        Clause(tr("Final ranking"), joined(" ", (ranks, third)) if rules.third_place else ranks),
    )


def _groups(rules: Settings) -> tuple[Clause, ...]:
    g = rules.groups
    groups = trn(
        "{n} knockout of eight, whose winner qualifies.",
        "{n} knockouts of eight, whose winners qualify.",
        g,
    )
    bounds = zip("ABCD", (1, g + 1, 2 * g + 1, 4 * g + 1), (g, 2 * g, 4 * g, 8 * g))
    categories = tr(
        "Seeds {ranges}. Group X has seed X from A, seed {mirror} − X from B, and by lot two from "
        "C and four from D.",
        ranges=", ".join(f"{name}: {low}–{high}" for name, low, high in bounds),
        mirror=2 * g + 1,
    )
    tree = tr(
        "The quarter-finals are A–D, C–D, C–D and B–D, so A and B can meet only in the final."
    )
    return (
        Clause(tr("Groups"), groups),
        *_seeds(rules),
        Clause(tr("Categories"), categories),
        Clause(tr("The bracket"), tree, ours=True),
    )


def _entries(places: int) -> tuple[Clause, ...]:
    more = tr(
        "With n too many, the lowest 2n seeds are paired by lot in a preliminary round.",
    )
    closing = tr(
        "Those who remain keep their order and close ranks, which decides category, group and "
        "byes. So do they when a player leaves before the groups are drawn."
    )
    fewer = tr(
        "With m too few, the top m seeds have a quarter-final bye. A player of category C with a "
        "bye is still placed by lot."
    )
    return (
        Clause(tr("More than {n}", n=places), more),
        Clause(tr("After the preliminary round"), closing, ours=True),
        Clause(tr("Fewer than {n}", n=places), fewer),
    )


def _colours(rules: Settings, stage: Rung) -> str:
    if rules.colours == ALTERNATE and stage == rules.ladder[0]:
        return tr(
            "One lot says whether the better seed's side has White first at odd places or at even "
            "ones. That changes over with each round."
        )
    if rules.colours == BY_SEED:
        return tr("The better seed has White first.")
    return tr("Colours are drawn by lot.")


def _stage(rules: Settings, stage: Rung) -> Clause:
    count = len(stage.games)
    sentences = [
        trn("{n} game at {time}.", "{n} games at {time}.", count, time=stage.clock),
        _colours(rules, stage),
        count > 1 and tr("Colours then alternate."),
        stage.key == ARMAGEDDON and tr("A draw sends Black through."),
    ]
    title = stage.title if stage.games[0] == 1 else tr("{stage}, if level", stage=stage.title)
    return Clause(title, joined(" ", filter(None, sentences)), ours=True)


def _results() -> tuple[Clause, ...]:
    walkover = tr(
        "After the draw, a withdrawal or disqualification is a walkover, with no redraw. Games "
        "already played stay on record. If both players are gone, the next opponent has a walkover."
    )
    fair_play = tr(
        "A disqualified player has no rank and no prize. The arbiter decides whether the last "
        "opponent whom they beat comes back, and whether their games are annulled."
    )
    ruling = tr(
        "The arbiter decides a match that its games leave undecided, such as one with a double "
        "forfeit in the last game, or in every game of a stage. The arbiter also decides if nobody "
        "is left to win."
    )
    return (
        Clause(tr("Withdrawals"), walkover, ours=True),
        Clause(tr("Fair play"), fair_play, ours=True),
        Clause(tr("Rulings"), ruling, ours=True),
    )
