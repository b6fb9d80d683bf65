-- From format 1 to format 2.

-- With this, and with foreign keys off, renaming a table leaves other tables' references to it as they are.
PRAGMA legacy_alter_table = ON;

-- The state names the file's content, so that a write-ahead log can be matched to its file.
ALTER TABLE project ADD COLUMN state VARCHAR DEFAULT '' NOT NULL;

-- An id is never used twice. A table that can lose rows is made again with AUTOINCREMENT.
-- With that, a task gains its mark for the Lite subset, a criterion its scale,
-- and an entry the answers for "not applicable" and for eleven levels, and the view that it was made in.
-- A task with no marks can be deleted, and what was logged about it may then go too.

ALTER TABLE task RENAME TO old_task;
CREATE TABLE task (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "key" VARCHAR NOT NULL,
    title VARCHAR DEFAULT '' NOT NULL,
    excerpt VARCHAR DEFAULT '' NOT NULL,
    domain VARCHAR DEFAULT '' NOT NULL,
    subset VARCHAR DEFAULT '' NOT NULL,
    scheme VARCHAR DEFAULT 'expert' NOT NULL,
    as_of VARCHAR DEFAULT '' NOT NULL,
    time_sensitivity VARCHAR DEFAULT '' NOT NULL,
    tags VARCHAR DEFAULT '[]' NOT NULL,
    leaves INTEGER DEFAULT '0' NOT NULL,
    stage VARCHAR,
    split VARCHAR,
    excluded_because VARCHAR,
    meta VARCHAR,
    lite BOOLEAN DEFAULT '0' NOT NULL,
    CHECK (scheme IN ('expert', 'healthbench', 'tree')),
    CHECK (split IN ('tuning', 'measuring')),
    UNIQUE ("key")
);
INSERT INTO task SELECT *, 0 FROM old_task;
DROP TABLE old_task;

ALTER TABLE criterion RENAME TO old_criterion;
CREATE TABLE criterion (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    task_id INTEGER NOT NULL,
    "key" VARCHAR NOT NULL,
    parent_id INTEGER,
    position INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    weight FLOAT,
    leaf BOOLEAN DEFAULT '1' NOT NULL,
    retired BOOLEAN DEFAULT '0' NOT NULL,
    types VARCHAR DEFAULT '[]' NOT NULL,
    text VARCHAR DEFAULT '' NOT NULL,
    rationale VARCHAR DEFAULT '' NOT NULL,
    meta VARCHAR,
    scale VARCHAR DEFAULT '' NOT NULL,
    allows_na BOOLEAN DEFAULT '0' NOT NULL,
    UNIQUE (task_id, "key"),
    FOREIGN KEY(task_id) REFERENCES task (id),
    FOREIGN KEY(parent_id) REFERENCES criterion (id)
);
INSERT INTO criterion SELECT *, '', 0 FROM old_criterion;
DROP TABLE old_criterion;
ALTER TABLE revision ADD COLUMN scale VARCHAR DEFAULT '' NOT NULL;

ALTER TABLE response RENAME TO old_response;
CREATE TABLE response (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    task_id INTEGER NOT NULL,
    model VARCHAR NOT NULL,
    condition VARCHAR NOT NULL,
    sample INTEGER NOT NULL,
    digest VARCHAR,
    length INTEGER,
    cut_off BOOLEAN DEFAULT '0' NOT NULL,
    cost VARCHAR,
    currency VARCHAR,
    meta VARCHAR,
    UNIQUE (task_id, model, condition, sample),
    CHECK (sample >= 0),
    FOREIGN KEY(task_id) REFERENCES task (id)
);
INSERT INTO response SELECT * FROM old_response;
DROP TABLE old_response;

ALTER TABLE attachment RENAME TO old_attachment;
CREATE TABLE attachment (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    task_id INTEGER,
    response_id INTEGER,
    path VARCHAR NOT NULL,
    data BLOB NOT NULL,
    CHECK ((task_id IS NULL) != (response_id IS NULL)),
    FOREIGN KEY(task_id) REFERENCES task (id),
    FOREIGN KEY(response_id) REFERENCES response (id)
);
INSERT INTO attachment SELECT * FROM old_attachment;
DROP TABLE old_attachment;
CREATE INDEX ix_attachment_response_id ON attachment (response_id);
CREATE INDEX ix_attachment_task_id ON attachment (task_id);

ALTER TABLE entry RENAME TO old_entry;
CREATE TABLE entry (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    writer INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    batch_id INTEGER NOT NULL,
    time INTEGER NOT NULL,
    rater_id INTEGER NOT NULL,
    response_id INTEGER NOT NULL,
    criterion_id INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    kind INTEGER NOT NULL,
    repeat INTEGER NOT NULL,
    answer INTEGER NOT NULL,
    blind BOOLEAN NOT NULL,
    provenance INTEGER NOT NULL,
    note VARCHAR NOT NULL,
    quote VARCHAR,
    meta VARCHAR,
    side_by_side BOOLEAN DEFAULT '0' NOT NULL,
    UNIQUE (writer, seq, batch_id),
    CHECK (answer BETWEEN 0 AND 17 AND kind IN (0, 1) AND provenance BETWEEN 0 AND 2 AND repeat >= 1),
    FOREIGN KEY(batch_id) REFERENCES batch (id),
    FOREIGN KEY(rater_id) REFERENCES rater (id),
    FOREIGN KEY(response_id) REFERENCES response (id),
    FOREIGN KEY(criterion_id) REFERENCES criterion (id)
);
INSERT INTO entry SELECT *, 0 FROM old_entry;
DROP TABLE old_entry;
CREATE INDEX entry_cell ON entry (response_id, criterion_id);
CREATE TRIGGER entry_no_delete BEFORE delete ON entry WHEN OLD.batch_id NOT IN (SELECT batch_id FROM withdrawal)
BEGIN SELECT RAISE(ABORT, 'append-only'); END;

ALTER TABLE estimate RENAME TO old_estimate;
CREATE TABLE estimate (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    writer INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    batch_id INTEGER NOT NULL,
    time INTEGER NOT NULL,
    task_id INTEGER NOT NULL,
    rater_id INTEGER,
    occurrence INTEGER NOT NULL,
    hours VARCHAR,
    low VARCHAR,
    high VARCHAR,
    steps VARCHAR,
    note VARCHAR NOT NULL,
    provenance INTEGER NOT NULL,
    meta VARCHAR,
    replaces_id INTEGER,
    rank VARCHAR,
    CHECK (CAST(hours AS REAL) > 0),
    FOREIGN KEY(batch_id) REFERENCES batch (id),
    FOREIGN KEY(task_id) REFERENCES task (id),
    FOREIGN KEY(rater_id) REFERENCES rater (id),
    FOREIGN KEY(replaces_id) REFERENCES estimate (id)
);
INSERT INTO estimate SELECT * FROM old_estimate;
DROP TABLE old_estimate;
CREATE INDEX ix_estimate_task_id ON estimate (task_id);
CREATE TRIGGER estimate_no_delete BEFORE delete ON estimate WHEN OLD.batch_id NOT IN (SELECT batch_id FROM withdrawal)
BEGIN SELECT RAISE(ABORT, 'append-only'); END;

ALTER TABLE rate_choice RENAME TO old_rate_choice;
CREATE TABLE rate_choice (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    writer INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    batch_id INTEGER NOT NULL,
    time INTEGER NOT NULL,
    task_id INTEGER,
    domain VARCHAR,
    subset VARCHAR,
    rate_id INTEGER,
    rater_id INTEGER,
    FOREIGN KEY(batch_id) REFERENCES batch (id),
    FOREIGN KEY(task_id) REFERENCES task (id),
    FOREIGN KEY(rate_id) REFERENCES rate (id),
    FOREIGN KEY(rater_id) REFERENCES rater (id)
);
INSERT INTO rate_choice SELECT * FROM old_rate_choice;
DROP TABLE old_rate_choice;
CREATE INDEX ix_rate_choice_task_id ON rate_choice (task_id);
CREATE TRIGGER rate_choice_no_delete BEFORE delete ON rate_choice WHEN OLD.batch_id NOT IN (SELECT batch_id FROM withdrawal)
AND (OLD.task_id IS NULL OR OLD.task_id IN (SELECT id FROM task))
BEGIN SELECT RAISE(ABORT, 'append-only'); END;

ALTER TABLE given_value RENAME TO old_given_value;
CREATE TABLE given_value (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    writer INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    batch_id INTEGER NOT NULL,
    time INTEGER NOT NULL,
    task_id INTEGER NOT NULL,
    amount VARCHAR,
    currency VARCHAR NOT NULL,
    CHECK (CAST(amount AS REAL) >= 0),
    FOREIGN KEY(batch_id) REFERENCES batch (id),
    FOREIGN KEY(task_id) REFERENCES task (id)
);
INSERT INTO given_value SELECT * FROM old_given_value;
DROP TABLE old_given_value;
CREATE INDEX ix_given_value_task_id ON given_value (task_id);
CREATE TRIGGER given_value_no_delete BEFORE delete ON given_value WHEN OLD.batch_id NOT IN (SELECT batch_id FROM withdrawal)
AND OLD.task_id IN (SELECT id FROM task)
BEGIN SELECT RAISE(ABORT, 'append-only'); END;

ALTER TABLE import_effect RENAME TO old_import_effect;
CREATE TABLE import_effect (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    batch_id INTEGER NOT NULL,
    subject VARCHAR NOT NULL,
    first INTEGER NOT NULL,
    last INTEGER NOT NULL,
    field VARCHAR,
    old VARCHAR,
    new VARCHAR,
    FOREIGN KEY(batch_id) REFERENCES batch (id)
);
INSERT INTO import_effect SELECT * FROM old_import_effect;
DROP TABLE old_import_effect;
CREATE INDEX ix_import_effect_batch_id ON import_effect (batch_id);

-- A flag can be about the weight, and can propose a wording.
ALTER TABLE flag RENAME TO old_flag;
CREATE TABLE flag (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    writer INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    batch_id INTEGER NOT NULL,
    time INTEGER NOT NULL,
    criterion_id INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    rater_id INTEGER NOT NULL,
    reason VARCHAR,
    note VARCHAR NOT NULL,
    replaces_id INTEGER,
    rank VARCHAR,
    wording VARCHAR DEFAULT '' NOT NULL,
    CHECK (reason IN ('unclear', 'wrong', 'weight')),
    FOREIGN KEY(batch_id) REFERENCES batch (id),
    FOREIGN KEY(criterion_id) REFERENCES criterion (id),
    FOREIGN KEY(rater_id) REFERENCES rater (id),
    FOREIGN KEY(replaces_id) REFERENCES flag (id)
);
INSERT INTO flag SELECT *, '' FROM old_flag;
DROP TABLE old_flag;
CREATE INDEX ix_flag_criterion_id ON flag (criterion_id);
CREATE TRIGGER flag_no_update BEFORE update ON flag BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER flag_no_delete BEFORE delete ON flag WHEN OLD.criterion_id IN (SELECT id FROM criterion)
BEGIN SELECT RAISE(ABORT, 'append-only'); END;

ALTER TABLE review_step RENAME TO old_review_step;
CREATE TABLE review_step (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    writer INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    batch_id INTEGER NOT NULL,
    time INTEGER NOT NULL,
    task_id INTEGER NOT NULL,
    rater_id INTEGER NOT NULL,
    step VARCHAR NOT NULL,
    note VARCHAR NOT NULL,
    version VARCHAR NOT NULL,
    FOREIGN KEY(batch_id) REFERENCES batch (id),
    FOREIGN KEY(task_id) REFERENCES task (id),
    FOREIGN KEY(rater_id) REFERENCES rater (id)
);
INSERT INTO review_step SELECT * FROM old_review_step;
DROP TABLE old_review_step;
CREATE INDEX ix_review_step_task_id ON review_step (task_id);
CREATE TRIGGER review_step_no_update BEFORE update ON review_step BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER review_step_no_delete BEFORE delete ON review_step WHEN OLD.task_id IN (SELECT id FROM task)
BEGIN SELECT RAISE(ABORT, 'append-only'); END;

-- What an expert tells the lead: a comment on a response, a reason for declining a task, or a packet's message.
CREATE TABLE remark (
    id INTEGER NOT NULL,
    writer INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    batch_id INTEGER NOT NULL,
    time INTEGER NOT NULL,
    rater_id INTEGER NOT NULL,
    kind VARCHAR NOT NULL,
    subject_id INTEGER NOT NULL,
    note VARCHAR NOT NULL,
    replaces_id INTEGER,
    rank VARCHAR,
    PRIMARY KEY (id),
    CHECK (kind IN ('comment', 'decline', 'message')),
    FOREIGN KEY(batch_id) REFERENCES batch (id),
    FOREIGN KEY(rater_id) REFERENCES rater (id),
    FOREIGN KEY(replaces_id) REFERENCES remark (id)
);
CREATE INDEX ix_remark_subject_id ON remark (subject_id);
CREATE TRIGGER remark_no_update BEFORE update ON remark BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER remark_no_delete BEFORE delete ON remark BEGIN SELECT RAISE(ABORT, 'append-only'); END;

-- The other tables never lose rows.
CREATE TRIGGER rater_no_delete BEFORE delete ON rater BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER packet_no_delete BEFORE delete ON packet BEGIN SELECT RAISE(ABORT, 'append-only'); END;

-- The history may still name a row that format 1 deleted, so that id is taken too.
CREATE TEMP TABLE taken AS
    SELECT name, seq AS id FROM sqlite_sequence
    UNION ALL SELECT subject, CAST(subject_key AS INTEGER) FROM change WHERE subject IN ('task', 'criterion')
    UNION ALL SELECT subject, last FROM import_effect WHERE subject IN ('task', 'criterion', 'response', 'attachment')
    UNION ALL SELECT 'task', task_id FROM imported;
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence (name, seq) SELECT name, max(id) FROM taken GROUP BY name;
DROP TABLE taken;

-- A later import can repeat a row of any table, and not only a mark.
ALTER TABLE repeated RENAME TO old_repeated;
CREATE TABLE repeated (
    subject VARCHAR NOT NULL,
    row_id INTEGER NOT NULL,
    batch_id INTEGER NOT NULL,
    PRIMARY KEY (subject, row_id, batch_id),
    FOREIGN KEY(batch_id) REFERENCES batch (id)
) WITHOUT ROWID;
INSERT INTO repeated SELECT 'entry', entry_id, batch_id FROM old_repeated;
DROP TABLE old_repeated;
INSERT INTO setting (name, value) SELECT 'last_batch_of_format_1', id FROM batch ORDER BY id DESC LIMIT 1;

-- A logged row can pass to an import that repeated it. Nothing else of it ever changes.
DROP TRIGGER wage_no_update;
CREATE TRIGGER entry_no_update BEFORE update OF
    id, writer, seq, time, rater_id, response_id, criterion_id, revision, kind, repeat, answer, blind,
    provenance, note, quote, meta, side_by_side
ON entry BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER entry_no_move BEFORE update OF batch_id ON entry
WHEN NOT EXISTS (SELECT 1 FROM repeated WHERE (subject, row_id, batch_id) = ('entry', OLD.id, NEW.batch_id))
BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER estimate_no_update BEFORE update OF
    id, writer, seq, time, task_id, rater_id, occurrence, hours, low, high, steps, note, provenance, meta,
    replaces_id, rank
ON estimate BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER estimate_no_move BEFORE update OF batch_id ON estimate
WHEN NOT EXISTS (SELECT 1 FROM repeated WHERE (subject, row_id, batch_id) = ('estimate', OLD.id, NEW.batch_id))
BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER rate_choice_no_update BEFORE update OF
    id, writer, seq, time, task_id, domain, subset, rate_id, rater_id
ON rate_choice BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER rate_choice_no_move BEFORE update OF batch_id ON rate_choice
WHEN NOT EXISTS (SELECT 1 FROM repeated WHERE (subject, row_id, batch_id) = ('rate_choice', OLD.id, NEW.batch_id))
BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER given_value_no_update BEFORE update OF
    id, writer, seq, time, task_id, amount, currency
ON given_value BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER given_value_no_move BEFORE update OF batch_id ON given_value
WHEN NOT EXISTS (SELECT 1 FROM repeated WHERE (subject, row_id, batch_id) = ('given_value', OLD.id, NEW.batch_id))
BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER wage_no_update BEFORE update OF
    id, writer, seq, time, key, code_key, title_key, words, removed, occupation, figures, currency, per,
    benefits_included, source, region, year, code, industry, is_group, top_coded
ON wage BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER wage_no_move BEFORE update OF batch_id ON wage
WHEN NOT EXISTS (SELECT 1 FROM repeated WHERE (subject, row_id, batch_id) = ('wage', OLD.id, NEW.batch_id))
BEGIN SELECT RAISE(ABORT, 'append-only'); END;

-- What each packet asked. Format 1 did not record it, so it is each criterion that was not added afterwards.
CREATE TABLE packet_criterion (
    packet_id INTEGER NOT NULL,
    criterion_id INTEGER NOT NULL,
    revision INTEGER,
    PRIMARY KEY (packet_id, criterion_id),
    FOREIGN KEY(packet_id) REFERENCES packet (id)
) WITHOUT ROWID;
INSERT INTO packet_criterion (packet_id, criterion_id)
SELECT DISTINCT packet_id, criterion.id FROM alias
JOIN response ON response.id = response_id
JOIN criterion USING (task_id)
WHERE leaf AND NOT retired;
DELETE FROM packet_criterion WHERE (packet_id, criterion_id) IN (
    SELECT packet.id, CAST(subject_key AS INTEGER) FROM packet JOIN change ON change.time > packet.created
    WHERE subject = 'criterion' AND field = 'added'
);
DELETE FROM packet_criterion WHERE EXISTS (
    SELECT 1 FROM import_effect
    JOIN batch ON batch.id = batch_id
    JOIN packet ON packet.id = packet_id
    WHERE subject = 'criterion' AND field IS NULL AND criterion_id BETWEEN first AND last
    AND batch.time > packet.created
);

-- A packet keeps a checksum of each row of the expert's work. The views say what a checksum covers.
CREATE TABLE checksum (
    subject VARCHAR NOT NULL,
    row_id INTEGER NOT NULL,
    crc INTEGER NOT NULL,
    PRIMARY KEY (subject, row_id)
) WITHOUT ROWID;
CREATE VIEW checked_entry (id, content) AS
SELECT entry.id, CAST(
    printf(
        '%d %d %d %d %d %d %d %d %d %d %d %d %d %s %s %s %s %s',
        writer, seq, time, rater_id, response_id, criterion_id, entry.revision, kind, repeat, answer, blind, provenance,
        side_by_side, quote(note), quote(quote), quote(response.model), quote(criterion.key),
        (SELECT sum(replaced_id) || '/' || count(*) FROM replacement WHERE entry_id = entry.id)
    ) AS BLOB
)
FROM entry
LEFT JOIN response ON response.id = response_id
LEFT JOIN criterion ON criterion.id = criterion_id;
CREATE VIEW checked_estimate (id, content) AS
SELECT estimate.id, CAST(
    printf(
        '%d %d %d %d %d %s %s %s %s %s %s',
        writer, seq, rater_id, occurrence, provenance,
        quote(hours), quote(low), quote(high), quote(steps), quote(note), quote(task.key)
    ) AS BLOB
)
FROM estimate
LEFT JOIN task ON task.id = task_id;
CREATE VIEW checked_flag (id, content) AS
SELECT id, CAST(
    printf(
        '%d %d %d %d %d %s %s %s',
        writer, seq, rater_id, criterion_id, revision, quote(reason), quote(note), quote(wording)
    ) AS BLOB
)
FROM flag;
CREATE VIEW checked_remark (id, content) AS
SELECT id, CAST(printf('%d %d %d %d %s %s', writer, seq, rater_id, subject_id, quote(kind), quote(note)) AS BLOB)
FROM remark;
INSERT INTO checksum SELECT 'entry', id, crc32(content) FROM project CROSS JOIN checked_entry WHERE role = 'packet';
INSERT INTO checksum SELECT 'estimate', id, crc32(content) FROM project CROSS JOIN checked_estimate WHERE role = 'packet';
INSERT INTO checksum SELECT 'flag', id, crc32(content) FROM project CROSS JOIN checked_flag WHERE role = 'packet';

-- A sample is drawn in batches, and a packet keeps each response's.
ALTER TABLE draw_item ADD COLUMN batch_number INTEGER;
ALTER TABLE alias ADD COLUMN batch_number INTEGER;
ALTER TABLE alias ADD COLUMN called_off_by INTEGER;

PRAGMA legacy_alter_table = OFF;

-- A call records all that it was not sent of the files.
ALTER TABLE call_body ADD COLUMN omissions VARCHAR DEFAULT '[]' NOT NULL;

-- Writing to a provider's cache has its own price. A reply that came in a batch is stored once.
ALTER TABLE price ADD COLUMN cache_write VARCHAR;
ALTER TABLE call ADD COLUMN cache_write_tokens INTEGER;
ALTER TABLE call ADD COLUMN reply_key VARCHAR;
CREATE INDEX ix_call_reply_key ON call (reply_key);

ALTER TABLE rater ADD COLUMN put_away BOOLEAN DEFAULT '0' NOT NULL;
ALTER TABLE judge ADD COLUMN created INTEGER;

CREATE TABLE call_in_flight (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    rater_id INTEGER NOT NULL,
    FOREIGN KEY(rater_id) REFERENCES rater (id)
);

CREATE TABLE written_request (
    rater_id INTEGER NOT NULL,
    repeat INTEGER NOT NULL,
    response INTEGER NOT NULL,
    criterion INTEGER NOT NULL,
    file VARCHAR NOT NULL,
    PRIMARY KEY (rater_id, repeat, response, criterion),
    FOREIGN KEY(rater_id) REFERENCES rater (id)
);

CREATE TABLE provider_batch (
    id INTEGER NOT NULL,
    uid VARCHAR NOT NULL,
    rater_id INTEGER NOT NULL,
    created INTEGER NOT NULL,
    requests INTEGER NOT NULL,
    dropped_parts VARCHAR NOT NULL,
    price_id INTEGER,
    worst_cost VARCHAR,
    state VARCHAR NOT NULL,
    file_id VARCHAR,
    remote_id VARCHAR,
    PRIMARY KEY (id),
    UNIQUE (uid),
    FOREIGN KEY(rater_id) REFERENCES rater (id),
    FOREIGN KEY(price_id) REFERENCES price (id)
);
CREATE TRIGGER provider_batch_no_delete BEFORE delete ON provider_batch BEGIN SELECT RAISE(ABORT, 'append-only'); END;
