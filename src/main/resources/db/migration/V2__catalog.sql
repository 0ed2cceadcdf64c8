create table course (
    id bigint generated always as identity primary key,
    slug text not null unique,
    -- What readers get. Null only while the first revision is being stored.
    revision_id bigint,
    -- Off the site, whatever is published, until someone brings it back.
    withdrawn boolean not null default false,
    -- The digest of the files that `serve` last took from its folder.
    seed_digest text
);

-- Immutable. The content is a catalog.Revision as gzipped JSON.
create table revision (
    -- Random, since replicas keep pages by it and a restored backup must not give it another meaning.
    id bigint primary key default 1 + floor(random() * 2 ^ 52),
    course_id bigint not null references course,
    -- Counts from 1 in each course.
    number integer not null,
    -- The one that it replaced, which a rollback returns to.
    previous_id bigint references revision,
    digest text not null,
    title text not null,
    -- How many items it changed, by kind of change, as JSON.
    summary text not null,
    published_at timestamptz not null,
    -- The name of the publish token, or empty for a command on the server.
    published_by text not null,
    content bytea not null,
    unique (course_id, number)
);
alter table course add foreign key (revision_id) references revision;

-- Immutable, and shared by revisions. The head or the body of a lesson as gzipped JSON, under the digest of the JSON.
create table lesson_part (
    sha256 text primary key,
    content bytea not null
);
alter table lesson_part alter content set storage external;

create table course_file (
    sha256 text primary key,
    media_type text not null,
    content bytea not null
);

-- Lessons and items are identities: history refers to them, so they outlive their text and are never deleted.
create table lesson (
    id bigint generated always as identity primary key,
    course_id bigint not null references course,
    -- The rest says where and what the lesson was when it was last published.
    slug text not null,
    file text not null,
    title text not null,
    checkpoint boolean not null,
    body_sha256 text not null,
    -- Removed, or a draft.
    retired boolean not null
);
create index on lesson (course_id);

create table item (
    id bigint generated always as identity primary key,
    course_id bigint not null references course,
    -- The rest says where and what the item was when it was last published.
    lesson_id bigint not null references lesson,
    public_id text not null,
    -- The author wrote the public id.
    stamped boolean not null,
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

-- Old addresses keep working. Each leads to the last identity that gave it up.
create table former_lesson_slug (
    course_id bigint not null references course,
    slug text not null,
    lesson_id bigint not null references lesson,
    primary key (course_id, slug)
);

create table former_item_id (
    course_id bigint not null references course,
    public_id text not null,
    item_id bigint not null references item,
    primary key (course_id, public_id)
);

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
