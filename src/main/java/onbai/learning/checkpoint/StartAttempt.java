package onbai.learning.checkpoint;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.core.grading.CheckpointRules;
import onbai.learning.practice.Variants;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import onbai.platform.jobs.Jobs;
import onbai.platform.jobs.NewJob;
import onbai.platform.web.Refusal;

/** Draws an attempt's questions and starts its clock. */
@Singleton
record StartAttempt(
        EnterCheckpoint enter, CheckpointAttempts attempts, Sql sql, Variants variants, Jobs jobs, Clock clock) {

    /** Returns the attempt's number. One that is under way is resumed, so starting twice starts once. */
    int start(Optional<Viewer> viewer, LiveLesson lesson) {
        CheckpointStatus status = enter.enter(viewer, lesson);
        CheckpointAttempt underWay = status.underWay();
        if (underWay != null) {
            return underWay.number();
        } else if (!status.mayStart()) {
            throw new Refusal(409, "checkpoint.noneLeft");
        } else if (lesson.items().isEmpty()) {
            throw new Refusal(409, "checkpoint.noQuestions");
        }
        int number = status.attempts().size() + 1;
        CheckpointRules rules = CheckpointRules.of(lesson.content());
        List<CheckpointAttempts.Drawn> drawn = draw(status.student(), lesson, rules.draw());
        Instant now = clock.instant();
        Instant deadline = rules.deadline(now);
        sql.useTransaction(() -> attempts.add(status.student(), lesson, number, drawn, now)
                .ifPresent(id -> {
                    if (deadline != null) {
                        jobs.enqueue(NewJob.of(ExpireAttempt.class, id).notBefore(deadline));
                    }
                }));
        return number;
    }

    /** At random among the items that the student has met least, and then in the author's order. */
    private List<CheckpointAttempts.Drawn> draw(long account, LiveLesson lesson, int count) {
        Multiset<Long> met = HashMultiset.create(attempts.itemsMet(account, lesson));
        List<Long> ids = new ArrayList<>(Lists.transform(lesson.items(), LiveItem::id));
        Collections.shuffle(ids);
        ids.sort(Comparator.comparingInt(met::count));
        Set<Long> chosen = Set.copyOf(ids.subList(0, count));
        return lesson.items().stream()
                .filter(item -> chosen.contains(item.id()))
                .map(item -> new CheckpointAttempts.Drawn(item.id(), item.version(), variants.freshSeed(item)))
                .toList();
    }
}
