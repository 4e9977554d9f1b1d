"""The files that a chess event imports. The column keys are a contract (docs/command-line.md)."""

from wrcdesk.core.i18n import msg
from wrcdesk.games.chess.imports import byes, players, ratings, results, tournament, venues
from wrcdesk.games.chess.imports.placing import FIRST_GAME
from wrcdesk.games.shared.families import NAME_ORDER
from wrcdesk.games.shared.imports import RATINGS, Importer

IMPORTS = {
    "players": Importer(
        msg("Import players"),
        players.FIELDS,
        players.ImportPlayers,
        players.review,
        questions=(NAME_ORDER,),
        suggested=players.suggested,
    ),
    RATINGS: Importer(
        msg("Import ratings"),
        ratings.FIELDS,
        ratings.RefreshRatings,
        ratings.review,
        ratings.wanted,
    ),
    "trf": Importer(
        msg("Import a whole tournament"),
        players.FIELDS,
        tournament.ImportTournament,
        questions=(NAME_ORDER,),
        wanted_file=msg(
            "FIDE's Tournament Report File of a Swiss or a round robin, with its rounds."
        ),
    ),
    "byes": Importer(msg("Import byes"), byes.FIELDS, byes.ImportByes),
    "venues": Importer(msg("Import venues"), venues.FIELDS, venues.ImportVenues),
    "results": Importer(
        msg("Import results"),
        results.FIELDS,
        results.ImportResults,
        results.review,
        questions=(FIRST_GAME, results.NO_MOVES),
        as_written={results.NO_MOVES.key: results.PLAYED},
    ),
}
