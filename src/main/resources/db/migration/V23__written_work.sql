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

-- Both only widen, so no row needs checking.
alter table answer drop constraint answer_kind_check,
    add constraint answer_kind_check check (kind in ('card', 'question', 'code', 'lab', 'written')) not valid;
alter table work_result drop constraint work_result_kind_check,
    add constraint work_result_kind_check check (kind in ('checkpoint', 'code', 'lab', 'written', 'elsewhere')) not valid;
create index on work_result (course_id) where pending;

-- What a student has written for an item in a lesson, handed in or not. The parts are a written.Writing.
create table written_draft (
    account_id bigint not null references account on delete cascade,
    item_id bigint not null,
    parts text[] not null,
    -- Rises with each change of the text. The tab is the one that made the last.
    revision integer not null,
    tab text not null,
    primary key (account_id, item_id)
);

-- An answer of the record that is for a person to mark, and how far that has come.
create table written_answer (
    id bigint generated always as identity primary key,
    account_id bigint not null references account on delete cascade,
    course_id bigint not null,
    item_id bigint not null,
    answer_number integer not null,
    state text not null check (state in ('waiting', 'replaced', 'held', 'released')),
    -- Equal for answers that are marked together.
    sameness_hash text not null,
    -- Similar texts differ in few of its bits.
    likeness_hash bit(256) not null,
    -- Why the student asked for a second look. It is queried until it has had one.
    second_look text,
    queried boolean not null default false,
    -- The student may hand in another.
    reopened boolean not null default false,
    unique (account_id, item_id, answer_number)
);
create index on written_answer (course_id, item_id, sameness_hash);

-- Append-only, but for the release, which makes a judgement of it. The lines are the rubric's as they stood.
create table written_mark (
    id bigint generated always as identity primary key,
    account_id bigint not null references account on delete cascade,
    item_id bigint not null,
    answer_number integer not null,
    marked_by bigint references account on delete set null,
    marked_at timestamptz not null,
    released_at timestamptz,
    points double precision not null,
    out_of double precision not null check (points between 0 and out_of),
    line_texts text[] not null,
    line_points double precision[] not null,
    comment text not null
);
create index on written_mark (account_id, item_id, answer_number, id);
create index on written_mark (item_id);
create index on written_mark (marked_by);

-- The items whose new marks are kept from students.
create table holding_item (item_id bigint primary key references item);

-- A line that staff have added to a rubric, or else their points for an author's line, for as long as it has those written.
create table rubric_change (
    id bigint generated always as identity primary key,
    item_id bigint not null references item,
    text text not null,
    written_points double precision,
    points double precision not null,
    unique (item_id, text)
);

-- The answers that a marker has before them.
create table marking_claim (
    item_id bigint not null,
    sameness_hash text not null,
    marker_id bigint not null references account on delete cascade,
    claimed_at timestamptz not null,
    held_until timestamptz not null,
    primary key (item_id, sameness_hash)
);

-- A gradebook column for a talk or a paper exam. It takes an item's id, under which the record keeps its scores as overrides.
create table work_elsewhere (
    id bigint primary key default nextval('item_id_seq'),
    course_id bigint not null references course,
    title text not null,
    points double precision not null check (points > 0),
    group_name text not null,
    removed boolean not null default false
);
create index on work_elsewhere (course_id);

-- The columns of a student's scores that are still being marked.
truncate student_total;
alter table student_total add pending bigint[] not null;

-- The tool is null for a person, empty for a command on the server, and else the name of a publish token.
-- A score is cut down as standing.Percent does.
create or replace view audit_log as
select happened_at, action, actor_id, case when by_command then '' end as tool, subject_id, course_id, detail, id
from audit_event
union all
select judged_at, 'OVERRIDE', judged_by, null, account_id, judgement.course_id,
       concat_ws(' · ', coalesce(lesson.title, item.public_id, elsewhere.title),
                 coalesce(trim_scale(trunc(score::numeric * 100, 1)) || '%', '–'), nullif(reason, '')),
       judgement.id
from judgement left join lesson on lesson.id = judgement.lesson_id left join item on item.id = item_id
left join work_elsewhere elsewhere on elsewhere.id = item_id
where source = 'override'
union all
select granted_at, 'ATTEMPT_GRANTED', granted_by, null, account_id, course_id, title || ' · ' || reason, granted.id
from checkpoint_grant granted join lesson on lesson.id = lesson_id
union all
select published_at, 'PUBLISH', null, published_by, null, course_id, '#' || number, number from revision;
