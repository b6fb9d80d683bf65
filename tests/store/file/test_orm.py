import pytest
from sqlmodel import select

from onemb_desktop.domain.errors import DamagedError
from onemb_desktop.operations.project.opening import create_project
from onemb_desktop.store.file.orm import session_of
from onemb_desktop.store.file.tables.project import StoredBatch


def labels(db):
    with session_of(db) as session:
        return [batch.label for batch in session.exec(select(StoredBatch))]


@pytest.mark.parametrize(("rehearse", "kept"), [(False, ["first", "second"]), (True, [])])
def test_a_session_sees_the_open_transaction_and_leaves_it_open(path, project, rehearse, kept):
    create_project(path)
    db = project().db
    other = project().db
    with db.write(rehearse=rehearse):
        db.new_batch("import", "first")
        assert labels(db) == ["first"]
        assert labels(other) == []
        db.new_batch("import", "second")
    assert labels(other) == kept


def test_damage_that_a_session_meets_is_explained(path, project):
    create_project(path)
    db = project().db
    with db.write():
        db.run("INSERT INTO batch (uid, kind, label, time) VALUES ('u', 'import', CAST(x'ff' AS TEXT), 0)")
    with pytest.raises(DamagedError), db.read():
        labels(db)
