package onbai.authoring.effects;

import com.google.common.collect.Lists;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import onbai.authoring.effects.BeforeAndAfter.Kept;
import onbai.authoring.effects.Effect.Kind;
import onbai.catalog.LiveLesson;
import onbai.learning.record.Standing;
import onbai.learning.record.Standings;

/** Which lessons count as done for each learner, and whether the course does. */
@Singleton
record CompareProgress(Standings standings) {
    void run(BeforeAndAfter course, Set<Long> reshaped, List<Long> learners, Findings findings) {
        if (reshaped.isEmpty()) {
            return;
        }
        List<Kept<LiveLesson>> changed = course.lessons().stream()
                .filter(kept -> reshaped.contains(kept.after().id()))
                .toList();
        // Whoever has not done this lesson has finished neither revision, which spares reading most of the records.
        Optional<LiveLesson> last = Lists.reverse(course.after().lessons()).stream()
                .filter(lesson -> !reshaped.contains(lesson.id()))
                .findFirst();
        List<LiveLesson> some = Stream.concat(
                        changed.stream().flatMap(kept -> Stream.of(kept.before(), kept.after())), last.stream())
                .toList();
        List<LiveLesson> all = Stream.concat(course.before().lessons().stream(), course.after().lessons().stream())
                .toList();

        for (List<Long> batch : Lists.partition(learners, CompareLearners.BATCH)) {
            Map<Long, Standing> inSome = standings.in(some, batch, course.before());
            inSome.forEach((account, standing) -> changed.forEach(kept -> findings.addIfChanged(
                    standing.hasDone(kept.before()),
                    standing.hasDone(kept.after()),
                    Kind.TICK_LOST,
                    Kind.TICK_GAINED,
                    kept.after(),
                    account)));
            List<Long> near = inSome.entrySet().stream()
                    .filter(one -> last.map(one.getValue()::hasDone).orElse(true))
                    .map(Map.Entry::getKey)
                    .toList();
            standings
                    .in(all, near, course.before())
                    .forEach((account, standing) -> findings.addIfChanged(
                            standing.in(course.before()).finished(),
                            standing.in(course.after()).finished(),
                            Kind.UNFINISHED,
                            Kind.FINISHED,
                            null,
                            account));
        }
    }
}
