package onbai.learning.discussion;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import onbai.catalog.LiveCourse;
import onbai.learning.news.News;
import onbai.learning.news.NewsKind;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import onbai.platform.web.Language;

/** Tells those who have written in a thread that it has a new reply. */
@Singleton
record ThreadNews(Sql sql, News news, Threads threads) implements NewsKind {
    @Override
    public String name() {
        return "reply";
    }

    void replied(Participant author, DiscussionThread thread) {
        List<Long> others = sql.query(
                        "select distinct account_id from post where thread_id = :thread and account_id <> :author")
                .bindMap(Map.of("thread", thread.id(), "author", author.id()))
                .mapTo(Long.class)
                .list();
        news.tell(others, name(), thread.courseId(), thread.id());
    }

    void seen(Viewer reader, DiscussionThread thread) {
        news.see(reader, name(), thread.id());
    }

    @Override
    public Optional<Story> tell(Viewer reader, LiveCourse course, long id, Language language) {
        boolean replied = sql.query(
                        "select exists (select from post where thread_id = :id and id <> :id and account_id <> :reader and not hidden)")
                .bindMap(Map.of("id", id, "reader", reader.id()))
                .mapTo(Boolean.class)
                .one();
        return threads.find(Optional.of(reader), id)
                .filter(unused -> replied)
                .map(Threads.Seen::thread)
                .map(thread -> new Story(
                        language.text(
                                Objects.equals(thread.askerId(), reader.id()) ? "news.replyToYours" : "news.reply",
                                thread.topic(course)
                                        .map(topic -> topic.lesson().title())
                                        .orElse(course.title())),
                        thread.url(),
                        ""));
    }
}
