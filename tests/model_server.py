"""A loopback server that speaks OpenAI's and Anthropic's protocols, for single calls and for batches."""

import json
import time
from datetime import UTC, datetime
from email import message_from_bytes
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from types import SimpleNamespace
from urllib.parse import urlsplit


class ModelServer(ThreadingHTTPServer):
    """`answer` is given each request and returns what the model says. A batch runs when `finish` is called."""

    daemon_threads, request_queue_size = True, 64

    def __init__(self, port=0):
        super().__init__(("127.0.0.1", port), _Handler)
        self.requests = []
        """The single calls."""
        self.version = "small-2026"
        self.answer = lambda request: self.verdict("no" if "Fault:" in request.text else "yes")
        self.address = f"http://127.0.0.1:{self.server_port}/v1"
        self.ollama_models = None
        self.batches = {}
        self.files = {}
        self.before = self.after = lambda step: None
        """Given each step of a batch. Either may return a reply to send instead, or False to hang up."""
        self._numbers = count(1)

    @staticmethod
    def verdict(answer, quote="", **more):
        return json.dumps({"reason": "It is so.", "quote": quote, "answer": answer, **more})

    def handle_error(self, *_):
        """A client that gave up has closed the line."""

    def reply_to(self, request, *, anthropic):
        """An answer is text, or a dict of text, ending and tokens; or (status, body, headers); or None to hang up."""
        said = self.answer(request)
        if said is None or isinstance(said, tuple):
            return said
        said = {"text": said} if isinstance(said, str) else said
        tokens, ending = said.get("tokens", 1000), said.get("ending")
        if anthropic:
            body = {"content": [{"type": "thinking", "thinking": "Hm."}, {"type": "text", "text": said["text"]}]}
            body["stop_reason"] = {"length": "max_tokens", "content_filter": "refusal", None: "end_turn"}[ending]
            body["usage"] = {"input_tokens": tokens - 200, "cache_read_input_tokens": 200, "output_tokens": 50}
        else:
            message = {"content": said["text"], **said.get("message", {})}
            body = {"choices": [{"message": message, "finish_reason": ending or "stop"}]}
            body["usage"] = {
                "prompt_tokens": tokens,
                "prompt_tokens_details": {"cached_tokens": 200},
                "completion_tokens": 50,
            }
        body["usage"] |= said.get("usage", {})
        return 200, json.dumps(body | {"model": self.version} | said.get("more", {}))

    def result_of(self, line):
        """Run one line of a batch, in either layout."""
        anthropic = "params" in line
        body = line["params" if anthropic else "body"]
        status, text, *_ = self.reply_to(SimpleNamespace(body=body, text=json.dumps(body)), anthropic=anthropic)
        if not anthropic:
            response = {"status_code": status, "body": json.loads(text)}
            return {"custom_id": line["custom_id"], "response": response, "error": None}
        result = {"type": "succeeded", "message": json.loads(text)}
        if status != 200:
            result = {"type": "errored", "error": json.loads(text)}
        return {"custom_id": line["custom_id"], "result": result}

    def add_batch(self, lines, file_id=None):
        batch = SimpleNamespace(
            id=self.new_id("batch"), lines=lines, file_id=file_id, created=int(time.time()), state="running"
        )
        batch.results, batch.output, batch.errors = [], None, None
        self.batches[batch.id] = batch
        return batch

    def new_id(self, kind):
        return f"{kind}_{next(self._numbers)}"

    def finish(self, first=None):
        """End every batch, with its results in reverse. With `first`, only so many requests of each were run."""
        for batch in self.batches.values():
            if batch.state not in ("running", "cancelling"):
                continue
            ran = batch.lines[:first]
            batch.results = [self.result_of(line) for line in ran][::-1]
            left = batch.lines[len(ran) :]
            batch.state = "cancelled" if batch.state == "cancelling" else "expired" if left else "completed"
            if batch.file_id is None:
                batch.results += [{"custom_id": line["custom_id"], "result": {"type": "expired"}} for line in left]
                continue
            good = [line for line in batch.results if line["response"]["status_code"] == 200]
            bad = [line for line in batch.results if line not in good]
            error = {"code": f"batch_{batch.state}", "message": "It was not run."}
            bad += [{"custom_id": line["custom_id"], "response": None, "error": error} for line in left]
            batch.output, batch.errors = self.add_file(good), self.add_file(bad)

    def add_file(self, lines):
        if not lines:
            return None
        file_id = self.new_id("file")
        self.files[file_id] = lines
        return file_id


def _as_openai(batch):
    return {
        "id": batch.id,
        "status": "in_progress" if batch.state == "running" else batch.state,
        "created_at": batch.created,
        "input_file_id": batch.file_id,
        "output_file_id": batch.output,
        "error_file_id": batch.errors,
        "request_counts": {"total": len(batch.lines), "completed": len(batch.results), "failed": 0},
        "errors": {"data": [{"message": "Enqueued token limit reached."}]} if batch.state == "failed" else None,
    }


def _as_anthropic(batch):
    counts = dict.fromkeys(["processing", "succeeded", "errored", "canceled", "expired"], 0)
    counts["succeeded" if batch.results else "processing"] = len(batch.lines)
    return {
        "id": batch.id,
        "processing_status": {"running": "in_progress", "cancelling": "canceling"}.get(batch.state, "ended"),
        "created_at": datetime.fromtimestamp(batch.created, UTC).isoformat(),
        "request_counts": counts,
        "results_url": "not-this-servers:results",
    }


def _json_lines(lines):
    return 200, "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines)


class _Handler(BaseHTTPRequestHandler):
    def _serve(self):
        server = self.server
        raw = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        path = urlsplit(self.path).path
        if path.endswith(("/messages", "/chat/completions")):
            headers = {name.lower(): value for name, value in self.headers.items()}
            request = SimpleNamespace(body=json.loads(raw), text=raw.decode(), headers=headers, path=self.path)
            server.requests.append(request)
            reply = server.reply_to(request, anthropic=path.endswith("/messages"))
        elif path == "/api/tags":
            reply = (200, json.dumps({"models": server.ollama_models})) if server.ollama_models else (404, "{}")
        elif path.endswith("/models"):
            reply = 200, json.dumps({"data": [{"id": "small"}, {"id": "large"}]})
        else:
            reply = self._batch_step(path, raw)
        if reply:
            self._send(*reply)

    do_GET = do_POST = do_DELETE = _serve  # noqa: N815

    def _batch_step(self, path, raw):
        kind, *rest = path.removeprefix("/v1/").removeprefix("messages/").split("/")
        if self.command == "DELETE":
            step = "delete"
        elif len(rest) == 2:
            step = "cancel" if rest[1] == "cancel" else "results"
        elif self.command == "POST":
            step = "upload" if kind == "files" else "create"
        else:
            step = "look" if rest else "list"
        if (instead := self.server.before(step)) is not None:
            return instead
        known = self.server.files if kind == "files" else self.server.batches
        if rest and rest[0] not in known:
            return 404, json.dumps({"error": {"message": "No such thing."}})
        describe = _as_anthropic if "/messages/" in path else _as_openai
        reply = self._do(step, known, rest[0] if rest else None, raw, describe)
        instead = self.server.after(step)
        if instead is not None:
            return instead
        return reply if isinstance(reply, tuple) else (200, json.dumps(reply))

    def _do(self, step, known, id_, raw, describe):
        server = self.server
        if step == "upload":
            form = message_from_bytes(f"Content-Type: {self.headers['Content-Type']}\n\n".encode() + raw)
            [file] = [part for part in form.get_payload() if part.get_filename()]
            return {"id": server.add_file(list(map(json.loads, file.get_payload(decode=True).splitlines())))}
        if step == "create":
            body = json.loads(raw)
            file_id = body.get("input_file_id")
            return describe(server.add_batch(server.files[file_id] if file_id else body["requests"], file_id))
        if step == "list":
            return {"data": [describe(batch) for batch in reversed(known.values())], "has_more": False}
        if step == "results":
            return _json_lines(known[id_] if known is server.files else known[id_].results)
        if step == "delete":
            del known[id_]
            return {"id": id_}
        if step == "cancel":
            known[id_].state = "cancelling"
        return describe(known[id_])

    def _send(self, status, text, headers=()):
        self.send_response(status)
        for name, value in {
            "Content-Type": "application/json",
            "Content-Length": len(text.encode()),
            **dict(headers),
        }.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass
