"""Responses and attachments that are files: in folders, or named by a table."""

import json

import pytest

from onemb_desktop.operations.importing.import_files import import_files
from onemb_desktop.operations.importing.options import ImportOptions

RUBRIC = "task,prompt,criterion,criterion_text\nt1,Deliver it.,c,It is complete.\nt2,And this.,c,It is clear.\n"


@pytest.fixture
def held(project):
    """Return each response's text and files' names by task and model, and each task's attachments by task."""

    def held():
        db = project().db
        found = {}
        for id_, task, model, text in db.run(
            "SELECT response.id, key, model, text FROM response JOIN task ON task.id = task_id"
            " LEFT JOIN response_text ON response_id = response.id"
        ).fetchall():
            found[task, model] = (
                text,
                [name for (name,) in db.run("SELECT path FROM attachment WHERE response_id = ?", id_)],
            )
        for task, name in db.run("SELECT key, path FROM attachment JOIN task ON task.id = task_id"):
            found.setdefault(task, []).append(name)
        return found

    return held


def test_a_dropped_folder_gives_responses_and_lists_what_it_leaves_out(path, made, lay_out, held):
    work = lay_out(
        {
            "tables/rubric.csv": RUBRIC,
            "answers/t1/alpha/memo.docx": made.memo("Advice"),
            "answers/t1/alpha/~$memo.docx": b"lock",
            "answers/t1/alpha/data/plan.csv": "task,owner\nBuild,Us\n",
            "answers/T2/模型 二/plan.csv": "id,cost\n1,2\n",
            "answers/t1/attachments/brief.pdf": made.pdf("Brief"),
            "answers/t1/loose.pdf": made.pdf("Whose?"),
            "answers/t1/beta/.DS_Store": b"",
            "answers/t9/alpha/memo.docx": made.memo("Stray"),
        }
    )
    result = import_files(path, [work])
    assert held() == {
        ("t1", "alpha"): ("", ["memo.docx", "data/plan.csv"]),
        ("t2", "模型 二"): ("", ["plan.csv"]),
        "t1": ["brief.pdf"],
    }
    assert result.warnings == [
        "Folders that are named for no task were left out (1): answers/t9.",
        "Files in no model's folder were left out (1): answers/t1/loose.pdf.",
        "Folders with no files were left out (1): answers/t1/beta.",
    ]
    assert all(file.repeated for file in import_files(path, [work]).files)


def test_folders_with_no_task_say_what_is_needed(onemb, path, made, lay_out):
    work = lay_out({"t1/alpha/memo.docx": made.memo("Advice")})
    assert "keep it in FOLDER/TASK/MODEL" in " ".join(onemb("import", path, work, status=2).err.split())


def test_tables_of_marks_in_such_folders_stay_tables(path, load, lay_out):
    load(RUBRIC)
    marks = "task,model,criterion,rater,rater_kind,mark\nt1,alpha,c,Judge,judge,yes\n"
    assert import_files(path, [lay_out({"t1/alpha/marks.csv": marks})]).added.marks == 1


@pytest.mark.parametrize("whole_folder", [False, True])
def test_columns_of_paths_bring_their_files(path, made, lay_out, held, whole_folder):
    rows = [
        "task,model,response,attachment",
        "t1,alpha,t1\\by alpha\\memo.docx; t1/by alpha/plan.csv,in/brief.pdf",
        "t1,beta,out/beta.md,in/brief.pdf",
        "t1,gamma,out/lost.docx,in/lost.xlsx",
        "t1,delta,My advice is all in the attached memo.pdf,",
        "t1,epsilon,../secret.txt,",
        "t1,zeta,in,",
        "t1,eta,A plain answer.,",
    ]
    lay_out({"secret.txt": "Not to be read"}, folder="")
    work = lay_out(
        {
            "sheet.csv": "\n".join(rows),
            "t1/by alpha/memo.docx": made.memo("Advice"),
            "t1/by alpha/plan.csv": "id,cost\n1,2\n",
            "out/beta.md": "In text.",
            "in/brief.pdf": made.pdf("Brief"),
        }
    )
    missing, doubtful = import_files(path, [work if whole_folder else work / "sheet.csv"]).warnings
    assert held() == {
        ("t1", "alpha"): ("", ["memo.docx", "plan.csv"]),
        ("t1", "beta"): ("In text.", []),
        ("t1", "gamma"): (None, []),
        ("t1", "delta"): ("My advice is all in the attached memo.pdf", []),
        ("t1", "epsilon"): (None, []),
        ("t1", "zeta"): ("in", []),
        ("t1", "eta"): ("A plain answer.", []),
        "t1": ["brief.pdf", "lost.xlsx"],
    }
    assert "not found in its folder (3): in/lost.xlsx, out/lost.docx, ../secret.txt." in missing
    assert "kept as text (1): “My advice is all in the attached memo.pdf”" in doubtful

    lay_out({"out/lost.docx": made.memo("Found")})
    import_files(path, [work / "sheet.csv"])
    assert held()["t1", "gamma"] == ("", ["lost.docx"])


@pytest.mark.parametrize("given", ["", "data/train.jsonl"])
def test_gdpval_brings_its_reference_files(path, made, lay_out, held, given):
    task = {
        "task_id": "t1",
        "sector": "Retail",
        "occupation": "Buyers",
        "prompt": "Plan it.",
        "reference_files": ["reference_files/ab12/sales.csv", "reference_files/cd34/lost.pdf"],
    }
    work = lay_out({"data/train.jsonl": json.dumps(task), "reference_files/ab12/sales.csv": "id,units\n1,2\n"})
    result = import_files(path, [work / given])
    assert held() == {"t1": ["lost.pdf", "sales.csv"]}
    assert any("(1): reference_files/cd34/lost.pdf" in warning for warning in result.warnings)


def test_in_a_column_of_paths_whatever_names_no_file_is_missing(path, made, lay_out, held, project):
    rows = [
        "task,model,Deliverable,Input files",
        't1,a,"out/a.docx, out/b.docx",in/brief.pdf',
        "t1,b,out/folder,",
        "t1,c,Final Report.docx,",
    ]
    work = lay_out(
        {
            "sheet.csv": "\n".join(rows),
            "out/a.docx": made.memo("A"),
            "out/b.docx": made.memo("B"),
            "in/brief.pdf": b"Brief",
        }
    )
    result = import_files(path, [work / "sheet.csv"], ImportOptions(accept=True))
    assert held() == {
        ("t1", "a"): ("", ["a.docx", "b.docx"]),
        ("t1", "b"): (None, []),
        ("t1", "c"): (None, []),
        "t1": ["brief.pdf"],
    }
    assert any("(2): out/folder, Final Report.docx." in warning for warning in result.warnings)

    (work / "in/brief.pdf").unlink()
    import_files(path, [work / "sheet.csv"], ImportOptions(accept=True))
    assert project().db.value("SELECT data FROM attachment WHERE task_id") == b"Brief"
