"""Simulated marks for an audit."""

import random

HEAD = ["task", "model", "criterion_text", "domain", "rater_kind", "rater", "mark"]


def audit_rows(judged, tasks=100, models=3, truth=None, seed=1):
    """Return a table of one expert's marks on eight shared criteria, and the verdicts that `judged` makes of them."""
    dice = random.Random(seed)
    rows = [HEAD]
    for task in range(tasks):
        for model in range(models):
            for criterion in range(8):
                said = truth(task, criterion, dice) if truth else dice.random() < 0.35 + 0.15 * model
                cell = [f"t{task}", f"m{model}", f"Criterion {criterion}", ("Law", "Tax")[task % 2]]
                rows.append([*cell, "expert", "E", int(said)])
                rows.append([*cell, "judge", "J", int(judged(said, model, criterion, dice))])
    return rows
