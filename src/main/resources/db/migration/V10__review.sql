-- A review that its learner took back. The attempt itself stays as it was.
create table undone_review (
    account_id bigint not null,
    item_id bigint not null,
    number integer not null,
    undone_at timestamptz not null,
    primary key (account_id, item_id, number),
    foreign key (account_id, item_id, number) references attempt on delete cascade
);

create view review_log as
select * from attempt
where rating is not null and not exists (
    select from undone_review undone
    where (undone.account_id, undone.item_id, undone.number) = (attempt.account_id, attempt.item_id, attempt.number));

-- Only for learners who have changed the defaults.
create table review_setting (
    account_id bigint primary key references account on delete cascade,
    daily_cap integer not null,
    retention double precision not null
);

-- The items chosen for a learner's current study day, in order. It can always be chosen again.
create table review_plan (
    account_id bigint primary key references account on delete cascade,
    day_start timestamptz not null,
    -- A hash of what the choice depended on.
    basis bigint not null,
    item_ids bigint[] not null,
    -- What the learner has asked for beyond the cap.
    extra integer not null,
    -- Due, but left for later days.
    backlog integer not null
);

-- The review log, summed by day and by tenth of predicted recall; -1 holds the reviews that had no prediction.
create table review_tally (
    account_id bigint not null references account on delete cascade,
    study_day date not null,
    tenth smallint not null,
    reviews integer not null,
    recalled integer not null,
    predicted double precision not null,
    primary key (account_id, study_day, tenth)
);

-- FSRS-6 parameters fitted to a whole class, or to one learner in it.
create table memory_model (
    course_id bigint not null references course,
    account_id bigint references account on delete cascade,
    -- Null while no fit has predicted better than the model that it starts from.
    parameters double precision[],
    -- How many reviews there were at the latest try.
    reviews bigint not null,
    fitted_at timestamptz not null
);
create unique index on memory_model (course_id, coalesce(account_id, 0));
