-- What a person has uploaded. It is cut into slices, since a row is whole in memory when it is written or backed up.
create table personal_file (
    id bigint generated always as identity primary key,
    account_id bigint not null references account on delete cascade,
    name text not null,
    -- In bytes.
    size integer not null
);
create index on personal_file (account_id) include (size);

create table personal_file_slice (
    file_id bigint not null references personal_file on delete cascade,
    start integer not null,
    content bytea not null,
    primary key (file_id, start)
);
alter table personal_file_slice alter content set storage external;
