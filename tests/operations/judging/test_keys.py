"""Keys reach only their own address, and what is sent elsewhere is disclosed."""

import json

import pytest

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.judging.servers import Endpoint, Provider
from onemb_desktop.operations.judging import keys
from onemb_desktop.operations.judging.judge_run import JudgeRun

PRICES = ("--input-price", "2", "--cached-price", "1", "--output-price", "10")
KEY = "sk-test-0123456789"
both_protocols = pytest.mark.parametrize("provider", ["openai", "anthropic"])


@both_protocols
@pytest.mark.parametrize(
    ("refusal", "words"),
    [
        ((401, json.dumps({"error": {"message": f"Bad key {KEY}"}})), "refuses the key"),
        ((404, '{"error": {"message": "no such model"}}'), "has no model"),
        ((429, '{"error": {"code": "insufficient_quota"}}'), "no credit"),
        ((307, "", {"Location": "/elsewhere"}), "redirects"),
    ],
)
def test_what_cannot_clear_stops_the_run_at_once(add, run, server, monkeypatch, tmp_path, provider, refusal, words):
    monkeypatch.setenv("MINE", KEY)
    server.answer = lambda _: refusal
    add("--key-env", "MINE", provider=provider)
    assert words in run("--concurrency", 1, status=1)["stopped"]
    assert [request.headers["authorization"] for request in server.requests] == [f"Bearer {KEY}"]
    assert not [file for file in tmp_path.rglob("*") if file.is_file() and KEY.encode() in file.read_bytes()]


@both_protocols
def test_nothing_from_the_environment_reaches_another_address(add, run, server, monkeypatch, tmp_path, provider):
    for name in ("API_KEY", "AUTH_TOKEN", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"{provider.upper()}_{name}", KEY)
    monkeypatch.setenv(f"{provider.upper()}_CUSTOM_HEADERS", f"X-Secret: {KEY}")
    monkeypatch.setenv(f"{provider.upper()}_BASE_URL", server.address + "/wrong")
    add("--key-env", f"{provider.upper()}_API_KEY", provider=provider)
    monkeypatch.setenv("ONEMB_HOME", str(tmp_path / "somebody else"))
    run()
    assert KEY not in str([request.headers for request in server.requests])
    assert keys.find_key(Endpoint.at(Provider(provider))) == KEY


def test_a_real_keyring_ties_a_key_to_one_address(add, server, with_keyring):
    add()
    add(name="Other", provider="anthropic")
    runs = " && ".join(f"onemb judge run audit.onemb {name} --trial" for name in ("J", "Other"))
    with_keyring(f"echo {KEY} | onemb key set --provider openai --base-url {server.address} && {runs}")
    assert [request.headers.get("authorization") for request in server.requests] == [f"Bearer {KEY}"] * 10 + [None] * 10


def test_a_remote_address_is_disclosed_and_can_be_forbidden(onemb, add, path, monkeypatch):
    monkeypatch.setattr(JudgeRun, "run", lambda *_: pytest.fail("no call may be made"))
    onemb("judge", "add", path, "Far", "--provider", "openai", "--model", "m", "--base-url", "https://judge.invalid/v1")
    refusal = onemb("judge", "run", path, "Far", status=2).err
    assert (
        "sends the tasks' prompts, the responses with their files, the criteria to https://judge.invalid/v1" in refusal
    )
    onemb("set", path, "local_only", "yes")
    assert "only servers on this computer" in onemb("judge", "run", path, "Far", "--yes", status=2).err
    for address in ("https://me:pw@judge.invalid", "https://judge.invalid?key=1", "judge.invalid"):
        with pytest.raises(InputError):
            Endpoint.at(Provider.OPENAI, address)


def test_slips_in_prices_and_keys_are_caught(add, onemb, server, path):
    add(*PRICES)
    other = ("judge", "add", path, "K", "--provider", "openai", "--model", "small", "--base-url", server.address)
    assert "not the key itself" in onemb(*other, "--key-env", "gsk_Abc123def456", status=2).err
    assert "could be 1250" in onemb(*other, "--input-price", "1,250", "--output-price", 1, status=2).err
    assert "also apply to: J" in onemb(*other, "--input-price", 9, "--output-price", 9).err
