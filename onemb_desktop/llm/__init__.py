"""Calling models: prompts, providers, reading replies, and the runner.

What onemb does when a call goes wrong:

- **A limit per minute, however it is worded, or an overload (429, 502, 503, 529).** Halves the calls in flight,
  and waits up to three minutes for each, honouring Retry-After up to a minute. It stops the run only if no call
  got through meanwhile.
- **Another 5xx, a stall, a dropped connection, or a page that is no reply.** Retries with jitter, four times by
  default.
- **The reply is cut off, unreadable, off the scale, conflicting or lacks an id.** Asks at most twice more, then
  leaves it unscored.
- **A refusal, a moderated input, a verdict copied from the response, a prompt too long, or a response with
  nothing to read.** Leaves it unscored.
- **The server lacks structured output, or gives empty content under it.** Asks without it, and checks the reply
  against the schema all the same.
- **A Qwen model thinks only when streaming.** Turns its thinking off. A model that can only stream stops the run.
- **A bad key, an unknown model, no credit, no connection, or 25 failures in a row.** Stops the run.

Unscored is never a no, and running again takes it up. A reply with LaTeX, single quotes, a trailing comma or no
quote is read. A verdict in the model's thinking, one that it brings in as an example or a draft, and one that the
prose around it contradicts are not.

onemb never cuts a response's text, and says where it cuts its files. Some servers do so silently, Ollama among
them. Set **Context size** to the server's, and a prompt is sent only if its estimated size leaves room for the
longest reply, or a quarter of the context. A reply is also unscored if the server reports fewer tokens than the
prompt has words, counting 2.5 Chinese characters as one. From Ollama, so is a count under the estimate that is
exactly a power of two from 2,048, or two more, since that is what it cuts to; now and then an uncut prompt has
that length.
"""
