package onbai.learning.review;

import static java.util.stream.Collectors.toMap;

import com.google.common.base.Suppliers;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.learning.access.Gate;
import onbai.learning.access.PracticeGate;
import onbai.learning.access.PracticeGate.ShownKey;
import onbai.learning.cards.Deck;
import onbai.learning.cards.Decks;
import onbai.people.account.Viewer;

/** The items that one learner may be asked now: their own cards, and live ones that they may read in courses that they have not left. */
public final class ReviewableItems {

    private final Map<Long, LiveCourse> courses = new HashMap<>();
    private final Map<Long, Gate.Pass> passes = new HashMap<>();

    private final Map<LiveLesson, Boolean> readable = new HashMap<>();
    /** Read only if the learner has a checkpoint's item to review. */
    private final Supplier<Set<ShownKey>> shownKeys;

    /** Read only if they have a card to review. */
    private final Supplier<List<Deck>> decks;

    private final Supplier<Map<Long, Source>> deckSources;
    private final Map<LiveCourse, Source> courseSources = new HashMap<>();

    ReviewableItems(
            Viewer learner, Set<Long> enrolled, Catalog catalog, Gate gate, PracticeGate practiceGate, Decks allDecks) {
        decks = Suppliers.memoize(() -> allDecks.of(learner.id()));
        deckSources = Suppliers.memoize(() -> decks.get().stream().collect(toMap(Deck::id, Source::of)));
        shownKeys = Suppliers.memoize(() -> practiceGate.shownKeys(learner.id()));
        enrolled.stream().map(catalog::find).flatMap(Optional::stream).forEach(course -> {
            courses.put(course.id(), course);
            passes.put(course.id(), gate.pass(Optional.of(learner), course));
        });
    }

    public Optional<Reviewable> find(Reviewable.Ref ref) {
        if (ref.deckId() != 0) {
            return Optional.ofNullable(deckSources.get().get(ref.deckId()))
                    .map(source -> new Reviewable.Own(ref.itemId(), ref.noteId(), source));
        }
        return findItem(ref.courseId(), ref.itemId())
                .map(item -> new Reviewable.OfCourse(item, courseSources.computeIfAbsent(item.course(), Source::of)));
    }

    public Optional<Reviewable> find(LiveItem item) {
        return find(new Reviewable.Ref(item.id(), item.course().id(), 0, 0));
    }

    public List<Deck> decks() {
        return decks.get();
    }

    Optional<LiveItem> findItem(long course, long item) {
        LiveCourse live = courses.get(course);
        Gate.Pass pass = passes.get(course);
        if (live == null || pass == null) {
            return Optional.empty();
        }
        return live.findItem(item)
                .filter(found ->
                        readable.computeIfAbsent(found.lesson(), lesson -> lesson.isListed() && pass.allows(lesson)))
                .filter(found -> !found.lesson().isCheckpoint() || PracticeGate.isPractised(found, shownKeys.get()));
    }

    /** In the order of their titles. */
    public List<LiveCourse> courses() {
        return courses.values().stream()
                .sorted(Comparator.comparing(LiveCourse::title))
                .toList();
    }

    /** Changes with any publish of these courses. */
    long edition() {
        return courses.values().stream().mapToLong(LiveCourse::revision).sum();
    }
}
