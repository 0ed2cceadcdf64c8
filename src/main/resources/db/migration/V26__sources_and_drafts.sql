-- Immutable. The files that a revision was read from. A revision's latest row stands, since other files may read the same.
create table course_source (
    id bigint generated always as identity primary key,
    course_id bigint not null references course,
    revision_id bigint not null references revision,
    -- The source that was on the site before it.
    previous_id bigint references course_source,
    -- The name of the course's folder, which titles and addresses may come from.
    folder text not null,
    -- Side by side. Each digest is that of a course_file.
    paths text[] not null,
    digests text[] not null,
    in_browser boolean not null,
    author_id bigint references account on delete set null,
    stored_at timestamptz not null,
    added_bytes bigint not null
);
create index on course_source (revision_id);
create index on course_source (course_id);
create index on course_source (author_id);

-- What a publish from the browser changed. An empty digest stands for no file.
create table source_edit (
    source_id bigint not null references course_source,
    path text not null,
    before text not null,
    after text not null,
    primary key (source_id, path)
);

-- What one author has changed and not yet published.
create table draft_file (
    course_id bigint not null references course,
    account_id bigint not null references account on delete cascade,
    path text not null,
    -- The digests of the site's file that the change began from, and of the draft's. Empty stands for no file.
    base text not null,
    sha256 text not null,
    -- Null if course_file has it. Typed text waits here, since nothing is ever deleted there.
    typed text,
    -- For a file that was renamed, the path that the site has it under. Else empty.
    origin text not null,
    -- The open editor that saved it, or empty.
    tab text not null,
    primary key (course_id, account_id, path)
);
create index on draft_file (account_id);

-- Those whom an admin allows to start courses.
create table course_starter (
    account_id bigint primary key references account on delete cascade
);
