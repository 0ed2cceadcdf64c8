package onbai.authoring.draft;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeoutException;
import onbai.catalog.Catalog;
import onbai.catalog.ItemVersions;
import onbai.core.course.Draft;
import onbai.core.course.Item;
import onbai.core.course.Lesson;
import onbai.core.course.Problem;
import onbai.core.standing.Answer;
import onbai.learning.judge.ProveExercises;
import onbai.learning.runs.RunJob;
import onbai.platform.jobs.Dispatcher;

/**
 * Runs the solutions and starters of a draft's new and changed exercises, as {@code check} does. A replica proves one at
 * a time and a request queues one at a time, so authors take turns and students keep their graders.
 */
@Singleton
public class ProveDraft {
    /** Under the time that a page's script waits for a reply. */
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(20);

    private static final Duration REMEMBERED = Duration.ofMinutes(30);
    private static final int MOST_REMEMBERED = 2_000;

    /** {@code whole} is false if the wait ended first. The next look goes on from there. */
    record Proof(List<Problem> problems, boolean whole) {
        static final Proof NOT_NEEDED = new Proof(List.of(), true);

        boolean holds() {
            return whole && problems.stream().noneMatch(Problem::isError);
        }
    }

    private final Catalog catalog;
    private final Dispatcher jobs;
    private final AsyncCache<String, List<Problem>> byDigest = Caffeine.newBuilder()
            .maximumSize(MOST_REMEMBERED)
            .expireAfterWrite(REMEMBERED)
            .executor(Executors.newSingleThreadExecutor(new ThreadFactoryBuilder()
                    .setNameFormat("prove-draft")
                    .setDaemon(true)
                    .build()))
            .buildAsync();

    ProveDraft(Catalog catalog, Dispatcher jobs) {
        this.catalog = catalog;
        this.jobs = jobs;
    }

    Proof run(long course, Draft read) {
        if (read.hasErrors()) {
            return Proof.NOT_NEEDED;
        }
        long deadline = System.nanoTime() + LONGEST_WAIT.toNanos();
        Set<Map<String, String>> seen = published(course);
        List<Problem> problems = new ArrayList<>();
        try {
            for (Lesson lesson : read.course().lessons()) {
                for (Item item : lesson.items()) {
                    if (Answer.Kind.of(item) == Answer.Kind.CODE && seen.add(item.attachments())) {
                        // The lesson may have changed around an exercise since it was proved.
                        prove(lesson, item, deadline)
                                .forEach(found -> problems.add(
                                        new Problem(found.level(), lesson.file(), item.line(), found.message())));
                    }
                }
            }
            return new Proof(problems, true);
        } catch (TimeoutException unfinished) {
            return new Proof(problems, false);
        }
    }

    private Set<Map<String, String>> published(long course) {
        Set<Map<String, String>> exercises = new HashSet<>();
        catalog.find(course)
                .ifPresent(live -> live.itemsAndDrafts().stream()
                        .filter(item -> item.kind().isRun())
                        .forEach(item -> exercises.add(item.content().attachments())));
        return exercises;
    }

    private List<Problem> prove(Lesson lesson, Item item, long deadline) throws TimeoutException {
        if (!jobs.takes(RunJob.PROGRAMS)) {
            return List.of(ProveExercises.notRunHere(lesson.file(), item));
        }
        try {
            return requireNonNull(Uninterruptibles.getUninterruptibly(
                    byDigest.get(ItemVersions.sourceDigest(item), unused -> ProveExercises.of(lesson.file(), item)),
                    deadline - System.nanoTime(),
                    NANOSECONDS));
        } catch (ExecutionException failure) {
            throw new IllegalStateException("An exercise could not be proved", failure);
        }
    }
}
