-- A row is whole in memory when it is written, backed up or restored, so a file is many small rows.
create table course_file_slice (
    sha256 text not null references course_file on delete cascade,
    start integer not null,
    content bytea not null,
    primary key (sha256, start)
);
alter table course_file_slice alter content set storage external;

insert into course_file_slice (sha256, start, content)
select sha256, start, substring(content from start + 1 for 524288)
from course_file, generate_series(0, octet_length(content) - 1, 524288) as start;

alter table course_file add size integer;
-- Emptied first, since a dropped column keeps its space.
update course_file set size = octet_length(content), content = '';
alter table course_file alter size set not null, drop content;

-- The sites whose videos may play inside a page.
create table video_host (name text primary key);

-- Those whom a publish may concern: a course's learners, and whoever has begun their first work there and not handed it in.
create view participant as
select course_id, account_id from learner
union
select course_id, account_id
from (select course_id, account_id from checkpoint_attempt where submitted_at is null
      union all
      select course_id, account_id from code_draft join item on id = item_id
      union all
      select course_id, account_id from written_draft join item on id = item_id) begun
where not exists (select from account where id = account_id and admin)
  and not exists (select from course_staff staff where (staff.account_id, staff.course_id) = (begun.account_id, begun.course_id));
