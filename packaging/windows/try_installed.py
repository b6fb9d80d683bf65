"""Installs onemb under Wine, does an audit with it as its users would, and removes it. check.sh runs this."""

import json
import os
import re
import runpy
import shutil
import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path

from onemb_desktop import __version__

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
DRIVE = ROOT / "build" / "wine" / "prefix" / "drive_c"
USER = DRIVE / "users" / "张 伟"
APP = USER / "AppData" / "Local" / "Programs" / "onemb"
OWN_FOLDER = USER / "AppData" / "Local" / "onemb"
WORK = USER / "Documents" / "审计 2027"
INSTALLER = ROOT / "dist" / f"onemb-{__version__}-windows-amd64-setup.exe"
IN_APP_LIST = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\onemb"
EXPERT = "李 律师"
SENTENCES = {
    "advice.pdf": "We deduct the pension deficit.",
    "memo.docx": "The indemnity survives completion.",
    "deck.pptx": "Customer concentration is high.",
    "model.xlsx": "Terminal growth assumption",
    "figures.csv": "Quarterly dividend forecast",
}
"""What each file of the response says. The rubric has a criterion for each."""


def on_windows(path):
    return "C:\\" + "\\".join(path.relative_to(DRIVE).parts)


def wine(*command, status=0):
    done = subprocess.run([HERE / "wine.sh", *command], cwd=WORK, capture_output=True, encoding="utf-8", timeout=600)
    assert done.returncode == status, f"{command} gave {done.returncode}:\n{done.stdout}"
    return done.stdout


def onemb(*arguments):
    """Run a command, and return the JSON that it prints after any warnings."""
    printed = wine(APP / "onemb.exe", *arguments, "--json")
    return json.JSONDecoder().raw_decode(printed, printed.index("{"))[0]


def registry_value(key, name=None):
    """Read it through a file, since reg.exe prints in a code page that lacks Chinese."""
    wine("reg", "export", key, "key.reg", "/y")
    exported = (WORK / "key.reg").read_text(encoding="utf-16")
    label = f'"{name}"' if name else "@"
    return json.loads(re.search(f"^{label}=(.*)$", exported, re.MULTILINE)[1])


def wait_until(is_so, what):
    deadline = time.monotonic() + 120
    while not is_so():
        assert time.monotonic() < deadline, f"Waited two minutes for {what}."
        time.sleep(0.5)


def active_title():
    return subprocess.run(["xdotool", "getactivewindow", "getwindowname"], capture_output=True, encoding="utf-8").stdout


def wait_for_window(title):
    wait_until(lambda: title in active_title(), f"the window “{title}”")
    time.sleep(2)


def press(*keys):
    for key in keys:
        subprocess.run(["xdotool", "key", key], check=True)
        time.sleep(1.5)


def double_click(file):
    """Run the command that is registered for the file's ending. Wine's own shell ignores one user's file types."""
    file_type = registry_value(rf"HKCU\Software\Classes\{file.suffix}")
    command = registry_value(rf"HKCU\Software\Classes\{file_type}\shell\open\command")
    words = re.findall('"(.*?)"', command.replace("%1", on_windows(file)))
    return subprocess.Popen([HERE / "wine.sh", *words], cwd=DRIVE)


def install_an_older_version():
    """Install a stand-in by the same recipe, and add what the installer of 0.1.0 left."""
    frozen = DRIVE / "older"
    (frozen / "onemb" / "_internal").mkdir(parents=True, exist_ok=True)
    (frozen / "onemb" / "_internal" / "older.dll").write_bytes(b"older")
    shutil.copy(ROOT / "build" / "bundle" / "win32" / "frozen" / "onemb.ico", frozen)
    subprocess.run([HERE / "make-installer.sh", frozen, "0.0.1", frozen / "older.exe"], check=True, capture_output=True)
    wine(frozen / "older.exe", "/S")
    assert (APP / "_internal" / "older.dll").exists()
    (APP / "unins000.exe").write_bytes(b"older")
    wine("reg", "add", f"{IN_APP_LIST}_is1", "/f")


def upgrade():
    (APP / "kept here.onemb").write_bytes(b"a user's own")
    wine(INSTALLER, "/S")
    assert not (APP / "_internal" / "older.dll").exists()
    assert not (APP / "unins000.exe").exists()
    wine("reg", "query", f"{IN_APP_LIST}_is1", status=1)
    assert registry_value(IN_APP_LIST, "DisplayVersion") == __version__
    assert list(USER.rglob("onemb.lnk"))


def run_the_commands():
    (program := DRIVE / "onemb.sh").write_text(f'#!/bin/sh\nexec "{HERE}/wine.sh" "{APP}/onemb.exe" "$@"\n', "utf-8")
    program.chmod(0o755)
    subprocess.run(["sh", ROOT / "packaging" / "check-installed.sh", program], check=True)


def send_a_packet():
    made = runpy.run_path(str(ROOT / "tests" / "made_files.py"))
    files = {
        "advice.pdf": made["pdf"]("A cover", SENTENCES["advice.pdf"]),
        "memo.docx": made["memo"](SENTENCES["memo.docx"]),
        "deck.pptx": made["deck"]({"shapes": made["shape"](SENTENCES["deck.pptx"])}),
        "model.xlsx": made["unsaved_workbook"](Model=[[SENTENCES["model.xlsx"], 0.02]]),
        "figures.csv": f"Item,Amount\n{SENTENCES['figures.csv']},4\n".encode(),
        "chart.png": made["picture"](),
    }
    (folder := WORK / "回答" / "bid" / "model").mkdir(parents=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)
    rows = [f"bid,Value the target.,{name},{sentence}" for name, sentence in SENTENCES.items()]
    (WORK / "rubric.csv").write_text("\n".join(["task,prompt,criterion,criterion_text", *rows]), "utf-8")
    onemb("import", "审计.onemb", "rubric.csv", "回答")
    onemb("assign", "审计.onemb", "--to", EXPERT, "--out", "工作 包")


def mark_and_return():
    """In the window, quote each criterion's passage and answer yes. The installer must not run meanwhile."""
    window = double_click(WORK / "工作 包" / f"{EXPERT}.onemb")
    wait_for_window(EXPERT)
    wine(INSTALLER, "/S", status=1)
    time.sleep(20)  # until every file has been read
    for _ in SENTENCES:
        press("j", "e", "y")
    press("ctrl+s")
    wait_for_window("Save return file")
    press("Return")
    time.sleep(3)
    press("Return")
    wait_for_window("The return file is saved")
    press("Return", "ctrl+q")
    assert window.wait(60) == 0


def merge_the_return():
    (returned,) = (USER / "Documents").glob(f"{EXPERT}*.onemb-return")
    assert onemb("merge", "审计.onemb", on_windows(returned))["files"][0]["marks"] == len(SENTENCES)
    with closing(sqlite3.connect(WORK / "审计.onemb")) as project:
        quotes = project.execute("SELECT quote FROM entry JOIN current ON entry.id = entry_id").fetchall()
    quoted = {json.loads(quote)["file"]: quote for (quote,) in quotes}
    for name, sentence in SENTENCES.items():
        assert sentence in quoted[name], quoted


def show_a_judge_the_picture():
    onemb("judge", "add", "审计.onemb", "judge", "--preset", "vllm", "--model", "llava:7b", "--sees-pictures")
    onemb("judge", "requests", "审计.onemb", "judge", "requests.jsonl")
    assert "data:image/" in (WORK / "requests.jsonl").read_text("utf-8")


def sign_and_verify():
    """The key goes to the credential store."""
    onemb("identity", "create", "张伟")
    assert json.loads((OWN_FOLDER / "identity.json").read_bytes())["sealed_key"] is None
    onemb("report", "审计.onemb", "审计 报告.pdf")
    assert onemb("verify", "审计 报告.pdf", "--project", "审计.onemb")["valid"]
    assert not (OWN_FOLDER / "errors.log").exists()


def sign_with_a_firms_rsa_key():
    """It is too long for the credential store, so it is wrapped."""
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=Firm -keyout firm.key -out firm.pem"
    for command in (request, "pkcs12 -export -inkey firm.key -in firm.pem -out firm.p12 -passout pass:for-the-check"):
        subprocess.run(["openssl", *command.split()], cwd=WORK, check=True, capture_output=True)
    os.environ["ONEMB_FILE_PASSPHRASE"] = "for-the-check"
    onemb("identity", "import", "firm.p12", "--replace")
    assert list((OWN_FOLDER / "wrapped").iterdir())
    onemb("report", "审计.onemb", "firm.pdf")
    assert onemb("verify", "firm.pdf")["valid"]


def uninstall():
    users_files = [file for folder in (WORK, OWN_FOLDER) for file in folder.rglob("*")]
    wine(APP / "uninstall.exe", "/S")
    wait_until(lambda: [file.name for file in APP.iterdir()] == ["kept here.onemb"], "the app's files to go")
    wait_until(lambda: not list(USER.rglob("onemb.lnk")), "the shortcut to go")
    time.sleep(2)
    for key in (IN_APP_LIST, r"HKCU\Software\Classes\.onemb", r"HKCU\Software\Classes\.onemb-return"):
        wine("reg", "query", key, status=1)
    assert all(file.exists() for file in users_files)


def main():
    for folder in (USER / "Documents", OWN_FOLDER, APP):
        shutil.rmtree(folder, ignore_errors=True)
    WORK.mkdir(parents=True)
    steps = (
        install_an_older_version,
        upgrade,
        run_the_commands,
        send_a_packet,
        mark_and_return,
        merge_the_return,
        show_a_judge_the_picture,
        sign_and_verify,
        sign_with_a_firms_rsa_key,
        uninstall,
    )
    with subprocess.Popen(["openbox"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as window_manager:
        try:
            for step in steps:
                step()
                print("ok", step.__name__.replace("_", " "), flush=True)
        finally:
            window_manager.terminate()


if __name__ == "__main__":
    main()
