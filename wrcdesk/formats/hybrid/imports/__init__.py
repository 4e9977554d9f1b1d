"""The files that a chess event imports. The column keys are a contract (docs/command-line.md)."""

from wrcdesk.core.i18n import tr
from wrcdesk.formats.hybrid.imports import players, ratings, results
from wrcdesk.formats.imports import RATINGS, Importer

IMPORTS = {
    "players": Importer(tr("Players"), players.FIELDS, players.ImportPlayers, players.review),
    RATINGS: Importer(
        tr("Ratings"), ratings.FIELDS, ratings.RefreshRatings, ratings.review, ratings.wanted
    ),
    "results": Importer(tr("Results"), results.FIELDS, results.ImportResults),
}
