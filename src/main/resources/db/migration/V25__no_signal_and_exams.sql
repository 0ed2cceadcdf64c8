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
