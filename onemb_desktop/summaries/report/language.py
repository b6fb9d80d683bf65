"""Writing a report in its own language, whatever the window's is."""

from contextlib import AbstractContextManager
from functools import cache
from xml.etree import ElementTree

from onemb_desktop import locations
from onemb_desktop.domain import language
from onemb_desktop.domain.report.options import ReportLanguage


def in_report_language(report_language: ReportLanguage) -> AbstractContextManager[None]:
    """Return a context in which `tr` gives this language."""
    if report_language is ReportLanguage.ENGLISH:
        return language.using(lambda text: text)
    return language.using(lambda text: _chinese_translations().get(text) or text)


@cache
def _chinese_translations() -> dict[str, str]:
    catalogue = ElementTree.parse(locations.shipped("resources", "translations", "onemb_zh_CN.ts"))
    messages = catalogue.iter("message")
    return {message.findtext("source", ""): message.findtext("translation", "") for message in messages}
