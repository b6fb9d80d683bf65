"""Judging in bulk: through a provider's batches, or through files.

A batch has at most 50,000 requests and 190 MB for OpenAI, or 100,000 and 50 MB for Anthropic. One live call goes
first, to find what the server takes. A gateway at another address is assumed to charge half too.

- **There is a budget.** Sends only as many requests as fit at their worst case, which is many times their likely
  cost. The forecast gives that of them all.
- The batch expires, or you stop it (`--cancel`): Collects what was finished. The rest stays unjudged.
- **A task, response or criterion changes meanwhile.** Refuses those replies, records their cost, and keeps the
  batch open. Undo the change and collect again to keep them, or drop them (`--drop-outdated`). The editor and an
  import warn of such a change.
- **Fewer results come down than the provider has finished.** Stores those, and keeps the batch open.
- **A crash or a dropped line while sending.** The batch was recorded first, and collecting looks for it.
  Anthropic keeps no label, so a batch of the same size is checked by its results once it ends. One that is not
  listed after five minutes never arrived.
- **A crash while collecting.** Goes on the next time, and stores each reply once.
- **The provider no longer knows the batch.** Keeps it, since the key may be the wrong one. **More › Batches…**
  (`--give-up`) ends the wait, and counts its requests as of unknown cost.

With files in place of a batch, lines are in the layout of the judge's protocol, and the file is not split. Until
a request has a reply, even a failed one, or a verdict from elsewhere, a forecast that covers its response warns of
paying twice. Replies may come in any order and in several files, and reading them again changes nothing.
Each `custom_id` names the judge, the run, the response and the criterion,
with a hash of the question. A reply whose question has since changed is refused, and is taken if the change is
undone. A workbook that LibreOffice calculates anew to other values, as with `TODAY()`, counts as changed. Replies
that name another model are stored, with a warning. Costs are at the judge's prices, halved if its address is
OpenAI's or Anthropic's own.
"""
