package onbai.authoring.effects;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;
import static onbai.authoring.effects.Effect.Kind.ATTEMPT_CUT_OFF;
import static onbai.authoring.effects.Effect.Kind.FEWER_LOCKS;
import static onbai.authoring.effects.Effect.Kind.LET_IN;
import static onbai.authoring.effects.Effect.Kind.NEEDS_ACCOUNT;
import static onbai.authoring.effects.Effect.Kind.NEEDS_NO_ACCOUNT;
import static onbai.authoring.effects.Effect.Kind.PRACTICE_GAINED;
import static onbai.authoring.effects.Effect.Kind.PRACTICE_LOST;

import com.google.common.collect.Lists;
import com.google.common.collect.SetMultimap;
import jakarta.inject.Singleton;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import onbai.authoring.effects.BeforeAndAfter.Kept;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.learning.access.Gate;
import onbai.learning.access.Lock;
import onbai.learning.access.PracticeGate;
import onbai.learning.access.PracticeGate.ShownKey;
import onbai.learning.access.Rights;
import onbai.learning.checkpoint.CheckpointAttempts;

/** Who may read each lesson and practise each item. A lesson that has yet to open counts as it will once it has. */
@Singleton
record CompareAccess(Gate gate, PracticeGate practiceGate, CheckpointAttempts attempts) {
    private record Locks(LiveLesson lesson, List<Lock> before, List<Lock> after) {
        static Locks of(LiveLesson before, LiveLesson after) {
            return new Locks(after, Lock.on(before), Lock.on(after));
        }

        boolean differ() {
            return !before.equals(after);
        }
    }

    /** Items that go from one lesson to another, or whose lesson becomes a checkpoint or stops being one. */
    private record Move(Locks locks, List<Kept<LiveItem>> items) {
        boolean touchesCheckpoint() {
            return items.get(0).before().lesson().isCheckpoint()
                    || locks.lesson().isCheckpoint();
        }
    }

    void run(BeforeAndAfter course, List<Long> learners, Findings findings) {
        List<Locks> relocked = course.lessons().stream()
                .map(kept -> Locks.of(kept.before(), kept.after()))
                .filter(Locks::differ)
                .toList();
        List<Move> moves = moves(course);
        relocked.stream()
                .filter(locks -> locks.before().isEmpty() != locks.after().isEmpty())
                .forEach(locks ->
                        findings.at(locks.before().isEmpty() ? NEEDS_ACCOUNT : NEEDS_NO_ACCOUNT, "", locks.lesson()));
        attemptsUnderWay(course, findings);
        if (relocked.isEmpty() && moves.isEmpty()) {
            return;
        }
        Set<Lock> all = Stream.concat(relocked.stream(), moves.stream().map(Move::locks))
                .flatMap(locks -> Stream.concat(locks.before().stream(), locks.after().stream()))
                .collect(toSet());
        List<Move> withKeys = moves.stream().filter(Move::touchesCheckpoint).toList();

        // Those who open the same locks fare alike, and a class has few such groups.
        Map<Set<Lock>, BitSet> groups = new HashMap<>();
        for (List<Long> batch : Lists.partition(learners, CompareLearners.BATCH)) {
            SetMultimap<Long, ShownKey> keys = practiceGate.shownKeys(batch, itemIds(withKeys));
            gate.rights(batch, course.before()).forEach((account, rights) -> {
                Set<Lock> opened = Set.copyOf(all.stream().filter(rights::opens).toList());
                groups.computeIfAbsent(opened, unused -> new BitSet()).set(findings.place(account));
                for (Move move : withKeys) {
                    practice(move, opened, keys.get(account))
                            .forEach(kind -> findings.add(kind, move.locks().lesson(), account));
                }
            });
        }
        groups.forEach((opened, group) -> {
            relocked.forEach(locks -> reading(locks, opened, group, findings));
            moves.stream()
                    .filter(move -> !move.touchesCheckpoint())
                    .forEach(move -> practice(move, opened, Set.of())
                            .forEach(kind ->
                                    findings.at(kind, "", move.locks().lesson()).or(group)));
        });
    }

    private static List<Move> moves(BeforeAndAfter course) {
        Collection<List<Kept<LiveItem>>> byWay = course.items().stream()
                .filter(item ->
                        item.before().lesson().id() != item.after().lesson().id()
                                || item.before().lesson().isCheckpoint()
                                        != item.after().lesson().isCheckpoint())
                .collect(groupingBy(
                        item -> new Kept<>(item.before().lesson(), item.after().lesson())))
                .values();
        return byWay.stream()
                .map(items -> new Move(
                        Locks.of(
                                items.get(0).before().lesson(),
                                items.get(0).after().lesson()),
                        items))
                .filter(move -> move.touchesCheckpoint() || move.locks().differ())
                .toList();
    }

    private static List<Long> itemIds(List<Move> moves) {
        return moves.stream()
                .flatMap(move -> move.items().stream())
                .map(item -> item.after().id())
                .toList();
    }

    private static void reading(Locks locks, Set<Lock> opened, BitSet group, Findings findings) {
        LiveLesson lesson = locks.lesson();
        List<Lock> was =
                locks.before().stream().filter(lock -> !opened.contains(lock)).toList();
        List<Lock> is =
                locks.after().stream().filter(lock -> !opened.contains(lock)).toList();
        for (Lock lock : is) {
            if (!was.contains(lock)) {
                String checkpoint = lesson.course()
                        .findLesson(lock.checkpoint())
                        .map(LiveLesson::slug)
                        .orElse("");
                findings.at(needing(lock), checkpoint, lesson).or(group);
            }
        }
        if (was.containsAll(is) && is.size() < was.size()) {
            findings.at(is.isEmpty() ? LET_IN : FEWER_LOCKS, "", lesson).or(group);
        }
    }

    private static Effect.Kind needing(Lock lock) {
        return switch (lock.kind()) {
            case SIGN_IN -> NEEDS_ACCOUNT;
            case CLASS -> Effect.Kind.NEEDS_CLASS;
            case PREMIUM -> Effect.Kind.NEEDS_PREMIUM;
            case GATE -> Effect.Kind.NEEDS_PASS;
        };
    }

    private static Stream<Effect.Kind> practice(Move move, Set<Lock> opened, Set<ShownKey> keys) {
        boolean couldRead = opened.containsAll(move.locks().before());
        boolean canRead = opened.containsAll(move.locks().after());
        return move.items().stream()
                .flatMap(item -> {
                    boolean could = couldRead && PracticeGate.isPractised(item.before(), keys);
                    boolean can = canRead && PracticeGate.isPractised(item.after(), keys);
                    return could == can ? Stream.empty() : Stream.of(could ? PRACTICE_LOST : PRACTICE_GAINED);
                })
                .distinct();
    }

    private void attemptsUnderWay(BeforeAndAfter course, Findings findings) {
        for (LiveLesson checkpoint : course.before().lessons()) {
            Optional<LiveLesson> next = BeforeAndAfter.listed(course.after(), checkpoint.id());
            Optional<List<Lock>> locks = next.filter(LiveLesson::isCheckpoint).map(Lock::on);
            if (!checkpoint.isCheckpoint() || locks.equals(Optional.of(Lock.on(checkpoint)))) {
                continue;
            }
            List<Long> sitting = attempts.accountsUnderWay(checkpoint).stream()
                    .filter(account -> findings.place(account) >= 0)
                    .toList();
            gate.rights(sitting, course.before()).forEach((account, rights) -> {
                if (opensAll(rights, Lock.on(checkpoint))
                        && locks.filter(now -> opensAll(rights, now)).isEmpty()) {
                    findings.add(ATTEMPT_CUT_OFF, next.orElse(checkpoint), account);
                }
            });
        }
    }

    private static boolean opensAll(Rights rights, List<Lock> locks) {
        return locks.stream().allMatch(rights::opens);
    }
}
