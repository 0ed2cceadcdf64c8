-- A further spelling for a blank. It holds for every version of the item that has this key.
create table accepted_answer (
    id bigint generated always as identity primary key,
    item_id bigint not null references item,
    key_digest text not null,
    -- From 0.
    blank integer not null,
    spelling text not null,
    accepted_by bigint references account on delete set null,
    accepted_at timestamptz not null,
    withdrawn_at timestamptz
);
create unique index on accepted_answer (item_id, key_digest, blank, spelling) where withdrawn_at is null;

-- An instructor's order to judge an item's answers again.
create table regrade (
    id bigint generated always as identity primary key,
    item_id bigint not null references item,
    item_version_id bigint not null references item_version,
    -- That version with the answers accepted by then, as a course.Item in JSON.
    content text not null,
    only_raise boolean not null,
    ordered_by bigint references account on delete set null,
    ordered_at timestamptz not null,
    state text not null default 'running' check (state in ('running', 'done', 'stopped')),
    raised integer not null default 0,
    lowered integer not null default 0
);
create index on regrade (item_id);

create table regraded_answer (
    regrade_id bigint not null references regrade,
    account_id bigint not null references account on delete cascade,
    item_id bigint not null,
    in_checkpoint boolean not null,
    -- The id of a checkpoint_attempt, or else the number of an attempt.
    attempt bigint not null,
    -- In the option ids of the regrade's version.
    answer text[] not null,
    old_score double precision not null,
    verdict text not null,
    score double precision not null,
    -- By a later regrade. Nothing else in a row ever changes.
    superseded boolean not null default false,
    primary key (account_id, item_id, in_checkpoint, attempt, regrade_id)
);
create index on regraded_answer (regrade_id);

-- Every graded answer, in practice and in checkpoints, with the verdict that stands today.
create view standing_answer as
select given.account_id, given.item_id, given.in_checkpoint, given.attempt, is_first, item_version_id, answered_at,
       seed, given.answer, revealed,
       coalesce(later.verdict, given.verdict) as verdict, coalesce(later.score, given.score) as score
from (select account_id, item_id, false as in_checkpoint, number::bigint as attempt, number = 1 as is_first,
             item_version_id, answered_at, seed, answer, revealed, verdict, score
      from attempt where not copied
      union all
      select account_id, item_id, true, id, number = 1, item_version_id, submitted_at, seed, answer, false,
             verdict, asked.score
      from checkpoint_attempt join checkpoint_answer asked on attempt_id = id where submitted_at is not null) given
left join regraded_answer later
  on (later.account_id, later.item_id, later.in_checkpoint, later.attempt)
   = (given.account_id, given.item_id, given.in_checkpoint, given.attempt) and not superseded;

-- A student's first answers in one row, packed as regrade.AnswerSheets says. It can always be made again, and holds
-- while `changes` is that of the enrolment.
create table answer_sheet (
    course_id bigint not null,
    account_id bigint not null,
    changes bigint not null,
    cells bytea not null,
    primary key (course_id, account_id),
    foreign key (course_id, account_id) references enrolment on delete cascade
);
