"""Changing settings, as long as nothing played depends on them."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from wrcdesk.core.actions import Outcome
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import joined, tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import (
    Setting,
    cleaned,
    describe_changes,
    new_queries,
    setting_values,
    with_settings,
)
from wrcdesk.games.chess.actions.venues import refuse_zones_without_own
from wrcdesk.games.chess.rules.first_stage.schedule import code_to_pair, paired_codes
from wrcdesk.games.chess.rules.first_stage.standings import rounds_counted
from wrcdesk.games.chess.rules.matches import stored_games
from wrcdesk.games.chess.rules.options import FIELD_OPTIONS, OPTIONS, SEEDING, following, new_event
from wrcdesk.games.chess.rules.paired import is_first_stage, matches_of
from wrcdesk.games.chess.rules.rounds import round_title
from wrcdesk.games.chess.rules.rows import Bye, Game, Match, Player, Reopened, Ruling, Seed
from wrcdesk.games.chess.rules.seeding import (
    doubt_of_seeding,
    first_stage_is_sealed,
    shape,
)
from wrcdesk.games.chess.rules.settings import SWISS, first_stage, settings
from wrcdesk.games.chess.rules.shapes import CupShape
from wrcdesk.games.chess.rules.tree import THIRD_PLACE, knockout_codes, tree

_OF_THE_SHAPE = ("bracket", "groups", "places", "cycles", "pools", "cut")


@dataclass(frozen=True)
class ChangeSettings:
    typed: Mapping[str, str]

    def run(self, facts: Facts) -> Outcome:
        before = facts if facts[Setting] else new_event()
        values = cleaned(OPTIONS, self.typed)
        after = with_settings(before, values | following(setting_values(before), values))
        notes = tuple(_notes(before, after))
        if after[Bye] and not after[Seed] and setting_values(after)["bracket"] != SWISS:
            after = after.remove(*after[Bye].values())
            notes += (tr("The byes that were asked for are dropped: only a Swiss has them."),)
        after = _with_ladder_changed(before, _with_third_place_changed(before, after))
        changes = joined("; ", describe_changes(OPTIONS, facts, after))
        sentence = tr("Changed settings. {changes}", changes=changes)
        return Outcome(after, sentence, notes=notes, queries=new_queries(OPTIONS, facts, after))


def _notes(before: Facts, after: Facts) -> Iterator[str]:
    """Refuses what the draw has fixed."""
    old, new = settings(before), settings(after)
    was, now = setting_values(before), setting_values(after)
    changed = {o.key: o for o in OPTIONS if was.get(o.key) != now.get(o.key) and o.applies(now)}
    for key in (key for key in _fixed(before) if key in changed):
        text = tr("{setting} cannot change now: the draw is made.", setting=changed[key].label)
        raise Refusal(text, key)
    if new.first_stage:
        yield from _first_stage_notes(before, after, changed)
    if before[Player] and changed.keys() & {*_OF_THE_SHAPE, "rounds"}:
        yield shape(after).in_words
    if old.seeding != new.seeding and (doubt := doubt_of_seeding(after)):
        yield doubt
    in_knockout = any(matches_of(before, code) for code in knockout_codes(before))
    if in_knockout and old.boards_by_seed != new.boards_by_seed:
        if any(game.result and not is_first_stage(game.round) for game in before[Game].values()):
            raise Refusal(tr("A game has been played, so the boards keep their numbers."), "boards")
        yield tr("The boards have other numbers now. Print their pairings again.")
    refuse_zones_without_own(after)
    if in_knockout and (old.colours, old.upper_white) != (new.colours, new.upper_white):
        yield tr("Colours may change for games not yet played. Print their pairings again.")
    for option in FIELD_OPTIONS:
        if was.get(option.key) != now.get(option.key) and not option.applies(now):
            yield tr("{setting} has no effect with this bracket.", setting=option.label)


def _fixed(facts: Facts) -> Sequence[str]:
    """The keys of the settings that the draws so far depend on."""
    if not facts[Seed]:
        return ()
    if not (stage := settings(facts).first_stage):
        return (*_OF_THE_SHAPE, SEEDING.key)
    fixed = [
        "bracket",
        "cycles",
        "pools",
        SEEDING.key,
        *(["upper-white"] if stage.is_swiss else []),
    ]
    is_over = first_stage_is_sealed(facts)
    return [*fixed, "cut", "places", "tie-breaks", "bye-points"] if is_over else fixed


def _first_stage_notes(before: Facts, after: Facts, changed: Collection[str]) -> Iterator[str]:
    stage, paired = first_stage(after), paired_codes(before)
    if stage.cut and not (field := CupShape(stage.cut, settings(after).groups)).fits:
        raise Refusal(field.in_words, "cut")
    if "rounds" in changed and paired and not code_to_pair(before):
        raise Refusal(tr("The last round is paired, so the number of rounds stands."), "rounds")
    if "rounds" in changed and stage.rounds < len(paired):
        text = tr("{round} is paired already.", round=round_title(before, paired[-1]))
        raise Refusal(text, "rounds")
    if rounds_counted(before) and {"tie-breaks", "bye-points"}.intersection(changed):
        yield tr("Games have been played, so this can change the standings.")


def _with_third_place_changed(before: Facts, after: Facts) -> Facts:
    rules, key = settings(after), "third-place"
    if rules.third_place and not rules.has_champion:
        raise Refusal(tr("A match for third place needs a cup with one winner."), key)
    if rules.closed and tree(before).third_place != tree(after).third_place:
        raise Refusal(tr("The event is closed."), key)
    if rules.third_place:
        return after
    if THIRD_PLACE not in after[Match]:
        return after.remove(Reopened(*THIRD_PLACE))
    games = stored_games(before, THIRD_PLACE)
    if THIRD_PLACE in after[Ruling] or any(game.result for game in games):
        raise Refusal(tr("The match for third place has begun, so it stays."), key)
    return after.remove(after[Match][THIRD_PLACE], *games)


def _rungs(facts: Facts) -> dict[int, tuple[str, range]]:
    return {n: (stage.key, stage.games) for stage in settings(facts).ladder for n in stage.games}


def _with_ladder_changed(before: Facts, after: Facts) -> Facts:
    """Only stages that no match has reached can change. Colours swapped for them are forgotten."""
    old, new = _rungs(before), _rungs(after)
    games = (game for game in before[Game].values() if not is_first_stage(game.round))
    moved = [game for game in games if old.get(game.game_no) != new.get(game.game_no)]
    for game in moved:
        if game.result:
            stage = settings(before).stage_of(game.game_no)
            text = tr("The ladder cannot change up to “{stage}” now: such a game has been played.")
            raise Refusal(text.format(stage=stage.title), f"{stage.key}-games")
    return after.remove(*moved)
