"""The laptop's language: ours and Qt's own words."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from wrcdesk.core.i18n import ENGLISH, LANGUAGES, language, set_laptop_language, tr
from wrcdesk.core.settings import LANGUAGE
from wrcdesk.gui import laptop
from wrcdesk.gui.widgets.fonts import load_fonts_for

CHOICE = "language"
"""Laptop state: a code, or nothing to follow the system."""


def system_language() -> str:
    """The first of the user's preferred languages that wrcdesk speaks."""
    codes = (tag.partition("-")[0] for tag in QLocale.system().uiLanguages())
    return next((code for code in codes if code in LANGUAGES), ENGLISH)


def as_this_laptop() -> dict[str, str]:
    """The setting that the window proposes for a new event."""
    return {LANGUAGE.key: language()}


def speak_as_chosen() -> None:
    """What is on screen already keeps its words."""
    chosen = laptop.recall(CHOICE)
    code = chosen if chosen in tuple(LANGUAGES) else system_language()
    set_laptop_language(code)
    load_fonts_for(tr("Players"))
    application = QCoreApplication.instance()
    assert application
    application.removeTranslator(qt_words := _translator(application))
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if code != ENGLISH and qt_words.load(f"qtbase_{code}", folder):
        application.installTranslator(qt_words)


@cache
def _translator(application: QCoreApplication) -> QTranslator:
    return QTranslator(application)
