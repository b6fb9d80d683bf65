"""What a signed report gives away, for the lead to read before signing."""

from onemb_desktop.domain.language import tr


def describe_disclosure(*, hide_names: bool) -> str:
    about_evidence = tr(
        "The report carries its evidence, which any reader can extract: every mark and verdict within its scope, the"
        " weights, hours, rates, costs, sample and settings, the names of tasks, domains, tags, models and judges, and"
        " your reasons for exclusions and withdrawals."
    )
    if hide_names:
        about_names = tr(
            "The experts appear under pseudonyms, but a lone surname in one of your reasons stays, and the"
            " signature bears your own name."
        )
    else:
        about_names = tr("The experts and withdrawn files appear under their names.")
    about_texts = tr(
        "Of prompts, responses and criteria it holds only hashes, and no note or quote. The pages do print some"
        " criteria and task titles, and each judge's prompt."
    )
    return f"{about_evidence} {about_names} {about_texts}"
