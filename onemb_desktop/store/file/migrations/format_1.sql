-- Format 1, as it was released. Never edit this file: every new project starts from it.

CREATE TABLE batch (
    id INTEGER NOT NULL,
    uid VARCHAR NOT NULL,
    kind VARCHAR NOT NULL,
    label VARCHAR NOT NULL,
    time INTEGER NOT NULL,
    PRIMARY KEY (id),
    CHECK (kind IN ('sitting', 'import', 'run', 'return')),
    UNIQUE (uid)
);

CREATE TABLE call_text (
    id INTEGER NOT NULL,
    digest VARCHAR NOT NULL,
    text VARCHAR NOT NULL,
    PRIMARY KEY (id),
    UNIQUE (digest)
);

CREATE TABLE current (
    rater_id INTEGER NOT NULL,
    response_id INTEGER NOT NULL,
    criterion_id INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    kind INTEGER NOT NULL,
    repeat INTEGER NOT NULL,
    entry_id INTEGER NOT NULL,
    answer INTEGER NOT NULL,
    provenance INTEGER NOT NULL,
    blind_answer INTEGER NOT NULL,
    blind_provenance INTEGER NOT NULL,
    "conflict" BOOLEAN NOT NULL,
    PRIMARY KEY (rater_id, response_id, criterion_id, revision, kind, repeat)
) WITHOUT ROWID;

CREATE TABLE project (
    uid VARCHAR NOT NULL,
    role VARCHAR NOT NULL,
    created INTEGER NOT NULL,
    edits INTEGER NOT NULL,
    PRIMARY KEY (uid),
    CHECK (role IN ('project', 'packet'))
);

CREATE TABLE rate (
    id INTEGER NOT NULL,
    wage VARCHAR NOT NULL,
    currency VARCHAR NOT NULL,
    per VARCHAR NOT NULL,
    benefits_included BOOLEAN NOT NULL,
    source VARCHAR NOT NULL,
    occupation VARCHAR NOT NULL,
    region VARCHAR NOT NULL,
    year INTEGER,
    code VARCHAR NOT NULL,
    statistic VARCHAR NOT NULL,
    p25 VARCHAR,
    p75 VARCHAR,
    industry VARCHAR NOT NULL,
    PRIMARY KEY (id),
    CHECK (CAST(wage AS REAL) > 0 AND per IN ('hour', 'month', 'year'))
);

CREATE TABLE rater (
    id INTEGER NOT NULL,
    uid VARCHAR NOT NULL,
    name VARCHAR NOT NULL,
    name_key VARCHAR NOT NULL,
    kind VARCHAR NOT NULL,
    cost_per_thousand VARCHAR,
    currency VARCHAR,
    domains VARCHAR DEFAULT '[]' NOT NULL,
    languages VARCHAR DEFAULT '[]' NOT NULL,
    withdrawn BOOLEAN DEFAULT '0' NOT NULL,
    PRIMARY KEY (id),
    CHECK (kind IN ('expert', 'judge')),
    UNIQUE (uid),
    UNIQUE (name_key)
);

CREATE TABLE setting (
    name VARCHAR NOT NULL,
    value VARCHAR NOT NULL,
    PRIMARY KEY (name)
);

CREATE TABLE task (
    id INTEGER NOT NULL,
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
    PRIMARY KEY (id),
    CHECK (scheme IN ('expert', 'healthbench', 'tree')),
    CHECK (split IN ('tuning', 'measuring')),
    UNIQUE ("key")
);

CREATE TABLE change (
    id INTEGER NOT NULL,
    writer INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    batch_id INTEGER NOT NULL,
    time INTEGER NOT NULL,
    subject VARCHAR NOT NULL,
    subject_key VARCHAR NOT NULL,
    field VARCHAR NOT NULL,
    old VARCHAR,
    new VARCHAR,
    PRIMARY KEY (id),
    FOREIGN KEY(batch_id) REFERENCES batch (id)
);

CREATE TABLE criterion (
    id INTEGER NOT NULL,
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
    PRIMARY KEY (id),
    UNIQUE (task_id, "key"),
    FOREIGN KEY(task_id) REFERENCES task (id),
    FOREIGN KEY(parent_id) REFERENCES criterion (id)
);

CREATE TABLE draw (
    id INTEGER NOT NULL,
    writer INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    batch_id INTEGER NOT NULL,
    time INTEGER NOT NULL,
    design VARCHAR NOT NULL,
    extends_id INTEGER,
    PRIMARY KEY (id),
    FOREIGN KEY(batch_id) REFERENCES batch (id),
    FOREIGN KEY(extends_id) REFERENCES draw (id)
);

CREATE TABLE estimate (
    id INTEGER NOT NULL,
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
    PRIMARY KEY (id),
    CHECK (CAST(hours AS REAL) > 0),
    FOREIGN KEY(batch_id) REFERENCES batch (id),
    FOREIGN KEY(task_id) REFERENCES task (id),
    FOREIGN KEY(rater_id) REFERENCES rater (id),
    FOREIGN KEY(replaces_id) REFERENCES estimate (id)
);
CREATE INDEX ix_estimate_task_id ON estimate (task_id);

CREATE TABLE given_value (
    id INTEGER NOT NULL,
    writer INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    batch_id INTEGER NOT NULL,
    time INTEGER NOT NULL,
    task_id INTEGER NOT NULL,
    amount VARCHAR,
    currency VARCHAR NOT NULL,
    PRIMARY KEY (id),
    CHECK (CAST(amount AS REAL) >= 0),
    FOREIGN KEY(batch_id) REFERENCES batch (id),
    FOREIGN KEY(task_id) REFERENCES task (id)
);
CREATE INDEX ix_given_value_task_id ON given_value (task_id);

CREATE TABLE import_effect (
    id INTEGER NOT NULL,
    batch_id INTEGER NOT NULL,
    subject VARCHAR NOT NULL,
    first INTEGER NOT NULL,
    last INTEGER NOT NULL,
    field VARCHAR,
    old VARCHAR,
    new VARCHAR,
    PRIMARY KEY (id),
    FOREIGN KEY(batch_id) REFERENCES batch (id)
);
CREATE INDEX ix_import_effect_batch_id ON import_effect (batch_id);

CREATE TABLE imported (
    task_id INTEGER NOT NULL,
    batch_id INTEGER NOT NULL,
    PRIMARY KEY (task_id, batch_id),
    FOREIGN KEY(batch_id) REFERENCES batch (id)
) WITHOUT ROWID;

CREATE TABLE judge (
    rater_id INTEGER NOT NULL,
    configuration VARCHAR NOT NULL,
    tuned BOOLEAN NOT NULL,
    parent_id INTEGER,
    PRIMARY KEY (rater_id),
    FOREIGN KEY(rater_id) REFERENCES rater (id),
    FOREIGN KEY(parent_id) REFERENCES rater (id)
);

CREATE TABLE packet (
    id INTEGER NOT NULL,
    uid VARCHAR NOT NULL,
    rater_id INTEGER NOT NULL,
    brief VARCHAR NOT NULL,
    secret BLOB NOT NULL,
    created INTEGER NOT NULL,
    pass_share FLOAT,
    PRIMARY KEY (id),
    UNIQUE (uid),
    FOREIGN KEY(rater_id) REFERENCES rater (id)
);

CREATE TABLE price (
    id INTEGER NOT NULL,
    writer INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    batch_id INTEGER NOT NULL,
    time INTEGER NOT NULL,
    address VARCHAR NOT NULL,
    model VARCHAR NOT NULL,
    input VARCHAR NOT NULL,
    cached VARCHAR NOT NULL,
    output VARCHAR NOT NULL,
    currency VARCHAR NOT NULL,
    PRIMARY KEY (id),
    FOREIGN KEY(batch_id) REFERENCES batch (id)
);

CREATE TABLE rate_choice (
    id INTEGER NOT NULL,
    writer INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    batch_id INTEGER NOT NULL,
    time INTEGER NOT NULL,
    task_id INTEGER,
    domain VARCHAR,
    subset VARCHAR,
    rate_id INTEGER,
    rater_id INTEGER,
    PRIMARY KEY (id),
    FOREIGN KEY(batch_id) REFERENCES batch (id),
    FOREIGN KEY(task_id) REFERENCES task (id),
    FOREIGN KEY(rate_id) REFERENCES rate (id),
    FOREIGN KEY(rater_id) REFERENCES rater (id)
);
CREATE INDEX ix_rate_choice_task_id ON rate_choice (task_id);

CREATE TABLE repeated (
    entry_id INTEGER NOT NULL,
    batch_id INTEGER NOT NULL,
    PRIMARY KEY (entry_id, batch_id),
    FOREIGN KEY(batch_id) REFERENCES batch (id)
) WITHOUT ROWID;

CREATE TABLE response (
    id INTEGER NOT NULL,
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
    PRIMARY KEY (id),
    UNIQUE (task_id, model, condition, sample),
    CHECK (sample >= 0),
    FOREIGN KEY(task_id) REFERENCES task (id)
);

CREATE TABLE review_step (
    id INTEGER NOT NULL,
    writer INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    batch_id INTEGER NOT NULL,
    time INTEGER NOT NULL,
    task_id INTEGER NOT NULL,
    rater_id INTEGER NOT NULL,
    step VARCHAR NOT NULL,
    note VARCHAR NOT NULL,
    version VARCHAR NOT NULL,
    PRIMARY KEY (id),
    FOREIGN KEY(batch_id) REFERENCES batch (id),
    FOREIGN KEY(task_id) REFERENCES task (id),
    FOREIGN KEY(rater_id) REFERENCES rater (id)
);
CREATE INDEX ix_review_step_task_id ON review_step (task_id);

CREATE TABLE source (
    id INTEGER NOT NULL,
    batch_id INTEGER NOT NULL,
    fingerprint VARCHAR NOT NULL,
    name VARCHAR NOT NULL,
    format VARCHAR NOT NULL,
    caveat VARCHAR DEFAULT '' NOT NULL,
    PRIMARY KEY (id),
    FOREIGN KEY(batch_id) REFERENCES batch (id)
);
CREATE INDEX ix_source_fingerprint ON source (fingerprint);

CREATE TABLE task_text (
    task_id INTEGER NOT NULL,
    prompt VARCHAR DEFAULT '' NOT NULL,
    system_prompt VARCHAR DEFAULT '' NOT NULL,
    reference_answer VARCHAR DEFAULT '' NOT NULL,
    PRIMARY KEY (task_id),
    FOREIGN KEY(task_id) REFERENCES task (id)
);

CREATE TABLE wage (
    id INTEGER NOT NULL,
    writer INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    batch_id INTEGER NOT NULL,
    time INTEGER NOT NULL,
    "key" VARCHAR NOT NULL,
    code_key VARCHAR NOT NULL,
    title_key VARCHAR NOT NULL,
    words VARCHAR NOT NULL,
    removed BOOLEAN NOT NULL,
    occupation VARCHAR NOT NULL,
    figures VARCHAR NOT NULL,
    currency VARCHAR NOT NULL,
    per VARCHAR NOT NULL,
    benefits_included BOOLEAN NOT NULL,
    source VARCHAR NOT NULL,
    region VARCHAR NOT NULL,
    year INTEGER,
    code VARCHAR NOT NULL,
    industry VARCHAR NOT NULL,
    is_group BOOLEAN NOT NULL,
    top_coded VARCHAR NOT NULL,
    PRIMARY KEY (id),
    CHECK (per IN ('hour', 'month', 'year')),
    FOREIGN KEY(batch_id) REFERENCES batch (id)
);
CREATE INDEX ix_wage_code_key ON wage (code_key);
CREATE INDEX ix_wage_key ON wage ("key");
CREATE INDEX ix_wage_title_key ON wage (title_key);

CREATE TABLE withdrawal (
    batch_id INTEGER NOT NULL,
    reason VARCHAR NOT NULL,
    time INTEGER NOT NULL,
    marks INTEGER NOT NULL,
    PRIMARY KEY (batch_id),
    FOREIGN KEY(batch_id) REFERENCES batch (id)
);

CREATE TABLE active_time (
    rater_id INTEGER NOT NULL,
    response_id INTEGER NOT NULL,
    seconds FLOAT NOT NULL,
    PRIMARY KEY (rater_id, response_id),
    FOREIGN KEY(rater_id) REFERENCES rater (id),
    FOREIGN KEY(response_id) REFERENCES response (id)
);

CREATE TABLE alias (
    packet_id INTEGER NOT NULL,
    alias VARCHAR NOT NULL,
    response_id INTEGER NOT NULL,
    known VARCHAR,
    released BOOLEAN DEFAULT '0' NOT NULL,
    PRIMARY KEY (packet_id, alias),
    FOREIGN KEY(packet_id) REFERENCES packet (id),
    FOREIGN KEY(response_id) REFERENCES response (id)
);

CREATE TABLE attachment (
    id INTEGER NOT NULL,
    task_id INTEGER,
    response_id INTEGER,
    path VARCHAR NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (id),
    CHECK ((task_id IS NULL) != (response_id IS NULL)),
    FOREIGN KEY(task_id) REFERENCES task (id),
    FOREIGN KEY(response_id) REFERENCES response (id)
);
CREATE INDEX ix_attachment_response_id ON attachment (response_id);
CREATE INDEX ix_attachment_task_id ON attachment (task_id);

CREATE TABLE bookmark (
    rater_id INTEGER NOT NULL,
    response_id INTEGER NOT NULL,
    PRIMARY KEY (rater_id),
    FOREIGN KEY(rater_id) REFERENCES rater (id),
    FOREIGN KEY(response_id) REFERENCES response (id)
);

CREATE TABLE call (
    id INTEGER NOT NULL,
    writer INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    batch_id INTEGER NOT NULL,
    time INTEGER NOT NULL,
    task_id INTEGER NOT NULL,
    rater_id INTEGER,
    response_id INTEGER,
    criterion_id INTEGER,
    repeat INTEGER NOT NULL,
    model_version VARCHAR,
    input_tokens INTEGER,
    cached_tokens INTEGER,
    output_tokens INTEGER,
    cost VARCHAR,
    currency VARCHAR,
    seconds FLOAT NOT NULL,
    failure VARCHAR,
    PRIMARY KEY (id),
    FOREIGN KEY(batch_id) REFERENCES batch (id),
    FOREIGN KEY(task_id) REFERENCES task (id),
    FOREIGN KEY(rater_id) REFERENCES rater (id),
    FOREIGN KEY(response_id) REFERENCES response (id),
    FOREIGN KEY(criterion_id) REFERENCES criterion (id)
);
CREATE INDEX ix_call_rater_id ON call (rater_id);

CREATE TABLE draft (
    rater_id INTEGER NOT NULL,
    response_id INTEGER NOT NULL,
    criterion_id INTEGER NOT NULL,
    note VARCHAR NOT NULL,
    PRIMARY KEY (rater_id, response_id, criterion_id),
    FOREIGN KEY(rater_id) REFERENCES rater (id),
    FOREIGN KEY(response_id) REFERENCES response (id),
    FOREIGN KEY(criterion_id) REFERENCES criterion (id)
);

CREATE TABLE draw_item (
    draw_id INTEGER NOT NULL,
    response_id INTEGER NOT NULL,
    probability FLOAT NOT NULL,
    drawn BOOLEAN NOT NULL,
    PRIMARY KEY (draw_id, response_id),
    CHECK (probability BETWEEN 0 AND 1),
    FOREIGN KEY(draw_id) REFERENCES draw (id),
    FOREIGN KEY(response_id) REFERENCES response (id)
);

CREATE TABLE entry (
    id INTEGER NOT NULL,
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
    PRIMARY KEY (id),
    UNIQUE (writer, seq, batch_id),
    CHECK (answer BETWEEN 0 AND 5 AND kind IN (0, 1) AND provenance BETWEEN 0 AND 2 AND repeat >= 1),
    FOREIGN KEY(batch_id) REFERENCES batch (id),
    FOREIGN KEY(rater_id) REFERENCES rater (id),
    FOREIGN KEY(response_id) REFERENCES response (id),
    FOREIGN KEY(criterion_id) REFERENCES criterion (id)
);
CREATE INDEX entry_cell ON entry (response_id, criterion_id);

CREATE TABLE exposure (
    rater_id INTEGER NOT NULL,
    response_id INTEGER NOT NULL,
    time INTEGER NOT NULL,
    verdict_time INTEGER NOT NULL,
    PRIMARY KEY (rater_id, response_id, verdict_time),
    FOREIGN KEY(rater_id) REFERENCES rater (id),
    FOREIGN KEY(response_id) REFERENCES response (id)
);

CREATE TABLE flag (
    id INTEGER NOT NULL,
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
    PRIMARY KEY (id),
    CHECK (reason IN ('unclear', 'wrong')),
    FOREIGN KEY(batch_id) REFERENCES batch (id),
    FOREIGN KEY(criterion_id) REFERENCES criterion (id),
    FOREIGN KEY(rater_id) REFERENCES rater (id),
    FOREIGN KEY(replaces_id) REFERENCES flag (id)
);
CREATE INDEX ix_flag_criterion_id ON flag (criterion_id);

CREATE TABLE packet_task (
    packet_id INTEGER NOT NULL,
    task_id INTEGER NOT NULL,
    released BOOLEAN DEFAULT '0' NOT NULL,
    PRIMARY KEY (packet_id, task_id),
    FOREIGN KEY(packet_id) REFERENCES packet (id),
    FOREIGN KEY(task_id) REFERENCES task (id)
);

CREATE TABLE receipt (
    batch_id INTEGER NOT NULL,
    packet_id INTEGER NOT NULL,
    marks INTEGER NOT NULL,
    estimates INTEGER NOT NULL,
    trial VARCHAR,
    PRIMARY KEY (batch_id),
    FOREIGN KEY(batch_id) REFERENCES batch (id),
    FOREIGN KEY(packet_id) REFERENCES packet (id)
);

CREATE TABLE response_text (
    response_id INTEGER NOT NULL,
    text VARCHAR NOT NULL,
    PRIMARY KEY (response_id),
    FOREIGN KEY(response_id) REFERENCES response (id)
);

CREATE TABLE revision (
    criterion_id INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    text VARCHAR NOT NULL,
    restorable BOOLEAN NOT NULL,
    PRIMARY KEY (criterion_id, revision),
    FOREIGN KEY(criterion_id) REFERENCES criterion (id)
);

CREATE TABLE call_body (
    call_id INTEGER NOT NULL,
    text_id INTEGER NOT NULL,
    left_out VARCHAR NOT NULL,
    request VARCHAR NOT NULL,
    reply VARCHAR,
    PRIMARY KEY (call_id),
    FOREIGN KEY(call_id) REFERENCES call (id),
    FOREIGN KEY(text_id) REFERENCES call_text (id)
);

CREATE TABLE replacement (
    entry_id INTEGER NOT NULL,
    replaced_id INTEGER NOT NULL,
    PRIMARY KEY (entry_id, replaced_id),
    FOREIGN KEY(entry_id) REFERENCES entry (id),
    FOREIGN KEY(replaced_id) REFERENCES entry (id)
) WITHOUT ROWID;

CREATE TRIGGER batch_no_update BEFORE update ON batch BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER batch_no_delete BEFORE delete ON batch BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER withdrawal_no_update BEFORE update ON withdrawal BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER withdrawal_no_delete BEFORE delete ON withdrawal BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER source_no_update BEFORE update ON source BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER source_no_delete BEFORE delete ON source BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER change_no_update BEFORE update ON change BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER change_no_delete BEFORE delete ON change BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER entry_no_update BEFORE update ON entry BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER entry_no_delete BEFORE delete ON entry WHEN OLD.batch_id NOT IN (SELECT batch_id FROM withdrawal) BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER replacement_no_update BEFORE update ON replacement BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER replacement_no_delete BEFORE delete ON replacement WHEN (SELECT batch_id FROM entry WHERE id = OLD.entry_id) NOT IN (SELECT batch_id FROM withdrawal) BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER exposure_no_update BEFORE update ON exposure BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER exposure_no_delete BEFORE delete ON exposure BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER flag_no_update BEFORE update ON flag BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER flag_no_delete BEFORE delete ON flag BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER estimate_no_update BEFORE update ON estimate BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER estimate_no_delete BEFORE delete ON estimate WHEN OLD.batch_id NOT IN (SELECT batch_id FROM withdrawal) BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER wage_no_update BEFORE update ON wage BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER wage_no_delete BEFORE delete ON wage BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER rate_no_update BEFORE update ON rate BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER rate_no_delete BEFORE delete ON rate BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER rate_choice_no_update BEFORE update ON rate_choice BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER rate_choice_no_delete BEFORE delete ON rate_choice WHEN OLD.batch_id NOT IN (SELECT batch_id FROM withdrawal) BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER given_value_no_update BEFORE update ON given_value BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER given_value_no_delete BEFORE delete ON given_value WHEN OLD.batch_id NOT IN (SELECT batch_id FROM withdrawal) BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER judge_no_update BEFORE update ON judge BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER judge_no_delete BEFORE delete ON judge BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER price_no_update BEFORE update ON price BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER price_no_delete BEFORE delete ON price BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER call_no_update BEFORE update ON call BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER call_no_delete BEFORE delete ON call BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER call_text_no_update BEFORE update ON call_text BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER call_text_no_delete BEFORE delete ON call_text BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER call_body_no_update BEFORE update ON call_body BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER call_body_no_delete BEFORE delete ON call_body BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER draw_no_update BEFORE update ON draw BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER draw_no_delete BEFORE delete ON draw BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER draw_item_no_update BEFORE update ON draw_item BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER draw_item_no_delete BEFORE delete ON draw_item BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER review_step_no_update BEFORE update ON review_step BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER review_step_no_delete BEFORE delete ON review_step BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER receipt_no_update BEFORE update ON receipt BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER receipt_no_delete BEFORE delete ON receipt BEGIN SELECT RAISE(ABORT, 'append-only'); END;
