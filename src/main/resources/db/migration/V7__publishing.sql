-- Lets its holder publish one course. Revoking it deletes the row.
create table publish_token (
    id bigint generated always as identity primary key,
    course_id bigint not null references course,
    -- It works while this person is an author of the course. Null if it was made by a command on the server.
    account_id bigint references account on delete cascade,
    name text not null,
    token_hash bytea not null unique,
    created_at timestamptz not null,
    used_at timestamptz,
    unique (course_id, name)
);
create index on publish_token (account_id);

-- At most one row: the publishing.FolderStamp of the folder that `serve` last read without errors.
create table served_folder (
    only_row boolean primary key default true check (only_row),
    stamp text not null
);
