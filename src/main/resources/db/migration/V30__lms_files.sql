-- The LMS's gradebook that one of the staff is filling in. Its content goes after a day. The choices stay for their next file.
create table lms_file (
    account_id bigint not null references account on delete cascade,
    course_id bigint not null references course,
    upload_code text not null,
    uploaded_at timestamptz not null,
    content text,
    choices text not null,
    primary key (account_id, course_id)
);
