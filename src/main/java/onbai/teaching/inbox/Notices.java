package onbai.teaching.inbox;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.catalog.LiveCourse;
import onbai.learning.news.News;
import onbai.learning.news.NewsKind;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.Language;
import onbai.platform.web.Refusal;
import onbai.teaching.classes.Classroom;
import onbai.teaching.report.Need;
import org.jspecify.annotations.Nullable;

/** What staff write to their students. It reaches them as news. */
@Singleton
record Notices(Sql sql, News news, RateLimiter limiter, Clock clock) implements NewsKind {
    static final String NEWS_KIND = "notice";

    private static final int LONGEST = 5_000;
    private static final Limit NOTICES = new Limit("notices", 30, Duration.ofHours(1));

    private static final String NOTICE =
            "select *, (select name from account where id = author_id) as author from notice ";

    /** {@code need} is a list of who needs help, by its label, and {@code author} null once that account is gone. */
    public record Notice(
            long id,
            @Nullable Long cohortId,
            @Nullable String need,
            @Nullable String author,
            Instant postedAt,
            String text,
            int recipients) {
        public String needKey() {
            return requireNonNull(Need.of(need)).titleKey();
        }

        public String withdrawal() {
            return "/notices/" + id + "/withdraw";
        }
    }

    @Override
    public String name() {
        return NEWS_KIND;
    }

    /** Those in view whose term has not ended. */
    List<Long> students(Classroom room) {
        return room.bindRunning(sql.query("select account_id from student where" + Classroom.RUNNING))
                .mapTo(Long.class)
                .list();
    }

    void post(Classroom room, @Nullable Need need, List<Long> students, String typed) {
        String text = typed.replace("\r\n", "\n").stripTrailing();
        if (text.isBlank() || text.length() > LONGEST) {
            throw Refusal.invalid("discussion.badLength", LONGEST);
        } else if (room.isArchived()) {
            throw new Refusal(409, "inbox.archived");
        }
        limiter.require(NOTICES, Long.toString(room.viewer().id()));
        sql.useTransaction(() -> {
            long id = sql.query("""
                    insert into notice (course_id, cohort_id, need, author_id, posted_at, text, recipients)
                    values (:course, :cohort, :need, :author, :now, :text, :recipients) returning id""")
                    .bindMap(Map.of(
                            "course",
                            room.course().id(),
                            "author",
                            room.viewer().id(),
                            "now",
                            clock.instant()))
                    .bindMap(Map.of("text", text, "recipients", students.size()))
                    .bind("cohort", room.cohortId())
                    .bind("need", need == null ? null : need.label())
                    .mapTo(Long.class)
                    .one();
            news.tellOnce(students, name(), room.course().id(), id);
        });
    }

    /** Newest first. With a cohort in view, only that cohort's. */
    List<Notice> of(Classroom room, int most) {
        return sql.query(
                        NOTICE
                                + "where course_id = :course and (:cohort::bigint is null or cohort_id = :cohort) order by id desc limit :most")
                .bindMap(Map.of("course", room.course().id(), "most", most))
                .bind("cohort", room.cohortId())
                .mapTo(Notice.class)
                .list();
    }

    void withdraw(Classroom room, long id) {
        sql.update(
                        "delete from notice where (id, course_id) = (:id, :course) and (:cohort::bigint is null or cohort_id = :cohort)")
                .bindMap(Map.of("id", id, "course", room.course().id()))
                .bind("cohort", room.cohortId())
                .execute();
    }

    @Override
    public Optional<Story> tell(Viewer reader, LiveCourse course, long id, Language language) {
        return sql.query(NOTICE + "where id = :id")
                .bind("id", id)
                .mapTo(Notice.class)
                .findOne()
                .map(notice -> new Story(
                        language.text(
                                notice.need() == null ? "news.notice" : "news.message",
                                requireNonNullElse(notice.author(), language.text("report.formerInstructor"))),
                        "/news",
                        notice.text()));
    }
}
