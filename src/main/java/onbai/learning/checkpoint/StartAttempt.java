package onbai.learning.checkpoint;

import com.google.common.collect.HashMultiset;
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
import onbai.people.account.Caller;
import onbai.platform.database.Database;
import onbai.platform.jobs.Jobs;
import onbai.platform.jobs.NewJob;
import onbai.platform.web.Refusal;

/** Draws an attempt's questions and starts its clock. */
@Singleton
class StartAttempt {
    private final EnterCheckpoint enter;
    private final Database database;
    private final Variants variants;
    private final Jobs jobs;
    private final Clock clock;

    StartAttempt(EnterCheckpoint enter, Database database, Variants variants, Jobs jobs, Clock clock) {
        this.enter = enter;
        this.database = database;
        this.variants = variants;
        this.jobs = jobs;
        this.clock = clock;
    }

    /** Returns the attempt's number. One that is under way is resumed, so starting twice starts once. */
    int start(Caller caller, LiveLesson lesson) {
        Candidacy candidacy = enter.enter(caller, lesson);
        Sitting underWay = candidacy.underWay();
        if (underWay != null) {
            return underWay.number();
        } else if (!candidacy.mayStart()) {
            throw new Refusal(409, "checkpoint.noneLeft");
        } else if (lesson.items().isEmpty()) {
            throw new Refusal(409, "checkpoint.noQuestions");
        }
        int number = candidacy.sittings().size() + 1;
        return database.inTransaction(() -> {
            create(candidacy.student().id(), lesson, number);
            return number;
        });
    }

    private void create(long account, LiveLesson lesson, int number) {
        CheckpointRules rules = CheckpointRules.of(lesson.content());
        List<LiveItem> drawn = draw(account, lesson, rules.draw());
        Instant now = clock.instant();
        Instant deadline = rules.time() == null ? null : now.plus(rules.time());
        Optional<Long> id = database.first(
                """
                insert into checkpoint_attempt (account_id, course_id, lesson_id, number, pass_mark, started_at, deadline)
                values (?, ?, ?, ?, ?, ?, ?) on conflict do nothing returning id""",
                row -> row.asLong("id"),
                account,
                lesson.course().id(),
                lesson.id(),
                number,
                rules.pass(),
                now,
                deadline);
        if (id.isEmpty()) {
            return;
        }
        database.update(
                """
                insert into checkpoint_answer (attempt_id, item_id, item_version_id, seed, position)
                select ?, * from unnest(?::bigint[], ?::bigint[], ?::bigint[]) with ordinality""",
                id.get(),
                drawn.stream().mapToLong(LiveItem::id).toArray(),
                drawn.stream().mapToLong(LiveItem::version).toArray(),
                drawn.stream().mapToLong(variants::freshSeed).toArray());
        if (deadline != null) {
            jobs.enqueue(NewJob.of(ExpireAttempt.KIND, id.get()).notBefore(deadline));
        }
    }

    /** At random among the items that the student has met least, and then in the author's order. */
    private List<LiveItem> draw(long account, LiveLesson lesson, int count) {
        Multiset<Long> met =
                HashMultiset.create(database.list("""
                select item_id from checkpoint_answer join checkpoint_attempt on id = attempt_id
                where account_id = ? and lesson_id = ?""", row -> row.asLong("item_id"), account, lesson.id()));
        List<Long> ids =
                new ArrayList<>(lesson.items().stream().map(LiveItem::id).toList());
        Collections.shuffle(ids);
        ids.sort(Comparator.comparingInt(met::count));
        Set<Long> chosen = Set.copyOf(ids.subList(0, count));
        return lesson.items().stream()
                .filter(item -> chosen.contains(item.id()))
                .toList();
    }
}
