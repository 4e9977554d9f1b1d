"""Files in and out: the import wizard, exports and reports. Each is loaded when first used."""

from functools import partial

from wrcdesk.core.i18n import tr
from wrcdesk.gui.protocol import Command, Feature
from wrcdesk.gui.session import Session
from wrcdesk.sheets.table import Table

# Titles stand here, so that building the menu loads no importer and no report.
_IMPORTS = {
    "wrc": {
        "seating": tr("Import a seating…"),
        "results": tr("Import results…"),
        "penalties": tr("Import penalties…"),
    },
    "hybrid": {
        "ratings": tr("Import ratings from the FIDE list…"),
        "results": tr("Import results or a PGN…"),
    },
}
_REPORTS = {
    "wrc": {"ema": tr("Export the EMA report…")},
    "hybrid": {
        "trf": tr("Export classical games as TRF…"),
        "trf-rapid": tr("Export rapid games as TRF…"),
        "trf-blitz": tr("Export blitz games as TRF…"),
    },
}


def feature(session: Session) -> Feature:
    load, key = partial(_import, session), session.desk.format.key
    session.import_requested.connect(load)
    session.export_requested.connect(partial(_export, session))
    reports = {"site": tr("Export the results site…"), **_REPORTS[key]}
    return Feature(
        commands=[
            Command("file", tr("Import players…"), partial(load, "players"), "Ctrl+I"),
            *(Command("file", title, partial(load, kind)) for kind, title in _IMPORTS[key].items()),
            Command("file", tr("Export a table…"), partial(_export, session, None), "Ctrl+E"),
            *(
                Command("file", title, partial(export_report, session, k))
                for k, title in reports.items()
            ),
        ]
    )


def _import(session: Session, kind: str) -> None:
    from wrcdesk.gui.exchange.wizard import ImportWizard

    ImportWizard(session, kind).open()


def _export(session: Session, table: Table | None) -> None:
    from wrcdesk.gui.exchange.export_dialog import ExportDialog

    ExportDialog(session, table).open()


def export_report(session: Session, kind: str) -> None:
    from wrcdesk.gui.exchange.report_dialog import ReportDialog

    ReportDialog(session, session.desk.format.reports[kind]).open()
