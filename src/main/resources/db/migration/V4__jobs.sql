-- A job that is done is deleted, unless its dedupe key has to be remembered.
create table job (
    id           bigint generated always as identity primary key,
    kind         text        not null,
    payload      text        not null, -- JSON
    priority     integer     not null, -- the highest runs first
    run_at       timestamptz not null,
    dedupe_key   text,
    state        text        not null default 'waiting' check (state in ('waiting', 'running', 'failed', 'done')),
    tries        integer     not null default 0,
    leased_until timestamptz,          -- while running; by PostgreSQL's clock, which all replicas share
    ended_at     timestamptz,
    error        text,
    unique (kind, dedupe_key)
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 1000);

create index on job (kind, priority desc, run_at, id) where state = 'waiting';
create index on job (kind, run_at) where state = 'waiting';
create index on job (state, ended_at) where state <> 'waiting';
