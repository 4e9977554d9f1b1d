"""The files that a WRC event imports. The column keys are a contract (docs/command-line.md)."""

from wrcdesk.core.i18n import tr
from wrcdesk.formats.imports import Importer
from wrcdesk.formats.wrc.imports import penalties, players, results, seating

IMPORTS = {
    "players": Importer(tr("Players"), players.FIELDS, players.ImportPlayers, players.review),
    "seating": Importer(tr("Seating"), seating.FIELDS, seating.ImportSeating),
    "results": Importer(tr("Results"), results.FIELDS, results.ImportResults),
    "penalties": Importer(tr("Penalties"), penalties.FIELDS, penalties.ImportPenalties),
}
