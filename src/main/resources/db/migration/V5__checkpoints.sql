create table checkpoint_attempt (
    id bigint generated always as identity primary key,
    account_id bigint not null references account on delete cascade,
    course_id bigint not null references course,
    lesson_id bigint not null references lesson,
    -- Counts from 1 without gaps, so of two attempts started at once only one gets in.
    number integer not null,
    -- In percent. It and the deadline stay as they were when the attempt began.
    pass_mark integer not null,
    started_at timestamptz not null,
    deadline timestamptz,
    -- These two are null while the attempt is under way. The score and the pass follow regrades of its answers.
    submitted_at timestamptz,
    score double precision,
    passed boolean not null default false,
    -- Its items have then entered review.
    keys_shown boolean not null default false,
    unique (account_id, lesson_id, number)
);
create index on checkpoint_attempt (lesson_id);

-- One row for each question that an attempt asks. It no longer changes once the attempt is submitted.
create table checkpoint_answer (
    attempt_id bigint not null references checkpoint_attempt on delete cascade,
    -- From 1.
    position integer not null,
    item_id bigint not null,
    item_version_id bigint not null,
    seed bigint not null,
    answer text[] not null default '{}',
    -- Null until the attempt is submitted. What is unanswered or unreadable is then wrong.
    verdict text,
    score double precision,
    primary key (attempt_id, position)
);

-- One attempt beyond the author's limit.
create table checkpoint_grant (
    id bigint generated always as identity primary key,
    account_id bigint not null references account on delete cascade,
    lesson_id bigint not null references lesson,
    granted_by bigint references account on delete set null,
    reason text not null,
    granted_at timestamptz not null
);
create index on checkpoint_grant (account_id, lesson_id);

-- A checkpoint's item is open for practice and review only to those who were shown its key in that checkpoint.
create view shown_key as
select account_id, lesson_id, item_id from checkpoint_attempt shown join checkpoint_answer on attempt_id = id
where keys_shown and not exists (
    -- They close again during a retake.
    select from checkpoint_attempt retake
    where (retake.account_id, retake.lesson_id) = (shown.account_id, shown.lesson_id) and submitted_at is null);
