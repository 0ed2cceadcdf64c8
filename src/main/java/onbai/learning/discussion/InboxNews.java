package onbai.learning.discussion;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.catalog.LiveCourse;
import onbai.learning.news.News;
import onbai.learning.news.NewsKind;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import onbai.platform.web.Language;
import org.jspecify.annotations.Nullable;

/** Tells staff that questions wait for them, in one line for each course. */
@Singleton
public record InboxNews(Sql sql, News news, Participants participants, Threads threads) implements NewsKind {
    @Override
    public String name() {
        return "inbox";
    }

    @Override
    public boolean isOnHomePage() {
        return false;
    }

    void asked(Participant asker, @Nullable Long cohort) {
        long course = asker.course().id();
        List<Long> staff = sql.query("""
                select distinct account_id from course_staff where course_id = :course and account_id <> :asker and (role = 'instructor'
                    or role = 'assistant' and account_id in (select account_id from assistant_cohort where cohort_id = :cohort))""")
                .bindMap(Map.of("course", course, "asker", asker.id()))
                .bind("cohort", cohort)
                .mapTo(Long.class)
                .list();
        news.tell(staff, name(), course, course);
    }

    public void seen(Viewer staff, LiveCourse course) {
        news.see(staff, name(), course.id());
    }

    @Override
    public Optional<Story> tell(Viewer reader, LiveCourse course, long subject, Language language) {
        return Optional.of(threads.count(
                        participants.of(Optional.of(reader), course), new Threads.Inbox(null, true, false)))
                .filter(waiting -> waiting > 0)
                .map(waiting ->
                        new Story(language.text("news.inbox", waiting), "/teach/" + course.segment() + "/inbox", ""));
    }
}
