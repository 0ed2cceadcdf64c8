create table course (
    id bigint generated always as identity primary key,
    slug text not null unique,
    -- What readers get. Null means that the course is not on the site.
    revision_id bigint,
    -- The digest of the files that `serve` last took from its folder.
    seed_digest text
);

-- Immutable. The content is a catalog.Revision as JSON.
create table revision (
    id bigint generated always as identity primary key,
    course_id bigint not null references course,
    digest text not null,
    published_at timestamptz not null,
    content text not null
);
create index on revision (course_id, id);
alter table course add foreign key (revision_id) references revision;

create table course_file (
    sha256 text primary key,
    media_type text not null,
    content bytea not null
);

-- Lessons and items are identities: history refers to them, so they outlive their text and are never deleted.
create table lesson (
    id bigint generated always as identity primary key,
    course_id bigint not null references course,
    slug text not null,
    unique (course_id, slug)
);

create table item (
    id bigint generated always as identity primary key,
    course_id bigint not null references course,
    -- The rest says where and what the item was when it was last published.
    lesson_id bigint not null references lesson,
    public_id text not null,
    type text not null,
    version_id bigint not null,
    -- Removed, or in a draft.
    retired boolean not null
);
create index on item (course_id);

-- Immutable. The content is a course.Item as JSON.
create table item_version (
    id bigint generated always as identity primary key,
    item_id bigint not null references item,
    source_digest text not null,
    key_digest text not null,
    content text not null
);
create index on item_version (item_id);

create table course_staff (
    account_id bigint not null references account on delete cascade,
    course_id bigint not null references course,
    role text not null check (role in ('author', 'instructor')),
    primary key (account_id, course_id, role)
);

create table premium_grant (
    account_id bigint not null references account on delete cascade,
    course_id bigint not null references course,
    granted_at timestamptz not null,
    primary key (account_id, course_id)
);
create index on premium_grant (course_id);
