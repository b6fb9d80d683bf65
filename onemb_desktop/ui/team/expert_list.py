"""The list in which the lead picks experts, with the domains and language of each."""

import re
from collections.abc import Sequence

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QMenu, QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.team.assignments import Expert, Language
from onemb_desktop.domain.terms import name_key, normalise_wording
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.widgets.controls import button, choice, field, select
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import column, frame, row, scrolling

_LONGEST_NAME_SHOWN = 40
_LONGEST_DOMAIN_SHOWN = 14
_BETWEEN_NAMES = re.compile(r"[;；\t\n]")


def _without_mnemonics(text: str) -> str:
    """Double each &, which Qt would otherwise take as marking a shortcut key."""
    return text.replace("&", "&&")


def _language_box(expert: Expert) -> QComboBox:
    options = (
        (tr("Any language"), ""),
        (tr("Not Chinese"), Language.ENGLISH.value),
        (tr("Chinese"), Language.CHINESE.value),
    )
    box = choice(tr("Language of {name}", name=expert.name), options)
    select(box, expert.languages[0].value if len(expert.languages) == 1 else "")
    return box


def _domains_caption(domains: Sequence[str]) -> str:
    if not domains:
        return tr("Any domain")
    if len(domains) == 1:
        return domains[0][:_LONGEST_DOMAIN_SHOWN]
    return tr("{n} domains", n=len(domains))


class _ExpertRow:
    """One expert's tick, menu of domains, and language."""

    def __init__(self, expert: Expert, all_domains: Sequence[str]) -> None:
        self._name = expert.name
        self.tick = QCheckBox(_without_mnemonics(expert.name[:_LONGEST_NAME_SHOWN]))
        self.domains = button("", lambda: None, name=tr("Domains of {name}", name=expert.name))
        self.domains.setFixedWidth(150)
        self.domains.setEnabled(bool(all_domains))
        self._domain_actions: dict[str, QAction] = {}
        menu = QMenu(self.domains)
        for domain in all_domains:
            action = menu.addAction(_without_mnemonics(domain))
            action.setCheckable(True)
            action.setChecked(domain in expert.domains)
            action.toggled.connect(self._show_domains)
            self._domain_actions[domain] = action
        self.domains.setMenu(menu)
        self.language = _language_box(expert)
        self._show_domains()

    def _ticked_domains(self) -> tuple[str, ...]:
        return tuple(domain for domain, action in self._domain_actions.items() if action.isChecked())

    def _show_domains(self) -> None:
        self.domains.setText(_without_mnemonics(_domains_caption(self._ticked_domains())) + " ▾")

    def expert(self) -> Expert:
        language = self.language.currentData()
        return Expert(self._name, self._ticked_domains(), (Language(language),) if language else ())


class ExpertList(QWidget):
    def __init__(self, known: Sequence[Expert], all_domains: Sequence[str]) -> None:
        super().__init__()
        self._all_domains = all_domains
        self._rows_by_name_key: dict[str, _ExpertRow] = {}
        self._grid = QGridLayout()
        self._grid.setColumnStretch(0, 1)
        self.new_names = field(tr("Add experts"), placeholder=tr("Type a name, or several with ; between"))
        heading = row(label(tr("Who"), bold=True), None, button(tr("Tick all"), self._tick_all, "link"))
        adding = row(self.new_names, button(tr("Add"), self.add_typed), spacing=6)
        experts = scrolling(frame(column(self._grid, None, margins=(0, 4))))
        advice = label(
            tr("Ticked experts share the work. Each gets only tasks in their domains and language."),
            Tone.MUTED,
            scale=0.9,
        )
        self.setLayout(column(heading, adding, experts, advice))
        for expert in known:
            self._ensure_row(expert)

    def _ensure_row(self, expert: Expert) -> _ExpertRow:
        rows = self._rows_by_name_key
        key = name_key(expert.name)
        if key not in rows:
            new_row = _ExpertRow(expert, self._all_domains)
            rows[key] = new_row
            for position, widget in enumerate((new_row.tick, new_row.domains, new_row.language)):
                self._grid.addWidget(widget, len(rows), position)
        return rows[key]

    def tick(self, name: str) -> None:
        """Tick an expert, adding them if they are not listed."""
        self._ensure_row(Expert(name)).tick.setChecked(True)

    def _tick_all(self) -> None:
        for expert_row in self._rows_by_name_key.values():
            expert_row.tick.setChecked(True)

    def add_typed(self) -> bool:
        """Tick the names that have been typed, and say whether there were any."""
        names = [normalise_wording(name) for name in _BETWEEN_NAMES.split(self.new_names.text()) if name.strip()]
        for name in names:
            self.tick(name)
        self.new_names.clear()
        return bool(names)

    def chosen(self) -> tuple[Expert, ...]:
        """List the ticked experts, with any whose name is typed and not yet added."""
        self.add_typed()
        rows = self._rows_by_name_key.values()
        return tuple(expert_row.expert() for expert_row in rows if expert_row.tick.isChecked())
