"""The files that a chess event imports. The column keys are a contract (docs/command-line.md)."""

from wrcdesk.core.i18n import tr
from wrcdesk.formats.hybrid.imports import players, results
from wrcdesk.formats.imports import Importer

IMPORTS = {
    "players": Importer(tr("Players"), players.FIELDS, players.ImportPlayers),
    "results": Importer(tr("Results"), results.FIELDS, results.ImportResults),
}
