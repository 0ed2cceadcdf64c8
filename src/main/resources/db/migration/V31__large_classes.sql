-- The same rows as before. An anti-join looked for admins and staff once for each student, and took three quarters of the
-- time of a pass over a class.
create or replace view learner as
select course_id, account_id, cohort_id, enrolled_at, coalesce(active_at, enrolled_at) as active_at, changes, ended
from enrolment
where account_id <> all (array(select id from account where admin))
  and (course_id, account_id) not in (select course_id, account_id from course_staff);

-- The same rows too. The planner took "<> all" of the archived cohorts to leave one student in a thousand.
create or replace function students_of(course bigint, cohort bigint) returns setof student language sql stable as
$$select * from student where course_id = (select course) and (cohort_id = $2 or $2 is null and (
      cohort_id is null or cohort_id not in (select id from cohort where course_id = course and archived_at is not null)))$$;

-- The syllabus by which a term's students were last counted. The era rises whenever that is another than before.
create table counted_syllabus (
    course_id bigint not null references course on delete cascade,
    term bigint not null,
    syllabus bigint not null,
    era bigint not null default 0,
    primary key (course_id, term)
);

-- For each question that a student has answered, a hash of all their answers to it and the scores that stand. Two students
-- with one hash count alike on that question's page. The sheets are packed again when they are next needed.
truncate answer_sheet;
alter table answer_sheet add questions integer[] not null, add answers_hash bigint[] not null,
    -- Keeps a long sheet in its row, uncompressed.
    set (toast_tuple_target = 8160);
