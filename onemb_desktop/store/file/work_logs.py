"""The tables in which an expert's work is logged."""

from onemb_desktop.store.file.database import Database


def work_logs(db: Database) -> list[str]:
    """List those that this file has, in whichever format it is."""
    sql = "SELECT name FROM sqlite_schema WHERE name IN ('entry', 'estimate', 'flag', 'remark') ORDER BY name"
    return [name for (name,) in db.run(sql)]
