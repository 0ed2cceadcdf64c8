package onbai.teaching.lmsfile;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import onbai.platform.database.Sql;
import onbai.platform.database.StoredJson;
import onbai.platform.jobs.JobKind;
import onbai.platform.jobs.RecurringJob;
import onbai.platform.web.LinkCode;
import onbai.platform.web.Refusal;
import onbai.teaching.classes.Classroom;

/** Each person's latest file for a course. It holds students' grades, so it is not kept for long. */
@Singleton
@JobKind("forget-lms-files")
public record LmsUploads(Sql sql, Clock clock) implements RecurringJob {
    private static final Duration KEPT = Duration.ofDays(1);
    private static final String OWN = "(account_id, course_id) = (:account, :course)";

    record Upload(String code, LmsFile file, Choices choices) {}

    private record Stored(String content, String choices) {}

    /** Returns its code. */
    String put(Classroom room, String content, Choices choices) {
        String code = LinkCode.create();
        sql.update("""
                insert into lms_file (account_id, course_id, upload_code, uploaded_at, content, choices)
                values (:account, :course, :code, :now, :content, :choices)
                on conflict (account_id, course_id) do update set (upload_code, uploaded_at, content, choices)
                    = (excluded.upload_code, excluded.uploaded_at, excluded.content, excluded.choices)""")
                .bindMap(owner(room))
                .bindMap(Map.of("code", code, "content", content, "choices", StoredJson.write(choices)))
                .bind("now", clock.instant())
                .execute();
        return code;
    }

    Upload get(Classroom room, String code) {
        Stored stored = sql.query("select content, choices from lms_file where " + OWN
                        + " and upload_code = :code and content is not null")
                .bindMap(owner(room))
                .bind("code", code)
                .mapTo(Stored.class)
                .findOne()
                .orElseThrow(() -> gone(room));
        return new Upload(code, LmsFile.read(stored.content()), StoredJson.read(stored.choices(), Choices.class));
    }

    Choices latestChoices(Classroom room) {
        return sql.query("select choices from lms_file where " + OWN)
                .bindMap(owner(room))
                .mapTo(String.class)
                .findOne()
                .map(json -> StoredJson.read(json, Choices.class))
                .orElse(Choices.NONE);
    }

    void choose(Classroom room, String code, Choices choices) {
        int changed = sql.update("update lms_file set choices = :choices where " + OWN + " and upload_code = :code")
                .bindMap(owner(room))
                .bindMap(Map.of("code", code, "choices", StoredJson.write(choices)))
                .execute();
        if (changed == 0) {
            throw gone(room);
        }
    }

    @Override
    public Duration every() {
        return Duration.ofHours(1);
    }

    @Override
    public void run(Instant hour) {
        sql.update("update lms_file set content = null where content is not null and uploaded_at < :oldest")
                .bind("oldest", hour.minus(KEPT))
                .execute();
    }

    private static Map<String, Object> owner(Classroom room) {
        return Map.of("account", room.viewer().id(), "course", room.course().id());
    }

    private static Refusal gone(Classroom room) {
        return new Refusal(404, "lmsfile.gone").leadingTo(room.url(LmsFilePages.PAGE), "lmsfile.another");
    }
}
