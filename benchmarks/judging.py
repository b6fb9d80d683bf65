"""Judging, with a loopback server that takes 200 ms a call: python benchmarks/judging.py DIR speed|memory|faults|files"""

import asyncio
import json
import multiprocessing
import random
import re
import shutil
import socket
import sqlite3
import subprocess
import sys
import time
import zlib
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path

from material import build

DELAY = 0.2
FAULTS = ("429", "500", "drop", "stall", "html", "cut-off")


def right_answer(criterion):
    return zlib.crc32(criterion.encode()) % 2


def reply(anthropic, text, cut_off):
    if anthropic:
        body = {"content": [{"type": "text", "text": text}], "stop_reason": "max_tokens" if cut_off else "end_turn"}
        return body | {"usage": {"input_tokens": 2500, "output_tokens": 40}}
    choice = {"message": {"content": text}, "finish_reason": "length" if cut_off else "stop"}
    return {"choices": [choice], "usage": {"prompt_tokens": 2500, "completion_tokens": 40}}


def serve(listener, failing, answered):
    random_ = random.Random(3)

    async def handle(reader, writer):
        with suppress(asyncio.IncompleteReadError, ConnectionError), closing(writer):
            while True:
                head = (await reader.readuntil(b"\r\n\r\n")).decode()
                if head.startswith("GET"):
                    return
                request = (await reader.readexactly(int(re.search(r"(?i)content-length: (\d+)", head)[1]))).decode()
                fault = random_.choice(FAULTS) if random_.random() < failing else None
                await asyncio.sleep(5 if fault == "stall" else DELAY)
                if fault in ("drop", "stall"):
                    return
                # A reply that is cut off carries the wrong answer, so that taking it would show.
                answer = right_answer(re.search(r"(?:Criterion|Fault): (.*?)\\n", request)[1]) ^ (fault == "cut-off")
                text = json.dumps({"reason": "So it is.", "quote": "the contract", "answer": ("no", "yes")[answer]})
                body = json.dumps(reply("/messages" in head, text, fault == "cut-off"))
                status, body = {"429": (429, "{}"), "500": (500, "{}"), "html": (200, "<html></html>")}.get(
                    fault, (200, body)
                )
                writer.write(
                    f"HTTP/1.1 {status} -\r\nContent-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
                )
                answered.value += fault is None

    async def main():
        await (await asyncio.start_server(handle, sock=listener)).serve_forever()

    asyncio.run(main())


class Bench:
    def __init__(self, folder, tasks, provider="openai", failing=0):
        folder.mkdir(parents=True, exist_ok=True)
        self.project = shutil.copy(build(folder, tasks), folder / f"run-{time.time_ns()}.onemb")
        self.answered, listener = multiprocessing.RawValue("l"), socket.create_server(("127.0.0.1", 0), backlog=512)
        multiprocessing.Process(target=serve, args=(listener, failing, self.answered), daemon=True).start()
        address = f"http://127.0.0.1:{listener.getsockname()[1]}/v1"
        prices = ("--input-price", "1", "--output-price", "5")  # so that each call is noted before it goes out
        self.judge("add", "--provider", provider, "--model", "m", "--base-url", address, *prices).wait()

    def judge(self, verb, *options):
        command = [sys.executable, "-m", "onemb_desktop", "judge", verb, self.project, "J", *options]
        return subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    def run(self, *options):
        return self.judge("run", "--yes", "--concurrency", "32", *options)

    def rows(self, sql):
        with closing(sqlite3.connect(self.project)) as db:
            return db.execute(sql).fetchall()


def speed(folder):
    for provider in ("openai", "anthropic"):
        bench, began = Bench(folder, 240, provider), time.time()
        assert bench.run().wait() == 0
        whole = time.time() - began
        calls, seconds = bench.rows("SELECT count(*), max(time) / 1e3 - min(time / 1e3 - seconds) FROM call")[0]
        ideal = calls * DELAY / 32
        print(
            f"{provider}: {calls} calls, {ideal / seconds:.1%} of ideal from first call to last, {ideal / whole:.1%} with start-up"
        )


def memory(folder):
    bench, sizes = Bench(folder, 5000), {}
    running = bench.run()
    while running.poll() is None:
        if found := re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{running.pid}/status").read_text()):
            sizes[bench.answered.value] = int(found[1]) / 1024
        time.sleep(1)
    marks = (5_000, 25_000, 50_000, 75_000, 99_000)
    print(
        f"{bench.rows('SELECT count(*) FROM entry')[0][0]} verdicts; memory",
        ", ".join(f"{sizes[min(n for n in sizes if n >= at)]:.0f} MB at {at}" for at in marks),
    )


def faults(folder):
    bench, options = Bench(folder, 100, failing=0.2), ("--timeout", "1", "--retries", "8")
    for kill_at in (300, 800, 1300):
        running = bench.run(*options)
        while bench.answered.value < kill_at:
            assert running.poll() is None
            time.sleep(0.01)
        running.kill()
        running.wait()
    status = bench.run(*options).wait()
    verdicts = bench.rows(
        "SELECT response_id, criterion_id, text, answer FROM entry JOIN criterion ON criterion.id = criterion_id WHERE answer <= 1"
    )
    wrong = sum(answer != right_answer(text) for *_, text, answer in verdicts)
    twice = sum(n > 1 for n in Counter(row[:2] for row in verdicts).values())
    failed = bench.rows("SELECT count(*) FROM call WHERE failure IS NOT NULL")[0][0]
    print(
        f"exit {status}: {len(verdicts)} of 2000 verdicts, {wrong} wrong, {twice} stored twice; {failed} failed calls; {bench.answered.value - len(verdicts)} paid for again"
    )


def timed(process):
    """Wait for a command, and return its seconds and its peak memory."""
    began = time.time()
    while process.poll() is None:
        if found := re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text()):
            peak = int(found[1]) / 1024
        time.sleep(0.1)
    assert process.returncode == 0
    return f"{time.time() - began:.1f} s, {peak:.0f} MB"


def files(folder):
    for tasks in (500, 5000):
        bench, requests, replies = Bench(folder, tasks), folder / "requests.jsonl", folder / "replies.jsonl"
        writing = timed(bench.judge("requests", requests))
        lines = []
        with requests.open() as asked:
            for line in asked:
                answer = right_answer(re.search(r"(?:Criterion|Fault): (.*?)\\n", line)[1])
                text = json.dumps({"reason": "So it is.", "quote": "the contract", "answer": ("no", "yes")[answer]})
                response = {"status_code": 200, "body": reply(False, text, cut_off=False)}
                lines.append(json.dumps({"custom_id": json.loads(line)["custom_id"], "response": response}) + "\n")
        random.Random(1).shuffle(lines)
        replies.write_text("".join(lines))
        reading = timed(bench.judge("replies", replies))
        verdicts = bench.rows(
            "SELECT text, answer, count(*) FROM entry JOIN criterion ON criterion.id = criterion_id GROUP BY 1, 2"
        )
        wrong = sum(n for text, answer, n in verdicts if answer != right_answer(text))
        print(
            f"{sum(n for *_, n in verdicts)} verdicts, {wrong} wrong; {requests.stat().st_size >> 20} MB of requests"
            f" written in {writing}; shuffled replies read in {reading}"
        )


if __name__ == "__main__":
    {"speed": speed, "memory": memory, "faults": faults, "files": files}[sys.argv[2]](Path(sys.argv[1]))
