package onbai.learning.search;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import onbai.catalog.BackgroundIndexing;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.core.course.Item;
import onbai.core.markdown.page.Diagram;
import onbai.learning.access.Gate;
import onbai.people.account.Viewer;
import onbai.platform.ratelimit.HeavyWork;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.Refusal;

/** Finds the lessons that hold every word of a query, best first. */
@Singleton
public class SearchLessons {
    static final int MAX_QUERY_LENGTH = 200;
    private static final int SHOWN = 20;

    /** In one course. A sentence of common words in the largest course has about half as many. */
    private static final int MOST_PLACES = 4_000_000;

    /** A place is an int, which is unpacked, trimmed and merged. */
    private static final int PLACE_BYTES = 3 * Integer.BYTES;

    /** A whole class may share one address. */
    private static final Limit PER_ADDRESS = new Limit("search", 3_000, Duration.ofMinutes(1));

    /** {@code url} leads to the passage, or to the top of a lesson that was found by its title. */
    public record Hit(LiveLesson lesson, Snippet snippet, String url) {}

    public record Results(int total, List<Hit> hits) {}

    private record Candidate(LiveLesson lesson, TextIndex.Match match) {}

    private final Catalog catalog;
    private final Gate gate;
    private final RateLimiter limiter;
    private final HeavyWork heavyWork;

    /** An index goes when its revision does. */
    private final LoadingCache<LiveCourse, TextIndex> indexes = Caffeine.newBuilder()
            .weakKeys()
            .build(course -> new TextIndex(
                    course.lessons().size(), position -> text(course.lessons().get(position)), course.shelf()));

    SearchLessons(Catalog catalog, Gate gate, RateLimiter limiter, HeavyWork heavyWork) {
        this.catalog = catalog;
        this.gate = gate;
        this.limiter = limiter;
        this.heavyWork = heavyWork;
    }

    void index(@Observes StartupEvent started, BackgroundIndexing background) {
        background.forEachCourse(course -> {
            var unused = indexes.get(course);
        });
    }

    /** With an empty {@code course} it searches all. Searches are limited for each network {@code address}. */
    Results search(Optional<Viewer> viewer, String address, String query, String course) {
        if (query.length() > MAX_QUERY_LENGTH) {
            throw Refusal.invalid("search.tooLong", MAX_QUERY_LENGTH);
        }
        List<Term> terms = Term.of(query);
        if (terms.isEmpty()) {
            return new Results(0, List.of());
        }
        limiter.require(PER_ADDRESS, address);
        List<Candidate> candidates = new ArrayList<>();
        for (LiveCourse live : course.isEmpty() ? catalog.courses() : List.of(catalog.course(course))) {
            Gate.Pass pass = gate.pass(viewer, live);
            find(indexes.get(live), terms).stream()
                    .map(match -> new Candidate(live.lessons().get(match.text()), match))
                    .filter(candidate -> pass.allows(candidate.lesson()))
                    .forEach(candidates::add);
        }
        List<Hit> best = candidates.stream()
                .sorted(Comparator.comparingDouble(
                        candidate -> -candidate.match().score()))
                .limit(SHOWN)
                .map(candidate -> hitUnlessBusy(candidate.lesson(), candidate.match(), terms))
                .toList();
        return new Results(candidates.size(), best);
    }

    private List<TextIndex.Match> find(TextIndex index, List<Term> terms) {
        long places = index.placesToRead(terms);
        if (places > MOST_PLACES) {
            throw Refusal.invalid("search.tooCommon");
        }
        return heavyWork.run(places * PLACE_BYTES, () -> index.find(terms));
    }

    /** A passage is cut from the whole lesson, so a large one goes without while the replica is busy. */
    private Hit hitUnlessBusy(LiveLesson lesson, TextIndex.Match match, List<Term> terms) {
        return heavyWork
                .runIfIdle(lesson.workingBytes(), () -> hit(lesson, match, terms))
                .orElseGet(() -> new Hit(lesson, new Snippet(List.of()), lesson.url()));
    }

    private static Hit hit(LiveLesson lesson, TextIndex.Match match, List<Term> terms) {
        int titleWords = Words.of(lesson.title()).size();
        Snippet snippet = Snippet.of(
                text(lesson),
                titleWords,
                match.word(),
                word -> terms.stream()
                        .anyMatch(term -> term.finds(word) && (!match.accentsAgree() || term.accentsAgree(word))));
        Snippet shown = snippet.text().contains("\\") && hasFormulas(lesson) ? snippet.withPlainFormulas() : snippet;
        return new Hit(lesson, shown, lesson.url() + (match.word() < titleWords ? "" : snippet.fragment()));
    }

    /** Elsewhere a backslash belongs to code or to a path. */
    private static boolean hasFormulas(LiveLesson lesson) {
        return Stream.concat(
                        Stream.of(lesson.body()),
                        lesson.practice().stream()
                                .flatMap(live -> live.text().readOnce().prose()))
                .anyMatch(prose -> prose.html().contains("class=\"math"));
    }

    /** Only what the lesson's page shows before any answer: no key, hint, explanation or checkpoint question. */
    private static String text(LiveLesson lesson) {
        var text = new StringBuilder(lesson.title()).append('\n').append(Diagram.withoutSyntax(lesson.body()));
        for (LiveItem live : lesson.practice()) {
            Item item = live.text().readOnce();
            text.append('\n').append(Diagram.withoutSyntax(item.prompt()));
            if (live.isCard()) {
                text.append('\n').append(Diagram.withoutSyntax(item.field("back")));
            }
        }
        return text.toString();
    }
}
