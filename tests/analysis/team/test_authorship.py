import pytest

from onemb_desktop.analysis.team.authorship import names_its_model


@pytest.mark.parametrize(
    ("text", "model", "named"),
    [
        ("As Claude, I would…", "anthropic/claude-opus-4-6", True),
        ("I am ChatGPT.", "gpt-5.2", True),
        ("我是通义千问", "qwen3-max", True),
        ("Written by Acme Large 2.", "acme-large-2", True),
        ("This model assumes growth.", "model-a", False),
        ("Claudette signed the lease.", "claude-opus", False),
        ("The m in the formula.", "m", False),
    ],
)
def test_a_response_that_names_its_model_is_noticed(text, model, named):
    assert names_its_model(text, model) is named
