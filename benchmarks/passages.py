"""How often a right passage comes first: python benchmarks/passages.py RUBRICS.csv RESPONSES.jsonl...

`passage_labels.jsonl` names the sentences that speak to each criterion, rightly or wrongly, by their places in the
response as it is shown. They are model-labelled, and the Chinese criteria were written by a model too.
"""

import csv
import json
import re
import sys
from collections import defaultdict
from pathlib import Path
from statistics import mean

from PySide6.QtWidgets import QApplication

from onemb_desktop.text.passages import Passages
from onemb_desktop.ui import theme
from onemb_desktop.ui.reading.content import TextSection
from onemb_desktop.ui.reading.document import Document, Look
from onemb_desktop.ui.reading.formulas import Formulas

SENTENCE = re.compile(r"\S.*?(?:(?<=[a-z)%\d]{2}[.!?])(?= +[A-Z])|[。！？]|$)", re.MULTILINE)


def read_lines(path):
    return [json.loads(line) for line in Path(path).read_text(encoding="utf-8").split("\n") if line]


def read_labels():
    return read_lines(Path(__file__).with_name("passage_labels.jsonl"))


def right_spans(label, shown_text):
    sentences = [sentence.span() for sentence in SENTENCE.finditer(shown_text)]
    return [sentences[unit] for unit in label["units"]]


def overlaps(span, others):
    return any(span[0] < end and start < span[1] for start, end in others)


def main(rubrics, response_files):
    application = QApplication(["passages", "-platform", "offscreen"])
    formulas = Formulas(application)
    with Path(rubrics).open(encoding="utf-8", newline="") as file:
        criteria = {(row["task"], row["criterion"][:8]): row["criterion_text"] for row in csv.DictReader(file)}
    responses = {(row["task"], row["model"]): row["response"] for file in response_files for row in read_lines(file)}
    results = defaultdict(list)
    for label in read_labels():
        content = (TextSection(responses[label["task"], label["model"]]),)
        document = Document(None, content, Look(10, 1, theme.colours()), formulas)
        criterion = label.get("text") or criteria[label["task"], label["criterion"]]
        best = Passages(document.text, document.headings).best(criterion)
        right = [overlaps(span, right_spans(label, document.text)) for span in best]
        results[label["set"]].append((any(right[:1]), any(right), sum(end - start for start, end in best[:1])))
    formulas.stop()
    for name, rows in results.items():
        first, among_three, lengths = zip(*rows, strict=True)
        print(
            f"{name}: first for {sum(first)} of {len(rows)}, among the first three for {sum(among_three)};"
            f" the first has {mean(lengths):.0f} characters on average"
        )


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
