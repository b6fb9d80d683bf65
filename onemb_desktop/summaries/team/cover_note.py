"""The note that goes out with a packet."""

from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.team.assignments import Share
from onemb_desktop.domain.team.packets import FIRST_RELEASE_FOR_PACKETS, RETURN_ENDING, Brief
from onemb_desktop.summaries.parts.numerals import plain


def note_for_expert(brief: Brief, share: Share, file: str) -> str:
    """It is never encrypted, so it holds nothing of the tasks or the lead's instructions."""
    work = (
        trn("{n} response to mark", "{n} responses to mark", len(share.responses)) * brief.marks,
        trn("{n} task to estimate hours for", "{n} tasks to estimate hours for", len(share.tasks)) * brief.hours,
    )
    lead = brief.lead or tr("the audit lead")
    opening = tr(
        "{file} holds your work: {work}. Allow about {hours} h.",
        file=file,
        work=tr(" and ").join(filter(None, work)),
        hours=plain(max(share.hours, 0.1), 1),
    )
    steps = (
        tr(
            "Install onemb, from the installer that {lead} gives you. Windows may say that it protected your PC: choose"
            " More info, then Run anyway. On a Mac, allow it under System Settings, Privacy & Security, Open Anyway.",
            lead=lead,
        )
        + " "
        + tr("If you have it already, it must be release {version} or later.", version=FIRST_RELEASE_FOR_PACKETS),
        tr("Double-click the file, or drop it on onemb's window. You need no account and no network.")
        + (" " + tr("It asks for the passphrase, which {lead} tells you separately.", lead=lead)) * brief.encrypted,
        tr("Press Y for yes, N for no and U for unsure; ? shows every key.") * brief.marks,
        tr("On Hours, type how long each task would take a senior professional, from scratch and without AI.")
        * brief.hours,
        tr("Your work is saved as you go. To carry on later, open the file again."),
        tr(
            "Choose “Save return file…”, and send {lead} the file that ends in {ending}. You can do that as often as"
            " you"
            " like; the latest holds everything.",
            lead=lead,
            ending=RETURN_ENDING,
        ),
    )
    lines = [tr("For {name}", name=brief.expert), "", opening]
    lines += [tr("Please return it by {date}.", date=brief.due.isoformat())] if brief.due else []
    lines += ["", *(f"{n}. {step}" for n, step in enumerate(filter(None, steps), 1)), ""]
    return "\r\n".join(lines)
