"""Writing in a chosen language, whatever the window's is."""

import re
from contextlib import AbstractContextManager
from functools import cache
from xml.etree import ElementTree

from onemb_desktop import locations
from onemb_desktop.domain import language
from onemb_desktop.domain.report.options import ReportLanguage

RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+")


@cache
def _chinese() -> dict[str, str]:
    catalogue = ElementTree.parse(locations.shipped("resources", "translations", "onemb_zh_CN.ts"))
    return {one.findtext("source", ""): one.findtext("translation", "") for one in catalogue.iter("message")}


def speaking(chosen: ReportLanguage) -> AbstractContextManager[None]:
    return language.using(str if chosen is ReportLanguage.ENGLISH else lambda text: _chinese().get(text) or text)
