"""A large project of generated text, built by the ordinary importer."""

import json
import random
from pathlib import Path

from onemb_desktop.operations.importing.import_files import import_files

WORDS = [
    "contract",
    "liability",
    "revenue",
    "margin",
    "covenant",
    "dosage",
    "patient",
    "statute",
    "discount",
    "forecast",
    "exposure",
    "supplier",
    "notice",
    "threshold",
    "interest",
    "capital",
    "tax",
    "risk",
    "evidence",
    "clause",
    "cost",
    "term",
    "value",
    "rate",
    "the",
    "of",
    "and",
    "to",
    "in",
    "is",
    "that",
    "for",
    "with",
    "on",
    "should",
    "because",
    "under",
    "against",
    "before",
    "increases",
    "reduces",
    "requires",
    "applies",
    "12.5%",
    "$4,200",
    "2024",
    "three",
]


def sentence(random_, words):
    return " ".join(random_.choices(WORDS, k=words)).capitalize() + "."


def response(random_, pool):
    """About 9 kB of headings, paragraphs, lists, two tables and two formulas."""
    parts = []
    for section in range(7):
        parts.append(f"## {sentence(random_, 4)}")
        parts += [f"**{sentence(random_, 3)}** " + " ".join(random_.choices(pool, k=4)) for _ in range(2)]
        parts.append("\n".join(f"- {line}" for line in random_.choices(pool, k=4)))
        if section in (0, 4):
            rows = [f"| {random_.choice(WORDS)} | {n} | ${random_.randrange(9999):,} | 5% |" for n in range(5)]
            parts.append("\n".join(["| Item | Year | Amount | Rate |", "|---|--:|--:|--:|", *rows]))
            parts.append(rf"$$V = \sum_t \frac{{{random_.randrange(9999)}}}{{(1+r)^t}}$$")
    return "\n\n".join(parts)


def build(folder: Path, tasks: int, responses: int = 1) -> Path:
    project, table = folder / f"{tasks}-tasks-{responses}.onemb", folder / "rows.jsonl"
    if project.exists():
        return project
    random_ = random.Random(1)
    pool = [sentence(random_, 14) for _ in range(5000)]
    with table.open("w", encoding="utf-8") as file:
        for n in range(tasks):
            task = f"task-{n}"
            rows = [
                {"task": task, "domain": WORDS[n % 5], "prompt": " ".join(random_.choices(pool, k=5))},
                *({"task": task, "model": f"model-{m}", "response": response(random_, pool)} for m in range(responses)),
            ]
            rows += [
                {"task": task, "criterion": k, "criterion_text": text, "weight": -4 if k % 5 == 4 else 5}
                for k, text in enumerate(random_.choices(pool, k=20))
            ]
            file.writelines(json.dumps(row) + "\n" for row in rows)
    import_files(project, [table])
    table.unlink()
    return project
