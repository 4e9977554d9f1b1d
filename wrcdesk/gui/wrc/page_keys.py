"""Which page of the rail shows a stage."""

from wrcdesk.core.facts import Facts
from wrcdesk.formats.wrc.rules.bracket import is_bracket_stage
from wrcdesk.formats.wrc.rules.plan import FIRST
from wrcdesk.formats.wrc.rules.rounds import round_of


def stage_page(facts: Facts, stage: int) -> str:
    """The bracket's stages share one."""
    if stage == FIRST:
        return "qualifying"
    return "knockout" if is_bracket_stage(facts, stage) else f"stage {stage}"


def page_of(facts: Facts, code: str) -> str:
    return stage_page(facts, round_of(facts, code).stage)
