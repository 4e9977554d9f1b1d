"""The templates and their stages are stored under English names, and read in any language."""

from wrcdesk.core.i18n import msg

DESCRIBED = {
    "wrc": (msg("WRC championship"), msg("Ten qualifying rounds, then a knockout of the top 32.")),
    "ema-weekend": (msg("EMA weekend"), msg("Eight rounds under EMA rules, with no cut.")),
    "club-day": (
        msg("Club day"),
        msg("Four rounds for any number of players, who sit out in turn if need be."),
    ),
    "swiss": (
        msg("Swiss weekend"),
        msg("Eight rounds in which players meet new opponents near their own rank."),
    ),
    "top-eight": (
        msg("Weekend with a top eight"),
        msg("Six rounds, then two more in which the best eight play for the title."),
    ),
    "divisions": (
        msg("Championship in divisions"),
        msg("Ten rounds, then two in divisions of 16, with half the points kept."),
    ),
    "one-day-cup": (msg("One-day cup"), msg("Three rounds, then two semi-finals and a final.")),
    "teams": (msg("Team event"), msg("Four rounds between teams, whose members never meet.")),
    "league": (msg("League"), msg("A season of rounds for whoever comes, ranked by average.")),
    "club-nights": (
        msg("Club nights"),
        msg("A season with no rounds: a table starts whenever four are free."),
    ),
}
_NAMES = {
    message.text: message
    for message in (
        *(title for title, _ in DESCRIBED.values()),
        msg("Qualifying"),
        msg("Round of 32"),
        msg("Round of 16"),
        msg("Round of 8"),
        msg("Final"),
        msg("Main rounds"),
        msg("Rounds"),
        msg("Quarter-finals"),
        msg("Semi-finals"),
        msg("Finals"),
        msg("Divisions"),
        msg("Season"),
    )
}


def shown_name(stored: str) -> str:
    """Of a plan or a stage. A name of one's own stays as typed."""
    return str(_NAMES.get(stored, stored))
