-- A publish from the browser is its author's. A revision's first source is the one that it was published with.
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
select published_at, 'PUBLISH',
       (select author_id from course_source where revision_id = revision.id and published_by = '(browser)' order by id limit 1),
       published_by, null, course_id, '#' || number, number
from revision;
