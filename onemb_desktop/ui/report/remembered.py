"""A report's choices, as they are kept among the user's preferences."""

import json

from PySide6.QtCore import QLocale

from onemb_desktop.domain.report.options import Paper, ReportKind, ReportLanguage, ReportOptions, ReportSection
from onemb_desktop.ui import preferences, translation


def remember(key: str, options: ReportOptions) -> None:
    kept = {
        "kind": options.kind,
        "sections": options.sections,
        "title": options.title,
        "language": options.language,
        "paper": options.paper,
        "hide_names": options.hide_names,
        "rater": options.rater,
        "domains": options.domains,
        "subsets": options.subsets,
        "models": options.models,
        "judge": options.judge,
        "examples": options.examples,
        "titles": options.titles,
    }
    preferences.put(key, json.dumps(kept))


def recall(key: str) -> ReportOptions:
    """Return the choices that were kept, or else the usual ones for this user."""
    try:
        return _parse_options(preferences.get(key, ""))
    except (ValueError, LookupError, TypeError):
        return _usual_options()


def _parse_options(text: str) -> ReportOptions:
    kept = json.loads(text)
    sections = kept["sections"]
    return ReportOptions(
        kind=ReportKind(kept["kind"]) if kept["kind"] else None,
        sections=None if sections is None else tuple(ReportSection(name) for name in sections),
        title=kept["title"],
        language=ReportLanguage(kept["language"]),
        paper=Paper(kept["paper"]),
        hide_names=kept["hide_names"],
        rater=kept["rater"],
        domains=tuple(kept["domains"]),
        subsets=tuple(kept["subsets"]),
        models=tuple(kept["models"]),
        judge=kept.get("judge"),
        examples=tuple(kept.get("examples", ())),
        titles=kept.get("titles", True),
    )


def _usual_options() -> ReportOptions:
    """Return the options that suit this user's language and country."""
    language = ReportLanguage.CHINESE if translation.chosen() == "zh_CN" else ReportLanguage.ENGLISH
    uses_letter = QLocale.system().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)
    return ReportOptions(language=language, paper=Paper.LETTER if uses_letter else Paper.A4)
