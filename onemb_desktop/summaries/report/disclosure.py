"""What a signed report gives away, for the lead to read before signing."""

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.options import ReportOptions, ReportSection, usual_sections


def describe_disclosure(options: ReportOptions) -> str:
    sentences = []
    sections = usual_sections(options.kind) if options.sections is None else options.sections
    if ReportSection.EXAMPLES in sections:
        sentences.append(
            tr("Worked disagreements disclose text: passages of responses, their criteria and the judge's reasons.")
        )
    if options.titles:
        sentences.append(
            tr("The pages print some criteria, each judge's prompt, and tasks' titles or the start of their prompts.")
        )
    else:
        sentences.append(tr("The pages print some criteria, and each judge's prompt."))
    sentences.append(
        tr(
            "Any reader can extract the evidence: every mark and verdict in scope, the weights, hours, rates, costs and"
            " settings, the ids of tasks, the names of domains, tags, types of criteria, models and judges, and"
            " your reasons for exclusions and withdrawals. Of other text it holds only hashes."
        )
    )
    if options.hide_names:
        sentences.append(
            tr(
                "The experts appear under pseudonyms, but a lone surname in a text stays, and the signature bears your"
                " own name."
            )
        )
    else:
        sentences.append(tr("The experts and withdrawn files appear under their names."))
    return " ".join(sentences)
