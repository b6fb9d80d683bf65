"""Choosing the window's language."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from onemb_desktop import locations
from onemb_desktop.domain import language
from onemb_desktop.ui import preferences

LANGUAGES = {"en": "English", "zh_CN": "简体中文"}


def chosen() -> str:
    """Return the code of the user's language: their own choice, or else the system's."""
    system_code = "zh_CN" if QLocale.system().language() is QLocale.Language.Chinese else "en"
    return preferences.get("language", system_code)


def apply() -> None:
    """Make `tr` and Qt's own dialogs speak the chosen language. Texts that already show stay as they are."""
    app = QCoreApplication.instance()
    assert app
    for translator in app.findChildren(QTranslator):
        app.removeTranslator(translator)
    language.install(str)
    code = chosen()
    if code == "en":
        return
    folders = {
        "qtbase": QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath),
        "onemb": str(locations.shipped("resources", "translations")),
    }
    for catalogue, folder in folders.items():
        translator = QTranslator(app)
        if translator.load(f"{catalogue}_{code}", folder):
            app.installTranslator(translator)
    language.install(lambda text: QCoreApplication.translate("onemb", text))
