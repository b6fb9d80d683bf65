import json

from onemb_desktop.text.conversation import as_json, as_transcript, editable_turns

LOGGED = json.dumps(
    [
        {"role": "user", "content": "What is the notice period?"},
        {"role": "assistant", "content": "Six months.", "model": "gpt-5", "tool_calls": [{"name": "search"}]},
    ]
)


def test_a_turn_shows_its_tool_calls_but_not_the_model_that_wrote_it():
    transcript = as_transcript(LOGGED)
    assert ("Six months." in transcript, "search" in transcript, "gpt-5" in transcript) == (True, True, False)


def test_editing_keeps_what_is_not_shown():
    assert as_json(editable_turns(LOGGED)) == LOGGED
