-- A learner's private deck. The one with no name takes the cards for which they name none.
create table deck (
    id bigint generated always as identity primary key,
    account_id bigint not null references account on delete cascade,
    name text not null,
    new_per_day integer not null,
    unique (account_id, name)
);

-- Its id comes from the items' sequence, so the record of work knows it as an item with no course.
create table card (
    id bigint primary key default nextval('item_id_seq'),
    account_id bigint not null references account on delete cascade,
    deck_id bigint not null references deck on delete cascade,
    -- Shared by cards that would give each other away. New cards are taken up in its order.
    note_id bigint not null,
    created_at timestamptz not null,
    -- The number of the deletion that it hides, or 0 if it is no cloze.
    cloze integer not null,
    -- Markdown.
    front text not null,
    back text not null,
    -- The passage that it was made from: a lesson, and the anchor of a heading in it.
    lesson_id bigint references lesson,
    section text not null,
    -- Tells its note in an export and in a later upload. Within the note, cloze tells the card, or else part, from 1.
    origin text not null,
    part integer not null,
    -- The decks below its own, with :: between.
    subdeck text not null,
    tags text not null,
    -- Its text as a search compares it.
    words text not null,
    -- The names of the rows of card_file that it shows.
    files text[] not null
);
create index on card (account_id, id) include (deck_id);
create index on card (deck_id, note_id, id);
create index on card (created_at);
create index on card (account_id, origin);

-- Of an item with no course. With the limit it stays a look-up, which a course's item skips.
create function place_of_card(course bigint, item bigint) returns table (deck_id bigint, note_id bigint) language sql stable as
'select deck_id, note_id from card where course is null and id = item limit 1';

-- A picture or a sound, named by its content.
create table card_file (
    account_id bigint not null references account on delete cascade,
    name text not null,
    file_id bigint not null unique references personal_file on delete cascade,
    primary key (account_id, name)
);

-- A learner's latest upload of a deck. Its file goes when it has been read.
create table deck_upload (
    id bigint generated always as identity primary key,
    account_id bigint not null unique references account on delete cascade,
    file_id bigint references personal_file on delete set null,
    name text not null,
    -- Whether a table's first row is known to name its columns.
    header boolean not null,
    -- The cards that it has added so far, those that were there already, and the reviews that came with either.
    added integer not null default 0,
    known integer not null default 0,
    reviews integer not null default 0,
    -- The notes that made no card.
    skipped integer not null default 0,
    remarks text[] not null default '{}',
    -- Why it stopped early: the key of a message, with the one number or text that this takes.
    failure text,
    failure_detail text not null default ''
);
create index on deck_upload (file_id);

-- A course that a learner takes up at so many new items a day.
create table course_intake (
    account_id bigint not null references account on delete cascade,
    course_id bigint not null references course,
    new_per_day integer not null,
    primary key (account_id, course_id)
);

-- Today's plans stay, so that nobody gets the cap twice. The basis has each chosen again.
alter table review_plan drop extra, drop backlog,
    -- Asked for beyond the cap.
    add extra_ids bigint[] not null default '{}',
    -- Never reviewed before today.
    add new_ids bigint[] not null default '{}',
    -- How many of each course or deck are due, but left for later days.
    add backlog_sources text[] not null default '{}',
    add backlog_counts bigint[] not null default '{}';
update review_plan set basis = basis + 1;

-- With no course, it is the model of a learner's own cards.
alter table memory_model alter course_id drop not null;
drop index memory_model_course_id_coalesce_idx;
create unique index on memory_model (coalesce(course_id, 0), coalesce(account_id, 0));
create or replace function model_in_force(course bigint, learner bigint) returns table (parameters double precision[]) language sql stable as
$$select coalesce((select parameters from memory_model
                   where coalesce(course_id, 0) = coalesce(course, 0) and coalesce(account_id, 0) in (0, learner)
                     and parameters is not null
                   order by account_id nulls last limit 1), '{}')$$;

create index on item_state (reviewed_at) where course_id is null;
