"""The longest that generated Markdown holds the window: python benchmarks/hard_markdown.py [RANDOM_TEXTS]

Each text is drawn, scrolled to its end and laid out at another width, in a process that is stopped after ten seconds.
"""

import json
import multiprocessing
import random
import sys
import time

CAP_SECONDS = 10
MEGABYTE = 1_000_000
ATOMS = [
    "> ", "- ", "1. ", "  ", "\n", "\n\n", "|", "|-|-|\n", "*", "**", "_", "`", "```\n", "$", "$$", "\\(", "\\[", "[",
    "](", ")", "![", "<br>", "#", "# ", "word ", "字", "😀", "[1]", "[^a]", "1,234.5 ", "\t", "&amp;", "~~", "---\n",
    "\\begin{align}", "שלום ", "x" * 50,
]  # fmt: skip


def table(rows, columns, cell="1,234.50"):
    line = f"| {cell} " * columns + "|\n"
    return line + "|-" * columns + "|\n" + line * rows


def shapes():
    yield "quotes 16 deep", "\n\n".join("> " * depth + "Earlier mail" for depth in range(1, 17))
    yield "quotes 80 deep", "\n".join("> " * depth + "Earlier mail" for depth in range(1, 81))
    yield "3,000 quotes", "> > a\n\nb\n\n" * 3000
    yield "tables in quotes", ("> > " + table(20, 4).replace("\n", "\n> > ") + "\n\n") * 200
    yield "lists 40 deep", "".join("  " * depth + "- item\n" for depth in range(40)) * 50
    yield "quotes in lists", "> - " * 28 + "deep"
    yield "5,000 rows", table(5000, 6)
    yield "100,000 rows", table(100_000, 3)
    yield "300 columns", table(50, 300)
    yield "empty cells", "|a" * 900 + "|\n" + "|-" * 900 + "|\n" + "x\n" * 900
    yield "3,000 tables", (table(1, 2) + "\n") * 3000
    yield "long cells", table(200, 6, "some words " * 40)
    yield "3,000 blocks of code", "```\ncode\n```\n\n" * 3000
    yield "one block of code", "```\n" + "x = 1\n" * 100_000 + "```"
    yield "jumping numbers", "".join(f"{2 * number}. item\n" for number in range(10_000))
    yield "5,000 formulas", " ".join(f"$x_{{{number}}}$" for number in range(5000))
    yield "5,000 turns", json.dumps([{"role": "user", "content": "Why?"}] * 5000)
    for atom in ATOMS:
        yield f"a megabyte of {atom[:9]!r}", atom * (MEGABYTE // len(atom))


def random_texts(count):
    dice = random.Random(1)
    for number in range(count):
        motif = "".join(dice.choices(ATOMS, k=dice.randint(2, 7)))
        yield f"random {number}, {motif[:40]!r}", motif * (dice.choice([3000, 40_000, 300_000]) // len(motif))


def show(text, results):
    from PySide6.QtWidgets import QApplication

    from onemb_desktop.ui.reading.content import TextSection
    from onemb_desktop.ui.reading.formulas import Formulas
    from onemb_desktop.ui.reading.view import ReadingView

    application = QApplication(["hard", "-platform", "offscreen"])
    formulas = Formulas(application)
    view = ReadingView("Response", formulas)
    view.resize(880, 630)
    view.show()
    steps = [
        lambda: view.show_content((TextSection(text),)),
        lambda: (view.shown.text, view.shown.headings, view.scroll_to_end(0)),
        lambda: (view.resize(450, 630), view.scroll_to_end(0)),
        view.scroll_to_end,
    ]
    seconds = []
    for step in steps:
        start = time.perf_counter()
        step()
        application.processEvents()
        seconds.append(time.perf_counter() - start)
    results.send(max(seconds))


def longest_wait(text):
    receiver, sender = multiprocessing.Pipe(duplex=False)
    process = multiprocessing.Process(target=show, args=(text, sender))
    process.start()
    seconds = receiver.recv() if receiver.poll(CAP_SECONDS) else CAP_SECONDS
    process.kill()
    process.join()
    return seconds


if __name__ == "__main__":
    texts = [*shapes(), *random_texts(int(sys.argv[1]) if sys.argv[1:] else 200)]
    waits = sorted(((longest_wait(text), name) for name, text in texts), reverse=True)
    print(f"{len(waits)} texts; the median wait is {waits[len(waits) // 2][0]:.2f} s. The longest:")
    for seconds, name in waits[:15]:
        print(f"{seconds:5.2f} s  {name}")
