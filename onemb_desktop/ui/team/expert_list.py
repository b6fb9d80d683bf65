"""The list in which the lead picks experts, with the domains and language of each."""

import re
from collections.abc import Sequence

from PySide6.QtWidgets import QCheckBox, QGridLayout, QMenu, QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.team.assignments import Expert, Language
from onemb_desktop.domain.terms import name_key, wording
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.widgets.basics import button, choice, column, field, frame, label, row, scrolling, select


class _Row:
    def __init__(self, expert: Expert, domains: Sequence[str]) -> None:
        self.name, self.chosen = expert.name, QCheckBox(expert.name[:40].replace("&", "&&"))
        self.domains = button("", lambda: None, name=tr("Domains of {name}", name=expert.name))
        self.domains.setFixedWidth(150)
        menu, self._ticks = QMenu(self.domains), {}
        for domain in domains:
            self._ticks[domain] = tick = menu.addAction(domain.replace("&", "&&"))
            tick.setCheckable(True)
            tick.setChecked(domain in expert.domains)
            tick.toggled.connect(self._label)
        self.domains.setMenu(menu)
        self.domains.setEnabled(bool(domains))
        languages = (
            (tr("Any language"), ""),
            (tr("Not Chinese"), Language.ENGLISH.value),
            (tr("Chinese"), Language.CHINESE.value),
        )
        self.language = choice(tr("Language of {name}", name=expert.name), languages)
        select(self.language, expert.languages[0].value if len(expert.languages) == 1 else "")
        self._label()

    def expert(self) -> Expert:
        language = self.language.currentData()
        ticked = tuple(domain for domain, tick in self._ticks.items() if tick.isChecked())
        return Expert(self.name, ticked, (Language(language),) if language else ())

    def _label(self) -> None:
        ticked = self.expert().domains
        text = tr("{n} domains", n=len(ticked)) if len(ticked) > 1 else ticked[0][:14] if ticked else tr("Any domain")
        self.domains.setText(text.replace("&", "&&") + " ▾")


class ExpertList(QWidget):
    def __init__(self, known: Sequence[Expert], domains: Sequence[str]) -> None:
        super().__init__()
        self._domains, self._grid = domains, QGridLayout()
        self.rows: dict[str, _Row] = {}
        self._grid.setColumnStretch(0, 1)
        self.names = field(tr("Add experts"), placeholder=tr("Type a name, or several with ; between"))
        self._area = scrolling(frame(column(self._grid, None, margins=(0, 4))))
        everyone = button(tr("Tick all"), self._tick_all, "link")
        heading = row(label(tr("Who"), bold=True), None, everyone)
        advice = label(
            tr("Ticked experts share the work. Each gets only tasks in their domains and language."),
            Tone.MUTED,
            scale=0.9,
        )
        self.setLayout(
            column(heading, row(self.names, button(tr("Add"), self.add_typed), spacing=6), self._area, advice)
        )
        for expert in known:
            self._add(expert)

    def _add(self, expert: Expert) -> _Row:
        if (key := name_key(expert.name)) not in self.rows:
            self.rows[key] = new = _Row(expert, self._domains)
            for at, widget in enumerate((new.chosen, new.domains, new.language)):
                self._grid.addWidget(widget, len(self.rows), at)
        return self.rows[key]

    def tick(self, name: str) -> None:
        self._add(Expert(name)).chosen.setChecked(True)

    def _tick_all(self) -> None:
        for one in self.rows.values():
            one.chosen.setChecked(True)

    def add_typed(self) -> bool:
        names = [wording(name) for name in re.split(r"[;；\t\n]", self.names.text()) if name.strip()]
        for name in names:
            self.tick(name)
        self.names.clear()
        return bool(names)

    def chosen(self) -> tuple[Expert, ...]:
        self.add_typed()
        return tuple(one.expert() for one in self.rows.values() if one.chosen.isChecked())
