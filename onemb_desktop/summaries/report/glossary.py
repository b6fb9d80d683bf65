"""The terms that a report's reader may need explained."""

from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.tables import Cell, Column, Table


def glossary_table(printed: str) -> Table:
    """Explain each term that stands somewhere in the printed text."""
    meanings = {
        tr("Criterion"): tr("One thing that a response should do, or a fault that it should not have."),
        tr("Rubric"): tr("A task's list of criteria, each with its points."),
        tr("Penalty"): tr("A criterion that names a fault. A response that has the fault loses points."),
        tr("Verdict"): tr("A judge's answer on one criterion of one response. An expert's answer is a mark."),
        tr("Interval"): tr(
            "The range in brackets after a figure. Ranges made this way hold the true figure 95 times in 100."
        ),
        "κ": tr("Kappa: agreement beyond chance. 0 is no better than guessing, and 1 is perfect."),
        tr("Swapped"): tr(
            "The judge's κ if each verdict were for another response. A judge that reads has a far lower one."
        ),
        "α": tr("Alpha: the same measure as κ, for any number of experts."),
        tr("Macro-F1"): tr("How well the judge finds both the yes and the no marks, from 0 to 1."),
        tr("Bias Index"): tr("The gap between the model that a judge favours most and the one that it favours least."),
        "τ": tr("Tau: how alike two rankings are. 1 is the same order, and −1 the reverse."),
        tr("Scenario"): tr("A total if every input were at its low or its high end. It is not an interval."),
        tr("Benefits factor"): tr(
            "Adds what an employer pays beyond wages, such as insurance, pensions and payroll taxes."
        ),
        tr("Pareto front"): tr("The choices for which no other is both as good and as cheap."),
    }
    text = printed.casefold()
    rows = tuple((Cell(term), Cell(meaning)) for term, meaning in meanings.items() if term.casefold() in text)
    return Table("", (Column(""), Column("")), rows)
