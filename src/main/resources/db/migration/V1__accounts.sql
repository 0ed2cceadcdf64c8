create table account (
    id            bigint generated always as identity primary key,
    email         text        not null unique, -- in lower case
    -- A link, the sign-in provider or the operator has shown that the address is its holder's.
    confirmed     boolean     not null default false,
    locked        boolean     not null default false,
    name          text        not null,
    -- In lower case without accents, to sort and to search by.
    folded_name   text generated always as
        (lower(regexp_replace(normalize(translate(name, 'đĐ', 'dD'), nfd), '[\u0300-\u036f]', '', 'g'))) stored,
    admin         boolean     not null default false,
    zone          text,                        -- an IANA name; null, which reads as UTC, until a browser tells it
    language      text        not null default 'en',
    password_hash text,                        -- null: no password signs in
    created_at    timestamptz not null
);
create index on account (id) where admin;

create table session (
    token_hash bytea primary key,
    account_id bigint      not null references account on delete cascade,
    device     text        not null default '', -- such as 'Firefox · Linux'
    script     text,                            -- the name of an API token; null for a sign-in
    created_at timestamptz not null,
    seen_at    timestamptz not null
);
create index on session (account_id);

-- An account's slot is its id modulo 256. Raising a counter voids the slot's sessions in Redis.
create table revocation (
    slot    integer primary key,
    counter bigint not null default 0
);
insert into revocation (slot) select generate_series(0, 255);

-- gen_random_uuid() is the one strong random source that needs no extension; three give over 256 bits.
create table signing_key (
    secret bytea not null
);
insert into signing_key
values (sha256(uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid())));

-- Replicas that start together each print a link, and any of them works.
create table admin_link (
    token_hash bytea primary key,
    created_at timestamptz not null
);
