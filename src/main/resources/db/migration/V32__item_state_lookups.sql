set local statement_timeout = 0;

-- PostgreSQL expects one row of a learner who is new to its statistics. It then takes any index that starts with the
-- account to look up one item, and reads all their items each time. These two now serve only queries on their own column.
drop index item_state_account_id_course_id_idx, learner_item_account_id_reviewed_at_idx;
create index on item_state (account_id, course_id) where course_id is not null;
create index on item_state (account_id, reviewed_at) where reviewed_at is not null;
