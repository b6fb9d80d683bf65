from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QListWidget

from onemb_desktop.operations.project.opening import create_project
from onemb_desktop.ui.widgets.file_choosers import place_for_new_project

TASKS = "task,prompt,criterion,criterion_text\nt,Add,c1,Is right"


def listed(user):
    user.window.view.workspace.announce_change()
    user.settle()
    pages = user.window.findChild(QListWidget, "pages")
    return [pages.item(line).text() for line in range(pages.count()) if not pages.isRowHidden(line)]


def tabs(user):
    bar = user.page.tabs
    return [bar.tabText(index) for index in range(bar.count()) if bar.isTabVisible(index)]


def test_pages_and_tabs_appear_as_the_project_gains_a_use_for_them(user, path, load):
    create_project(path)
    user.start(path, expert="Lead")
    assert listed(user) == ["Tasks"]
    user.press("Ctrl+5")
    assert listed(user) == ["Tasks", "Scores"]
    user.press("Ctrl+1")
    load(TASKS)
    assert listed(user) == ["Tasks", "Judges", "Value", "Team"]
    user.press("Ctrl+6")
    assert tabs(user) == ["Totals", "Tasks", "Rates"]
    user.press("Ctrl+7")
    assert tabs(user) == ["Packets"]
    load("task,model,response\nt,m,Two")
    assert listed(user) == ["Tasks", "Mark", "Judges", "Value", "Team"]
    load("task,model,criterion,rater,rater_kind,mark\nt,m,c1,E,expert,yes")
    assert listed(user) == ["Tasks", "Mark", "Judges", "Scores", "Value", "Team", "Report"]
    assert tabs(user) == ["Packets", "Experts", "Rulings"]
    load("task,model,criterion,rater,rater_kind,mark\nt,m,c1,J,judge,yes")
    assert len(listed(user)) == 8


def test_a_project_that_only_values_its_tasks_is_led_to_value(user, path, load, onemb):
    load("task,prompt\na,Add\nb,Divide")
    user.start(path, expert="Lead")
    user.click("Only value the tasks")
    assert user.window.view.current == "value"
    onemb("hours", "set", path, "a", "3", "--as-expert", "E")
    assert "give the tasks both hours and a rate" in onemb("status", path).out
    load("task,value,currency\na,10,USD")
    assert "1 of 2 have a value" in " ".join(onemb("status", path).out.split())
    load("task,value,currency\nb,10,USD")
    assert "export the workbook" in " ".join(onemb("status", path).out.split())


def test_the_step_of_rulings_opens_them(user, path, load):
    marks = "task,model,criterion,rater,rater_kind,mark\nt,m,c1,E,expert,yes\nt,m,c1,F,expert,no"
    load(TASKS, "task,model,response\nt,m,Two", marks)
    user.start(path, expert="Lead")
    user.click("Go to Rulings")
    assert user.page.page is user.page.pages["rulings"]


def test_a_new_project_is_kept_out_of_synced_documents(tmp_path, monkeypatch):
    (synced := tmp_path / "OneDrive - Firm" / "Documents").mkdir(parents=True)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(QStandardPaths, "writableLocation", lambda _: str(synced))
    assert place_for_new_project("aux.csv") == tmp_path / "_aux.onemb"


def test_a_synced_folder_is_warned_of_on_mark_and_by_the_doctor(user, tmp_path, write, onemb):
    (folder := tmp_path / "OneDrive").mkdir()
    onemb("import", folder / "p.onemb", write("t.csv", TASKS))
    window = user.start(folder / "p.onemb", marking=True, expert="Lead")
    assert "synced folder" in window.statusBar().currentMessage()
    project_check = onemb("doctor", folder / "p.onemb", "--json").data["checks"][0]
    assert (project_check["status"], "synced folder" in project_check["advice"]) == ("warning", True)
