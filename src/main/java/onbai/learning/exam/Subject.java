package onbai.learning.exam;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import onbai.catalog.LiveCourse;
import onbai.learning.review.ReviewableItems;
import onbai.learning.review.Source;
import org.jspecify.annotations.Nullable;

/**
 * What an exam is on: a course that the learner is in, or a deck of theirs.
 *
 * @param deckId 0 for a course
 */
public record Subject(Source source, @Nullable LiveCourse course, long deckId) {

    static List<Subject> all(ReviewableItems reviewable) {
        return Stream.concat(
                        reviewable.courses().stream().map(course -> new Subject(Source.of(course), course, 0)),
                        reviewable.decks().stream().map(deck -> new Subject(Source.of(deck), null, deck.id())))
                .toList();
    }

    /** By its {@link Source#query}. */
    static Optional<Subject> find(ReviewableItems reviewable, String query) {
        return all(reviewable).stream()
                .filter(subject -> subject.source().query().equals(query))
                .findFirst();
    }

    /** 0 for a deck. */
    public long courseId() {
        return course == null ? 0 : course.id();
    }

    public String url() {
        return "/exam?" + source.query();
    }
}
