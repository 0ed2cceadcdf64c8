-- The three logs, and what is derived from them. It is one transaction: stopped at any point, it leaves V13 as it was.
-- The logs have no foreign key to content, which is never deleted: checking one would lock an item for the whole class.

lock table attempt, checkpoint_attempt, checkpoint_answer, code_run, learner_item, mark, regraded_answer, score_override;
set local maintenance_work_mem = '128MB';
set local statement_timeout = 0;
set local jit = off;

-- Append-only. What a learner handed in.
create table answer (
    account_id bigint not null,
    course_id bigint not null,
    item_id bigint not null,
    item_version_id bigint not null,
    answered_at timestamptz not null,
    seed bigint not null,
    -- Among this learner's answers to the item, from 1.
    number integer not null,
    hinted boolean not null default false,
    revealed boolean not null default false,
    -- Their first answer to the question in practice, if it stood in a lesson,
    -- or one of their first attempt at a checkpoint.
    first_try boolean not null default false,
    kind text not null check (kind in ('card', 'question', 'code', 'lab')),
    -- Texts, option ids, a card's rating, or a program's language and source.
    parts text[] not null,
    -- The checkpoint_attempt that it belongs to.
    attempt_id bigint,
    idempotency_key text
);

-- Append-only. A score for an answer (item_id and answer_number), an exercise (item_id) or a checkpoint (lesson_id).
-- The latest stands, and an answer that has none is pending.
create table judgement (
    id bigint generated always as identity,
    account_id bigint not null,
    course_id bigint not null,
    judged_at timestamptz not null,
    item_id bigint,
    -- Null takes an override back, or says that an answer could not be judged and counts for nothing.
    score double precision check (score between 0 and 1),
    answer_number integer,
    source text not null check (source in ('grader', 'run', 'marker', 'regrade', 'override')),
    verdict text,
    -- Of a regrade: its order, and the score that it replaced.
    regrade_id bigint,
    score_before double precision,
    lesson_id bigint,
    -- Of an override: whether the work counts as done because of it.
    passes boolean,
    judged_by bigint,
    reason text,
    check ((item_id is null) <> (lesson_id is null) and (answer_number is null) = (source = 'override'))
);

-- Append-only. A rating, at the time that the learner gave it. The item need not belong to a course.
create table review (
    account_id bigint not null,
    item_id bigint not null,
    reviewed_at timestamptz not null,
    -- With step, the schedule that it gave, by the model and the settings of that day. Stability is in days.
    due timestamptz not null,
    stability double precision not null,
    difficulty double precision not null,
    -- Rises in the order of arrival, which need not be that of time.
    number integer not null,
    -- Of the answer that it came from, if it came from one.
    answer_number integer,
    -- In the zone that the learner had then.
    study_day date not null,
    rating smallint not null check (rating between 1 and 4),
    step integer,
    -- Set if it came on a later day than the review before.
    predicted_recall real
);

-- Where a learner stands with a checkpoint (lesson_id), an exercise or a lab (item_id): a standing.WorkResult.
create table work_result (
    account_id bigint not null references account on delete cascade,
    course_id bigint not null,
    kind text not null check (kind in ('checkpoint', 'code', 'lab')),
    lesson_id bigint,
    item_id bigint,
    earned double precision,
    earned_at timestamptz,
    passed boolean not null,
    pending boolean not null,
    override_score double precision,
    done boolean not null,
    check ((lesson_id is not null) = (kind = 'checkpoint') and (item_id is null) = (kind = 'checkpoint'))
);
create unique index on work_result (account_id, course_id, kind, coalesce(lesson_id, item_id));

create table suspended_item (
    account_id bigint not null references account on delete cascade,
    item_id bigint not null,
    primary key (account_id, item_id)
);
insert into suspended_item select account_id, item_id from learner_item where suspended;

-- item_state is a standing.ItemState. It has no schedule before its first review, no last answer before its first
-- try in practice, and no course if its card has none.
alter table learner_item rename to item_state;
alter table item_state rename attempts to tries;
alter table item_state drop constraint learner_item_pkey, drop suspended;
alter table item_state
    alter course_id drop not null, alter answered_at drop not null, alter last_verdict drop not null,
    alter last_answer drop not null, alter stability drop not null, alter difficulty drop not null,
    alter reviewed_at drop not null, alter due drop not null, add primary key (account_id, item_id);

create temporary table card_version on commit drop as select id from item_version where content like '%"type":"card"%';
analyze card_version;

-- Moves one twentieth of the accounts, so that the operator sees progress.
create procedure pg_temp.move_attempts(part integer) language plpgsql as $$
declare
    least_id bigint := (select min(account_id) from enrolment);
    width bigint := (select (max(account_id) - least_id) / 20 + 1 from enrolment);
    low bigint := case when part = 1 then 0 else least_id + (part - 1) * width end;
    high bigint := case when part = 20 then 9223372036854775807 else least_id + part * width - 1 end;
begin
    -- A copied attempt only repeated a checkpoint's answer, to start the item's review.
    with old as (
        select attempt.*, course_id, item_version_id in (select id from card_version) as card
        from attempt join item on item.id = item_id where account_id between low and high),
    answers as (
        insert into answer (account_id, course_id, item_id, number, item_version_id, answered_at, seed, hinted, revealed,
                            first_try, kind, parts, idempotency_key)
        select account_id, course_id, item_id, number, item_version_id, answered_at, seed, hinted, revealed,
               number = 1 and not card, case when card then 'card' else 'question' end, answer, idempotency_key
        from old where not copied),
    judgements as (
        insert into judgement (account_id, course_id, item_id, answer_number, judged_at, source, verdict, score)
        select account_id, course_id, item_id, number, answered_at, 'grader', verdict, score from old where not copied)
    insert into review (account_id, item_id, number, answer_number, reviewed_at, rating, study_day, predicted_recall,
                        stability, difficulty, step, due)
    select account_id, item_id, number, number, answered_at, rating, study_day, predicted_recall,
           stability, difficulty, step, due
    from old where rating is not null;

    -- The answer that was copied takes its copy's number, and a checkpoint's others follow those given in practice.
    with asked as (
        select whole.account_id, course_id, question.item_id, question.item_version_id, submitted_at, question.seed,
               question.answer, attempt_id, question.verdict, question.score, whole.number = 1 as first_try,
               copy.seed is not null as copied,
               row_number() over (partition by whole.account_id, question.item_id order by
                   copy.seed = question.seed desc, copy.answer = question.answer desc, attempt_id) as turn
        from checkpoint_attempt whole join checkpoint_answer question on attempt_id = id
        left join lateral (select seed, answer from attempt
                           where (account_id, item_id, number) = (whole.account_id, question.item_id, 1) and copied offset 0) copy on true
        where submitted_at is not null and whole.account_id between low and high),
    numbered as (
        select asked.*, case when copied and turn = 1 then 1 else turn - copied::integer + coalesce((
            select tries from item_state state
            where (state.account_id, state.item_id) = (asked.account_id, asked.item_id)), 0) end as number
        from asked),
    answers as (
        insert into answer (account_id, course_id, item_id, number, item_version_id, answered_at, seed, first_try, kind,
                            parts, attempt_id)
        select account_id, course_id, item_id, number, item_version_id, submitted_at, seed, first_try, 'question',
               answer, attempt_id
        from numbered),
    judgements as (
        insert into judgement (account_id, course_id, item_id, answer_number, judged_at, source, verdict, score)
        select account_id, course_id, item_id, number, submitted_at, 'grader', verdict, score from numbered)
    insert into item_state as state (account_id, course_id, item_id, tries, reviews, lapses, done)
    select account_id, course_id, item_id, 0, 0, 0, false from asked where turn = 1 and not copied
    on conflict do nothing;

    update item_state state
    set tries = tries - 1, last_verdict = case when tries > 1 then last_verdict end,
        last_answer = case when tries > 1 then last_answer end, answered_at = case when tries > 1 then state.answered_at end
    from attempt
    where copied and attempt.account_id between low and high and state.account_id between low and high
      and (state.account_id, state.item_id) = (attempt.account_id, attempt.item_id);

    update item_state state set done = asked.done
    from (select account_id, item_id, bool_or(verdict in ('correct', 'close')) as done from standing_answer
          where account_id between low and high group by 1, 2 having bool_or(in_checkpoint)) asked
    where (state.account_id, state.item_id) = (asked.account_id, asked.item_id) and state.done <> asked.done
      and state.account_id between low and high;

    if least_id is not null then
        raise notice 'Upgrading the record of work: % of 20 parts moved', part;
    end if;
end $$;

call pg_temp.move_attempts(1); call pg_temp.move_attempts(2); call pg_temp.move_attempts(3);
call pg_temp.move_attempts(4); call pg_temp.move_attempts(5); call pg_temp.move_attempts(6);
call pg_temp.move_attempts(7); call pg_temp.move_attempts(8); call pg_temp.move_attempts(9);
call pg_temp.move_attempts(10); call pg_temp.move_attempts(11); call pg_temp.move_attempts(12);
call pg_temp.move_attempts(13); call pg_temp.move_attempts(14); call pg_temp.move_attempts(15);
call pg_temp.move_attempts(16); call pg_temp.move_attempts(17); call pg_temp.move_attempts(18);
call pg_temp.move_attempts(19); call pg_temp.move_attempts(20);
drop procedure pg_temp.move_attempts;

create procedure pg_temp.tell(step text) language plpgsql as $$
begin
    if exists (select from enrolment) then
        raise notice 'Upgrading the record of work: %', step;
    end if;
end $$;

call pg_temp.tell('indexing answers');
alter table answer add primary key (account_id, item_id, number), add foreign key (account_id) references account on delete cascade;
create unique index on answer (account_id, idempotency_key) where idempotency_key is not null;
create index on answer (attempt_id) where attempt_id is not null;
analyze answer;

call pg_temp.tell('moving regrades, programs and overrides');
insert into judgement (account_id, course_id, item_id, answer_number, judged_at, source, verdict, score, regrade_id, score_before)
select changed.account_id, course_id, changed.item_id, number, ordered_at, 'regrade', verdict, score, regrade_id, old_score
from regraded_answer changed
join regrade on regrade.id = regrade_id
join answer on (answer.account_id, answer.item_id) = (changed.account_id, changed.item_id)
 and case when in_checkpoint then attempt_id = attempt else number = attempt end
order by regrade_id;

-- A program or an experiment, sent to be run. What it runs is its answer, or for a trial, which is none, its input.
alter table code_run rename to run;
alter sequence code_run_id_seq rename to run_id_seq;
alter table run rename report to result;
alter table run add input text[], add answer_number integer, add regrade_id bigint references regrade,
    -- Null keeps it for good.
    add kept_until timestamptz;
update run set input = array[language, source], kept_until = sent_at + interval '10 minutes' where purpose = 'trial';
update run set answer_number = numbered.number
from (select id, row_number() over (partition by account_id, item_id order by id) + coalesce((
          select max(number) from answer where (account_id, item_id) = (sent.account_id, sent.item_id)), 0) as number
      from run sent where purpose = 'submission') numbered
where run.id = numbered.id;
update run rerun set answer_number = (
    select max(answer_number) from run
    where (account_id, item_id, language, source) = (rerun.account_id, rerun.item_id, rerun.language, rerun.source)
      and purpose = 'submission' and result is not null and id < rerun.id)
where purpose = 'regrade';
insert into answer (account_id, course_id, item_id, number, item_version_id, answered_at, seed, kind, parts)
select account_id, course_id, item_id, answer_number, item_version_id, sent_at, 0, 'code', array[language, source]
from run where purpose = 'submission';
-- A rerun counts only where it raised the score.
insert into judgement (account_id, course_id, item_id, answer_number, judged_at, source, verdict, score, score_before)
select account_id, course_id, item_id, answer_number, sent_at, case purpose when 'regrade' then 'regrade' else 'run' end,
       case when lost then 'unreadable' when passed = total then 'correct' when passed > 0 then 'partial' else 'wrong' end,
       score, best_before
from (select *, passed::float8 / total as score, max(passed::float8 / total) over (
          partition by account_id, item_id, answer_number order by id rows between unbounded preceding and 1 preceding) as best_before
      from run where answer_number is not null and (result is not null or lost)) ended
where purpose = 'submission' or score > best_before
order by id;
alter table run drop language, drop source, drop passed, drop total;
create index on run (kept_until) where kept_until is not null;

-- Runs of experiments were kept for a day, so a lab's mark is all that is known of its answer.
with labs as (
    insert into answer (account_id, course_id, item_id, number, item_version_id, answered_at, seed, kind, parts)
    select account_id, mark.course_id, subject_id,
           1 + coalesce((select max(number) from answer where (account_id, item_id) = (mark.account_id, subject_id)), 0),
           version_id, marked_at, 0, 'lab', '{}'
    from mark join item on item.id = subject_id where kind = 'lab' returning *)
insert into judgement (account_id, course_id, item_id, answer_number, judged_at, source, verdict, score)
select account_id, course_id, item_id, number, answered_at, 'run', 'correct', 1 from labs;
delete from job where kind = 'lab';
alter table lab_row drop constraint lab_row_run_id_fkey;
drop table lab_run;
truncate lab_row;
alter table lab_row add made_at timestamptz not null default now();

insert into judgement (account_id, course_id, lesson_id, item_id, judged_at, source, score, passes, judged_by, reason)
select account_id, course_id, case when kind = 'checkpoint' then subject_id end, case when kind <> 'checkpoint' then subject_id end,
       decided_at, 'override', score, coalesce(override_passes and score = override_score, false), instructor_id, reason
from score_override left join mark using (account_id, course_id, kind, subject_id) order by id;

call pg_temp.tell('indexing judgements');
alter table judgement add unique (account_id, item_id, answer_number, id),
    add foreign key (account_id) references account on delete cascade,
    add foreign key (judged_by) references account on delete set null;
create index on judgement (account_id) where source = 'override';
create index on judgement (judged_by) where judged_by is not null;
create index on judgement (regrade_id) where regrade_id is not null;
analyze judgement;

call pg_temp.tell('indexing reviews');
alter table review add primary key (account_id, item_id, number), add foreign key (account_id) references account on delete cascade;
create index on item_state (account_id, course_id);
analyze review, item_state;

-- Each answer with the judgement that stands.
create view judged_answer as
select answer.*, verdict, score, regrade_id
from answer left join lateral (
    select verdict, score, regrade_id from judgement
    where (account_id, item_id, answer_number) = (answer.account_id, answer.item_id, answer.number)
    order by id desc limit 1) latest on true;

call pg_temp.tell('moving results');
insert into work_result (account_id, course_id, kind, lesson_id, item_id, earned, earned_at, passed, pending, override_score, done)
select account_id, course_id, kind, case when kind = 'checkpoint' then subject_id end, case when kind <> 'checkpoint' then subject_id end,
       best_score,
       case kind when 'checkpoint' then (
           select submitted_at from checkpoint_attempt where (account_id, lesson_id) = (mark.account_id, subject_id)
           and score is not null order by round(score::numeric, 9) desc, submitted_at limit 1)
       else (select answered_at from judged_answer where (account_id, item_id, kind) = (mark.account_id, subject_id, mark.kind)
             and score is not null order by score desc, answered_at limit 1) end,
       passed, false, override_score, passed or override_passes
from mark;
insert into work_result (account_id, course_id, kind, item_id, passed, pending, done)
select distinct account_id, course_id, 'code', item_id, false, true, false from run
where purpose = 'submission' and result is null and not lost
on conflict (account_id, course_id, kind, coalesce(lesson_id, item_id)) do update set pending = true;
analyze work_result;
drop procedure pg_temp.tell;

drop view audit_log, review_log, standing_answer;
alter table undone_review drop constraint undone_review_account_id_item_id_number_fkey;
drop table attempt, mark, regraded_answer, score_override;
alter table undone_review add foreign key (account_id, item_id, number) references review on delete cascade;

-- An attempt's score follows from its answers' judgements. Until it is submitted, they are only saved.
alter table checkpoint_attempt drop score, drop passed;
alter table checkpoint_answer rename to checkpoint_question;
alter table checkpoint_question rename answer to saved;
alter table checkpoint_question drop verdict, drop score;

-- A regrade's key is its version with the answers that stood accepted when it was ordered, and its changes are judgements.
alter table regrade drop content, drop raised, drop lowered;

-- Both can always be counted again.
truncate student_total, answer_sheet;
alter table student_total drop need_subject, add need_lesson_id bigint, add need_item_id bigint;

create view standing_review as
select * from review where not exists (
    select from undone_review undone
    where (undone.account_id, undone.item_id, undone.number) = (review.account_id, review.item_id, review.number));

-- A learner's tries at a question or a card: their answers in practice, and the one in a checkpoint that began its review.
create view item_try as
select answer.*, coalesce(began, answered_at) as tried_at
from answer left join lateral (
    select reviewed_at as began from review
    where attempt_id is not null and (account_id, item_id, answer_number) = (answer.account_id, answer.item_id, answer.number)
    limit 1) first_review on true
where kind in ('question', 'card') and (attempt_id is null or began is not null);

create view scheduled_item as
select state.*, suspended_item.item_id is not null as suspended
from item_state state left join suspended_item using (account_id, item_id) where due is not null;

-- Everyone whose work is graded: a course's students, and those who have left it or were removed.
create view learner as
select course_id, account_id, cohort_id, enrolled_at, coalesce(active_at, enrolled_at) as active_at, changes, ended
from enrolment
where not exists (select from account where id = account_id and admin)
  and not exists (select from course_staff staff
                  where (staff.account_id, staff.course_id) = (enrolment.account_id, enrolment.course_id));
create or replace view student as
select course_id, account_id, cohort_id, enrolled_at, active_at, changes from learner where ended is null;

-- The students of a course, or of one of its cohorts. The id is hidden from the planner, which takes a course that is
-- newer than its statistics to have one row, and then joins in quadratic time.
create function students_of(course bigint, cohort bigint) returns setof student language sql stable as
'select * from student where course_id = (select course) and (cohort is null or cohort_id = cohort)';

-- The parameters that schedule a learner: their own fit, else their class's, else none, which means the default.
create function model_in_force(course bigint, learner bigint) returns table (parameters double precision[]) language sql stable as
$$select coalesce((select parameters from memory_model
                   where course_id = course and coalesce(account_id, 0) in (0, learner) and parameters is not null
                   order by account_id nulls last limit 1), '{}')$$;

-- The tool is null for a person, empty for a command on the server, and else the name of a publish token.
create view audit_log as
select happened_at, action, actor_id, case when by_command then '' end as tool, subject_id, course_id, detail, id
from audit_event
union all
select judged_at, 'OVERRIDE', judged_by, null, account_id, judgement.course_id,
       concat_ws(' · ', coalesce(lesson.title, item.public_id), coalesce(round(score * 100) || '%', '–'), reason),
       judgement.id
from judgement left join lesson on lesson.id = judgement.lesson_id left join item on item.id = item_id
where source = 'override'
union all
select granted_at, 'ATTEMPT_GRANTED', granted_by, null, account_id, course_id, title || ' · ' || reason, granted.id
from checkpoint_grant granted join lesson on lesson.id = lesson_id
union all
select published_at, 'PUBLISH', null, published_by, null, course_id, '#' || number, number from revision;
