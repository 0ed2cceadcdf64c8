-- Kept readable, since an instructor has to hand it out.
create table access_code (
    code text primary key,
    course_id bigint not null references course,
    uses_left integer not null check (uses_left >= 0),
    created_at timestamptz not null
);
create index on access_code (course_id);
