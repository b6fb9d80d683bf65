import pytest

from onemb_desktop.api import open_project
from onemb_desktop.formats.containers import file_encoding
from onemb_desktop.summaries.importing.encodings import encoding_title
from onemb_desktop.text.encoding import as_text


@pytest.fixture
def prompts(project):
    def prompts():
        return [prompt for (prompt,) in project().db.run("SELECT prompt FROM task_text ORDER BY task_id")]

    return prompts


def sheet(prompt):
    return f"task,prompt\na,{prompt}\n"


@pytest.mark.parametrize(
    ("prompt", "encoding"),
    [
        ("是", "gb18030"),
        ("指出合同无效——见第3·2条", "gb18030"),
        ("臺灣法院認為契約無效", "gb18030"),
        ("Müller’s", "cp1252"),
        ("Die Größe der Fläche ist für die Prüfung maßgeblich.", "cp1252"),
        ("Суд признал договор недействительным и взыскал убытки.", "cp1251"),
        ("合同无效", "utf-16"),
    ],
)
def test_an_encoding_that_is_not_utf_8_is_found_and_named(onemb, write, path, prompts, prompt, encoding):
    result = onemb("import", path, write("t.csv", sheet(prompt), encoding), "--json")
    assert prompts() == [prompt]
    assert (
        f"t.csv was read as {encoding_title(result.data['encodings']['t.csv'])}. Line 2 reads “a,{prompt}”"
        in result.err
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_nothing_is_said_of_utf_8(onemb, write, path, prompts, encoding):
    assert onemb("import", path, write("t.csv", sheet("Größe"), encoding)).err == ""
    assert prompts() == ["Größe"]


@pytest.mark.parametrize("word", ["Größe", "avaliação"])
def test_a_wrong_guess_is_shown_and_can_be_overruled(onemb, write, path, prompts, word):
    file = write("t.csv", sheet(word), "cp1252")
    guessed = onemb("import", path, file, "--dry-run")
    assert "t.csv was read as" in guessed.err
    assert "--encoding" in guessed.err
    onemb("import", path, file, "--encoding", "windows-1252")
    assert prompts() == [word]


def test_the_line_shown_is_one_that_windows_1252_would_read_otherwise(onemb, write, path):
    file = write("t.csv", "task,prompt\na,Is Peña liable?\nb,She owns ½ of the house", "cp1252")
    wrong = onemb("import", path, file, "--dry-run", "--encoding", "iso8859-15").err
    assert "read as ISO8859-15. Line 3 reads “b,She owns œ of the house”" in wrong
    right = onemb("import", path, file, "--dry-run", "--encoding", "cp1252").err
    assert "read as Western European (Windows-1252). Line 2 reads “a,Is Peña liable?”" in right


def test_a_long_line_is_shown_cut_around_what_tells(onemb, write, path):
    file = write("t.csv", sheet("x" * 100 + "£" + "y" * 100), "cp1252")
    assert f"“…{'x' * 40}£{'y' * 39}…”" in onemb("import", path, file, "--encoding", "cp1252").err


def test_each_file_may_have_its_own_encoding(onemb, write, path, prompts):
    german = write("de.csv", "task,prompt\na,Größe", "cp1252")
    chinese = write("zh.csv", "task,prompt\nb,是", "gb18030")
    onemb("import", path, german, chinese, "--encoding", "de.csv=cp1252")
    assert prompts() == ["Größe", "是"]


def test_the_python_api_takes_an_encoding(write, path, prompts):
    open_project(path, create=True).import_files(write("t.csv", sheet("Größe"), "cp1252"), encoding="cp1252")
    assert prompts() == ["Größe"]


@pytest.mark.parametrize(
    ("choice", "message"),
    [
        ("utf-8", "Line 3 has bytes that are not UTF-8"),
        ("klingon", "No encoding is called “klingon”"),
        ("idna", "No encoding is called “idna”"),
        ("base64", "No encoding is called “base64”"),
        ("other.csv=utf-8", "No text file is called “other.csv”"),
    ],
)
def test_a_choice_that_does_not_fit_imports_nothing(onemb, write, path, choice, message):
    file = write("t.csv", sheet("合同无效").encode() + b"b,\xff")
    assert message in onemb("import", path, file, "--encoding", choice, status=2).err
    assert not path.exists()


@pytest.mark.parametrize("encoding", ["utf-8", "gb18030", "utf-16"])
@pytest.mark.parametrize("sample_bytes", range(200, 206))
def test_a_large_file_is_sampled_without_splitting_a_character(
    onemb, write, path, prompts, monkeypatch, encoding, sample_bytes
):
    monkeypatch.setattr(file_encoding, "_SAMPLE_BYTES", sample_bytes)
    rows = "".join(f"t{number},合同无效且不可撤销\n" for number in range(30))
    onemb("import", path, write("t.csv", "task,prompt\n" + rows, encoding))
    assert prompts() == ["合同无效且不可撤销"] * 30


def test_bytes_past_the_sample_that_do_not_fit_are_named(onemb, write, path, monkeypatch):
    monkeypatch.setattr(file_encoding, "_SAMPLE_BYTES", 20)
    file = write("t.csv", "task,prompt\na,plain\nb,plain\nc,Größe", "cp1252")
    assert "Line 4 has bytes that are not UTF-8" in onemb("import", path, file, status=2).err


def test_an_attachment_is_text_or_not():
    assert as_text("是\r\n否".encode("gb18030")) == "是\n否"
    assert as_text("Größe".encode("utf-8-sig")) == "Größe"
    assert as_text(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\1\2" * 9) is None
    assert as_text(b"%PDF-1.7\n1 0 obj") is None
