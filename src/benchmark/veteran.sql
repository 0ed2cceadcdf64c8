-- Gives :account every item of the course "book", each reviewed four times over two years. About a fifth are due.
begin;
create temporary table card on commit drop as
select item.id, course_id, version_id, 5 + random() * 200 as stability, now() - (1 + random() * 60) * interval '1 day' as reviewed_at
from item join course on course.id = course_id where slug = 'book';

insert into enrolment (course_id, account_id, enrolled_at) select min(course_id), :account, now() from card;

create temporary table rated on commit drop as
select card.*, number, at, case when random() < 0.1 then 1 else 3 end as rating
from card, generate_series(1, 4) number, lateral (select reviewed_at - (4 - number) * stability * interval '1 day' as at) moment;

insert into answer (account_id, course_id, item_id, number, item_version_id, answered_at, seed, kind, parts)
select :account, course_id, id, number, version_id, at, 0, 'card', array[rating::text] from rated;

insert into judgement (account_id, course_id, item_id, answer_number, judged_at, source, verdict, score)
select :account, course_id, id, number, at, 'grader', 'correct', 1 from rated;

insert into review (account_id, item_id, number, answer_number, reviewed_at, rating, study_day, stability, difficulty, due,
                    predicted_recall)
select :account, id, number, number, at, rating, at::date, stability, 5, at + stability * interval '1 day', 0.7 + random() * 0.3
from rated;

insert into item_state (account_id, course_id, item_id, tries, done, last_answer, last_verdict, answered_at,
                          stability, difficulty, reviewed_at, due, reviews, lapses)
select :account, course_id, id, 4, true, '{3}', 'correct', reviewed_at,
       stability, 5, reviewed_at, reviewed_at + stability * interval '1 day', 4, 0
from card;
commit;
