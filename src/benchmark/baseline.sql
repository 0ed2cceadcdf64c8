\set student random(1, 10000)
\set item random(1, 100)
begin;
insert into baseline_attempt (student, item, answer) values (:student, :item, 'stateless');
insert into baseline_state values (:student, :item, 1) on conflict (student, item) do update set tries = baseline_state.tries + 1;
commit;
