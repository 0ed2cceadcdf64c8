-- The site's LTI keys. The newest signs.
create table lms_key (
    id bigint generated always as identity primary key,
    private_jwk text not null,
    created_at timestamptz not null
);

-- An LTI platform that an admin has registered.
create table lms (
    id bigint generated always as identity primary key,
    address text not null,
    issuer text not null,
    client_id text not null,
    deployments text[] not null,
    login_url text not null,
    token_url text not null,
    keys_url text not null,
    unique (issuer, client_id)
);

-- A registration that an admin has started, and the LMS has not yet finished.
create table lms_invitation (
    link_code text primary key,
    address text not null unique,
    expires_at timestamptz not null
);

-- A launch that was verified. The row outlives its token, so that the token works once.
create table lms_launch (
    nonce text primary key,
    arrival_hash bytea not null unique,
    state text not null,
    launch text not null,
    expires_at timestamptz not null,
    used_at timestamptz
);

-- Which account a person of an LMS is. After a password reset or a lock it opens the account no more, until its owner says so.
create table lms_user (
    issuer text not null,
    subject text not null,
    account_id bigint not null references account on delete cascade,
    signs_in boolean not null default true,
    primary key (issuer, subject),
    unique (account_id, issuer)
);

-- A course of an LMS. It has a link code until an instructor links it, and a cohort from then on.
create table lms_class (
    id bigint generated always as identity primary key,
    lms_id bigint not null references lms on delete cascade,
    context text not null,
    title text not null,
    members_url text,
    columns_url text,
    link_code text unique,
    cohort_id bigint unique references cohort on delete cascade,
    -- When its roster and its columns were last read, and when they are next.
    looked_at timestamptz,
    look_at timestamptz not null,
    picked_at timestamptz,
    -- A digest of the work, weights and dates by which its scores were last worked out.
    syllabus bigint not null default 0,
    -- No job is queued before this: one is under way, or the LMS has failed that many times in a row.
    wait_until timestamptz not null,
    failures integer not null default 0,
    failure text,
    look_failure text,
    unique (lms_id, context),
    check ((link_code is null) <> (cohort_id is null))
);

-- A student of an LMS's course. The row outlives their account, so that deleting that brings no fresh attempts.
create table lms_member (
    class_id bigint not null references lms_class on delete cascade,
    subject text not null,
    place_id bigint references roster_place on delete set null,
    -- When a launch or the roster last showed them.
    seen_at timestamptz not null,
    joined boolean not null default false,
    -- Gone from the roster, and the account that was taken out of our class for that reason.
    dropped boolean not null default false,
    removed_id bigint references account on delete set null,
    -- Their launch says that they are a teacher, whatever the roster does.
    teaches boolean not null default false,
    -- Their enrolment's changes when their scores were last worked out.
    counted bigint,
    primary key (class_id, subject)
);
create index on lms_member (place_id);
create index on lms_member (removed_id) where removed_id is not null;

-- A column of the LMS's gradebook, and the work whose scores it takes.
create table lms_column (
    id bigint generated always as identity primary key,
    class_id bigint not null references lms_class on delete cascade,
    url text not null,
    target text not null,
    -- The target that the LMS's list of columns last gave.
    listed_for text,
    seen_at timestamptz not null,
    unique (class_id, url)
);

-- What a cell of that gradebook should hold.
create table lms_score (
    column_id bigint not null references lms_column on delete cascade,
    subject text not null,
    account_id bigint not null references account on delete cascade,
    -- Null empties the cell.
    percent numeric,
    -- When to send it. Null once the LMS has taken it.
    send_at timestamptz,
    -- The timestamp of the last try. It rises by a second or more, so the LMS can tell a late request from the last.
    stamp timestamptz,
    -- The HTTP status with which the LMS turned it down.
    refusal integer,
    primary key (column_id, subject)
);
create index on lms_score (account_id);
create index on lms_score (column_id) where send_at is not null;

-- The members who have come in, and are still students of the LMS's course and of ours. An archived term keeps its own.
create view lms_student as
select class_id, subject, account_id, changes, counted
from lms_member member
join lms_class class on class.id = class_id
join lms on lms.id = lms_id
join lms_user using (issuer, subject)
join cohort on cohort.id = class.cohort_id
join learner using (course_id, account_id)
where joined and not dropped and ended is distinct from 'removed'
  and (archived_at is null or (cohort.id, account_id) in (select cohort_id, account_id from frozen_student));
