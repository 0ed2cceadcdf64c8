package onbai.learning.news;

import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.people.account.Viewer;
import onbai.platform.web.Language;

/** Puts a person's news into words. */
@Singleton
public record ReadNews(News news, Catalog catalog, Instance<NewsKind> kinds) {
    private static final int MOST_LISTED = 50;
    private static final int MOST_ON_HOME_PAGE = 4;

    public record Line(NewsKind.Story story, LiveCourse course, Instant at, boolean seen) {}

    /** Newest first. */
    public List<Line> unseen(Viewer reader, Language language) {
        return news.of(reader.id(), List.of("new", "mailed"), MOST_LISTED).stream()
                .filter(entry -> kindOf(entry).filter(NewsKind::isOnHomePage).isPresent())
                .flatMap(entry -> line(reader, entry, language).stream())
                .limit(MOST_ON_HOME_PAGE)
                .toList();
    }

    /** Newest first. All of it is seen from then on. */
    List<Line> all(Viewer reader, Language language) {
        List<News.Entry> entries = news.of(reader.id(), List.of("new", "mailed", "seen"), MOST_LISTED);
        List<Line> lines = lines(reader, entries, language).toList();
        if (!entries.stream().allMatch(News.Entry::isSeen)) {
            news.mark(reader.id(), "seen", entries.get(0).happenedAt());
        }
        return lines;
    }

    Stream<Line> lines(Viewer reader, List<News.Entry> entries, Language language) {
        return entries.stream().flatMap(entry -> line(reader, entry, language).stream());
    }

    private Optional<NewsKind> kindOf(News.Entry entry) {
        return kinds.stream().filter(kind -> kind.name().equals(entry.kind())).findFirst();
    }

    private Optional<Line> line(Viewer reader, News.Entry entry, Language language) {
        return catalog.find(entry.courseId())
                .flatMap(course -> kindOf(entry)
                        .flatMap(kind -> kind.tell(reader, course, entry.subjectId(), language))
                        .map(story -> new Line(story, course, entry.happenedAt(), entry.isSeen())));
    }
}
