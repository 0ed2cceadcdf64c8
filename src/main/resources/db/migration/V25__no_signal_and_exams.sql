-- An item is missed while its latest review is Again, which always leads to the first step.
create view item_memory as
select state.*,
       case when step = 0 then (
           select rating = 1 from standing_review latest
           where (latest.account_id, latest.item_id) = (state.account_id, state.item_id)
           order by latest.reviewed_at desc, rating desc limit 1)
       else false end as missed
from item_state state;

-- The keys of the ratings that a learner's devices have sent, so that none is saved twice.
create table sent_rating (
    account_id bigint not null references account on delete cascade,
    key text not null,
    primary key (account_id, key)
);

-- The date that a plan is for, which outlasts a change of time zone. Null in one that an earlier release made.
alter table review_plan add study_day date;

-- The exam that a learner is preparing for, in one course or one of their decks.
create table exam (
    account_id bigint not null references account on delete cascade,
    course_id bigint references course,
    deck_id bigint references deck on delete cascade,
    -- Its date is either that of this checkpoint in the schedule, or their own.
    lesson_id bigint references lesson,
    day date,
    -- The recall that each item is to have on the day, in percent.
    target smallint not null,
    -- The extra reviews of one study day. They can always be chosen again.
    chosen_on date,
    chosen_ids bigint[] not null default '{}',
    check ((course_id is null) <> (deck_id is null) and (lesson_id is null) <> (day is null))
);
create unique index on exam (account_id, coalesce(course_id, 0), coalesce(deck_id, 0));
