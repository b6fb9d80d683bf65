"""The note that goes out with a packet."""

from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.team.assignments import Share
from onemb_desktop.domain.team.packets import FIRST_RELEASE_FOR_PACKETS, Brief
from onemb_desktop.domain.team.returns import RETURN_ENDING
from onemb_desktop.summaries.parts.numerals import plain
from onemb_desktop.summaries.team.plan import FEWEST_HOURS_SHOWN


def _work_and_time(brief: Brief, share: Share, file_name: str) -> str:
    work = []
    if brief.marks:
        work.append(trn("{n} response to mark", "{n} responses to mark", len(share.responses)))
    if brief.hours:
        work.append(trn("{n} task to estimate hours for", "{n} tasks to estimate hours for", len(share.tasks)))
    return tr(
        "{file} holds your work: {work}. Allow about {hours} h.",
        file=file_name,
        work=tr(" and ").join(work),
        hours=plain(max(share.hours, FEWEST_HOURS_SHOWN), 1),
    )


def _how_to_install(brief: Brief) -> str:
    install = tr(
        "Install onemb, from the installer that {lead} gives you. Windows may say that it protected your PC: choose"
        " More info, then Run anyway. On a Mac, allow it under System Settings, Privacy & Security, Open Anyway.",
        lead=brief.lead_name,
    )
    upgrade = tr("If you have it already, it must be release {version} or later.", version=FIRST_RELEASE_FOR_PACKETS)
    return f"{install} {upgrade}"


def _how_to_open(brief: Brief) -> str:
    step = tr("Double-click the file, or drop it on onemb's window. You need no account and no network.")
    if brief.encrypted:
        step += " " + tr("It asks for the passphrase, which {lead} tells you separately.", lead=brief.lead_name)
    return step


def _how_to_return(brief: Brief) -> str:
    return tr(
        "Choose “Save return file…”, and send {lead} the file that ends in {ending}. You can do that as often as"
        " you like; the latest holds everything.",
        lead=brief.lead_name,
        ending=RETURN_ENDING,
    )


def _steps(brief: Brief, share: Share) -> list[str]:
    steps = [_how_to_install(brief), _how_to_open(brief)]
    if brief.marks:
        steps.append(tr("Press Y for yes, N for no and U for unsure; ? shows every key."))
    if brief.hours:
        steps.append(
            tr("On Hours, type how long each task would take a senior professional, from scratch and without AI.")
        )
    steps.append(tr("Your work is saved as you go. To carry on later, open the file again."))
    steps.append(_how_to_return(brief))
    if share.in_batches:
        steps.append(
            tr("The responses come in batches. Send a return file after each batch: the later ones may not be needed.")
        )
    return steps


def note_for_expert(brief: Brief, share: Share, file_name: str) -> str:
    """Write the note. It is never encrypted, so it holds nothing of the tasks or the lead's instructions."""
    lines = [tr("For {name}", name=brief.expert), "", _work_and_time(brief, share, file_name)]
    if brief.due:
        lines.append(tr("Please return it by {date}.", date=brief.due.isoformat()))
    lines.append("")
    lines += [f"{number}. {step}" for number, step in enumerate(_steps(brief, share), 1)]
    return "\r\n".join(lines) + "\r\n"
