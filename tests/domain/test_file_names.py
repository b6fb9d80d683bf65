import pytest

from onemb_desktop.domain.file_names import safe_stem


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("llama3:8b", "llama3_8b"),
        ("Why? A/B <x>", "Why_ A_B _x_"),
        ("Aux", "_Aux"),
        ("con.v2", "_con.v2"),
        ("COM¹", "_COM¹"),
        ("Connie", "Connie"),
        ("Li Jr. ", "Li Jr"),
        ("a" * 59 + ". b", "a" * 59),
        ("张" * 200, "张" * 60),
        ("..", "onemb"),
    ],
)
def test_any_name_becomes_one_that_every_system_allows(name, stem, tmp_path):
    assert safe_stem(name) == stem
    (tmp_path / f"{stem}.onemb-return").write_bytes(b"x")
    assert [file.stem for file in tmp_path.glob("*.onemb-return")] == [stem]
