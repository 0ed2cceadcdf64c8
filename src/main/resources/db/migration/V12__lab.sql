-- Nothing here has to last, so it is in no backup and no write-ahead log. What a run earns is in the table mark.

-- Deleted by the first run that is sent a day later.
create unlogged table lab_run (
    id uuid primary key,
    account_id bigint not null references account on delete cascade,
    item_id bigint not null,
    -- A lab.Setup as JSON.
    setup text not null,
    sent_at timestamptz not null,
    idempotency_key text,
    job_id bigint not null,
    -- A lab.Findings as JSON, once the run has ended well.
    findings text,
    unique (account_id, idempotency_key)
);
create index on lab_run (sent_at);

-- What a run reads and writes while it lasts.
create unlogged table lab_row (
    run_id uuid not null references lab_run on delete cascade,
    id integer not null,
    version integer not null,
    primary key (run_id, id)
);
