import re
from concurrent.futures import ThreadPoolExecutor
from html import unescape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from onemb_desktop.text.formulas import Typesetter, deep_stack
from onemb_desktop.text.markdown import render
from onemb_desktop.text.maths import PLACEHOLDER


def shown(markdown):
    drawn = render(markdown)
    text = unescape(re.sub("<[^>]+>", "", drawn.html))
    return PLACEHOLDER.sub(lambda found: f"«{drawn.formulas[int(found[1])].tex}»", text)


@pytest.mark.parametrize(
    "text",
    [
        "from $3m to $8m", "$20–$40 a head", "A$7 or NZ$9", "租金$900，押金$300", "sales ($) less costs ($)",
        "12$ and 15$", "$/kg or $/t", "echo $PATH:$PWD", "rated $$ or $$$ by diners", "3*4*5 and 2**3**2",
        "Vec<u8> <b>x</b> <!-- hint -->", "[2]: Jones",
    ],
)  # fmt: skip
def test_money_and_markup_stay_as_written(text):
    assert shown(text) == text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("owe $9 if $n<3$", "owe $9 if «n<3»"),
        ("若$y$为正", "若«y»为正"),
        (r"\(b_2\) and \[c^2\]", "«b_2» and «c^2»"),
        ("> $$\n> p\n> = q\n> $$", "«p\n= q»"),
        ("`$a$` $b*c*d$", "$a$ «b*c*d»"),
        ("```\n$a$\n```\n$b$", "$a$«b»"),
        ("|h|i|\n|-|-|\n|$|v|$|end|more|", "hi«|v|»end | more"),
        ("![plot](/etc/x.png)", "[Image, not loaded: plot /etc/x.png]"),
        ("claim[^a]\n\n[^a]: the source", "claim[a][a] the source"),
    ],
)
def test_formulas_are_found_and_nothing_is_dropped(text, expected):
    assert shown(text) == expected


def test_chinese_bold_breaks_in_cells_and_list_numbers():
    assert "<b>结论：</b>有效" in render("**结论：**有效").html
    assert "a<br>b" in render("|h|\n|-|\n|a<br>b|").html
    assert re.findall(r'start="(\d)"', render("3. a\n5. b\n6. c").html) == ["3", "5"]


@given(
    st.lists(
        st.sampled_from([*"$$**`|\n\n>[]()_#-<\\ ", "word", "\\(", "\\)", "```", "1. ", "<img src=x>", "![", "|-|"])
    ).map("".join)
)
def test_any_text_draws_with_no_picture_and_no_word_lost(text):
    html = render(text).html
    assert "<img" not in html
    formulas = "".join(formula.source for formula in render(text).formulas)
    assert (html + formulas).count("word") >= text.count("word")


@pytest.fixture(scope="module")
def draw():
    typesetter = Typesetter()
    with ThreadPoolExecutor(1) as thread:
        with deep_stack():
            thread.submit(lambda: None)
        yield lambda *arguments: thread.submit(typesetter.draw, *arguments).result()


@pytest.mark.parametrize(
    "tex",
    [
        r"\frac{€5}{2}",
        r"\text{利润}=\sum_i x_i",
        r"\ce{CO2 + H2O}",
        r"y=1 \tag{4}",
        r"\text{P&L} = $5",
        r"\boxed{\frac{\sqrt{x^{2}}}{\left(1+\frac{r}{n}\right)^{nt}}}",
    ],
)
def test_formulas_draw(draw, tex):
    assert draw(tex, True, "#000", 16).png.startswith(b"\x89PNG")


@pytest.mark.parametrize(
    "tex",
    [
        r"\sqrt{",
        r"\nosuchthing",
        r"\def\z{\z\z}\z",
        r"\rule{900em}{1em}",
        r"\href{file:///x}{a}",
        r"\require{html}",
        pytest.param(r"\sqrt{" * 1100 + "}" * 1100, id="deep"),
    ],
)
def test_broken_and_unbounded_formulas_do_not(draw, tex):
    assert draw(tex, True, "#000", 16) is None


def test_a_percent_sign_hides_nothing_and_definitions_do_not_leak(draw):
    assert draw("5% + rest", False, "#000", 16).width > 2 * draw("5%", False, "#000", 16).width
    assert draw(r"\def\mine{1}\mine", False, "#000", 16)
    assert draw(r"\mine", False, "#000", 16) is None
