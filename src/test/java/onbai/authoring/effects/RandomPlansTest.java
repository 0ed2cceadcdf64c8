package onbai.authoring.effects;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import onbai.authoring.effects.Effect.Kind;
import onbai.authoring.publishing.Plan;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.platform.database.Sql;
import onbai.testing.Client;
import onbai.testing.Courses;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever a learner finds changed on the site after a random edit, the plan has said. {@code -Donbai.seeds=N} tries more. */
@QuarkusTest
@Tag("slow")
class RandomPlansTest {
    private static final int PUBLISHES = 20;
    private static final int LEARNERS = 4;
    private static final Set<Kind> LOCKS = Set.of(Kind.NEEDS_PASS, Kind.NEEDS_PREMIUM, Kind.NEEDS_CLASS);

    /** What one learner is told over HTTP. {@code attempts} is null where that is refused. */
    private record Page(boolean readable, boolean done, JsonNode attempts) {}

    private record View(Map<Long, Page> pages, Map<Long, Boolean> practised, boolean finished, double grade) {}

    @Inject
    Courses courses;

    @Inject
    Sql sql;

    private Courses.Folder course;

    static LongStream seeds() {
        return LongStream.rangeClosed(1, Long.getLong("onbai.seeds", 1));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void thePlanForetellsWhatEachLearnerFinds(long seed) {
        var random = new Random(seed);
        var author = new RandomCourse(random);
        Map<String, String> files = author.files();
        course = courses.publish(files);
        List<Client> learners = enrol();
        for (int step = 0; step < PUBLISHES; step++) {
            for (int i = 0; i < LEARNERS; i++) {
                study(learners.get(i), i + 1.0, random);
            }
            LiveCourse was = course.live();
            List<View> before = learners.stream().map(this::look).toList();
            author.edit();
            author.edit();
            files.keySet().forEach(course::delete);
            files = author.files();
            files.forEach(course::write);
            Plan plan = course.publish();
            check(plan, was, before, learners.stream().map(this::look).toList());
        }
    }

    private void check(Plan plan, LiveCourse was, List<View> before, List<View> after) {
        String said = String.join("\n", plan.allLines());
        SetMultimap<Kind, Integer> found = HashMultimap.create();
        Set<Integer> affected = new HashSet<>();
        int raised = 0;
        int lowered = 0;
        for (int learner = 0; learner < LEARNERS; learner++) {
            View old = before.get(learner);
            View now = after.get(learner);
            for (LiveLesson lesson : course.live().lessons()) {
                for (Kind kind : changes(lesson, was, old, now)) {
                    found.put(kind, learner);
                    assertThat(plan.effects())
                            .as("%s in %s:%n%s", kind, lesson.slug(), said)
                            .anyMatch(effect ->
                                    (effect.kind() == kind || (LOCKS.contains(kind) && LOCKS.contains(effect.kind())))
                                            && effect.lessons().contains(lesson.slug()));
                }
            }
            if (old.finished() != now.finished()) {
                found.put(old.finished() ? Kind.UNFINISHED : Kind.FINISHED, learner);
            }
            double move = now.grade() - old.grade();
            raised += move > 1e-9 ? 1 : 0;
            lowered += move < -1e-9 ? 1 : 0;
            if (Math.abs(move) > 1e-9 || found.containsValue(learner)) {
                affected.add(learner);
            }
        }
        for (Kind kind : List.of(
                Kind.LET_IN, Kind.TICK_LOST, Kind.TICK_GAINED, Kind.UNFINISHED, Kind.FINISHED, Kind.ATTEMPT_CUT_OFF)) {
            // An attempt at a checkpoint that has gone cannot be looked at.
            if (kind != Kind.ATTEMPT_CUT_OFF || !plan.lessonChanges().containsKey(Plan.Change.RETIRED)) {
                assertThat(count(plan, Set.of(kind)))
                        .as("%s:%n%s", kind, said)
                        .isEqualTo(found.get(kind).size());
            }
        }
        // The plan also counts those whom a lock keeps from seeing a change yet.
        found.asMap()
                .forEach((kind, learners) -> assertThat(count(plan, LOCKS.contains(kind) ? LOCKS : Set.of(kind)))
                        .as("%s:%n%s", kind, said)
                        .isGreaterThanOrEqualTo(learners.size()));
        assertThat(List.of(plan.grades().raised(), plan.grades().lowered()))
                .as(said)
                .isEqualTo(List.of(raised, lowered));
        assertThat(plan.learners()).as(said).isBetween(affected.size(), LEARNERS);
        if (plan.isUnseen() || plan.unchanged()) {
            assertThat(after).as(said).isEqualTo(before);
        }
    }

    private static int count(Plan plan, Set<Kind> kinds) {
        return plan.effects().stream()
                .filter(effect -> kinds.contains(effect.kind()))
                .mapToInt(Effect::learners)
                .sum();
    }

    private static List<Kind> changes(LiveLesson lesson, LiveCourse was, View before, View after) {
        List<Kind> kinds = new ArrayList<>();
        for (LiveItem item : lesson.items()) {
            Boolean could = before.practised().get(item.id());
            LiveLesson from = was.findItem(item.id()).map(LiveItem::lesson).orElse(lesson);
            if (could != null && (from.id() != lesson.id() || from.isCheckpoint() != lesson.isCheckpoint())) {
                note(could, after.practised().get(item.id()), Kind.PRACTICE_LOST, Kind.PRACTICE_GAINED, kinds);
            }
        }
        Page old = before.pages().get(lesson.id());
        Page now = after.pages().get(lesson.id());
        if (old == null) {
            return kinds;
        }
        note(old.readable(), now.readable(), Kind.NEEDS_PASS, Kind.LET_IN, kinds);
        note(old.done(), now.done(), Kind.TICK_LOST, Kind.TICK_GAINED, kinds);
        if (old.attempts() != null && now.attempts() != null) {
            int had = old.attempts().path("attemptsLeft").asInt(Integer.MAX_VALUE);
            int has = now.attempts().path("attemptsLeft").asInt(Integer.MAX_VALUE);
            if (has != had) {
                kinds.add(has > had ? Kind.MORE_TRIES : has == 0 ? Kind.NO_TRIES_LEFT : Kind.FEWER_TRIES);
            }
            note(
                    old.attempts().get("keysWaiting").asBoolean(),
                    now.attempts().get("keysWaiting").asBoolean(),
                    Kind.KEYS_HELD,
                    Kind.KEYS_OPENED,
                    kinds);
        } else if (old.attempts() != null
                && old.attempts().findValues("submittedAt").size()
                        < old.attempts().get("attempts").size()) {
            kinds.add(Kind.ATTEMPT_CUT_OFF);
        }
        return kinds;
    }

    private static void note(boolean before, boolean after, Kind lost, Kind gained, List<Kind> kinds) {
        if (before != after) {
            kinds.add(before ? lost : gained);
        }
    }

    private View look(Client learner) {
        JsonNode outline = learner.get(course.api()).expect(200).json();
        Map<Long, Page> pages = new HashMap<>();
        Map<Long, Boolean> practised = new HashMap<>();
        for (LiveLesson lesson : course.live().lessons()) {
            boolean readable = learner.get(lesson.url() + ".md").status() == 200;
            pages.put(
                    lesson.id(),
                    new Page(
                            readable,
                            outline.get("lessons")
                                    .get(lesson.position())
                                    .get("done")
                                    .asBoolean(),
                            readable && lesson.isCheckpoint()
                                    ? learner.get(attempts(lesson)).expect(200).json()
                                    : null));
            for (LiveItem item : lesson.items()) {
                practised.put(
                        item.id(),
                        learner.get(course.api() + "/items/" + item.publicId()).status() == 200);
            }
        }
        JsonNode progress = outline.get("progress");
        return new View(
                pages,
                practised,
                progress.get("done").equals(progress.get("total")) && !pages.isEmpty(),
                learner.get(course.api() + "/grade")
                        .expect(200)
                        .json()
                        .path("grade")
                        .asDouble());
    }

    /** The last learner does everything, and does it right. Refusals are part of it. */
    private void study(Client learner, double zeal, Random random) {
        for (LiveLesson lesson : course.live().lessons()) {
            if (random.nextDouble() > Math.pow(zeal / LEARNERS, 2)) {
                continue;
            }
            String answer = random.nextDouble() < zeal / LEARNERS ? "x" : "wrong";
            if (!lesson.isCheckpoint()) {
                lesson.items().forEach(item -> course.answer(learner, item.publicId(), answer));
                learner.post(course.api() + "/lessons/" + lesson.slug() + "/next", Map.of());
                continue;
            }
            Client.Reply started = learner.post(attempts(lesson), Map.of());
            if (started.status() == 200 && random.nextInt(4) > 0) {
                String attempt = attempts(lesson) + "/" + started.json().get("number");
                for (int i = 1; i <= started.json().get("questions").size(); i++) {
                    learner.post(attempt + "/answers/" + i, Map.of("answer", List.of(answer)));
                }
                learner.post(attempt + "/submit", Map.of()).expect(200);
            }
        }
    }

    /** The later ones have premium access, and every other one is in the class. */
    private List<Client> enrol() {
        List<Client> learners = new ArrayList<>();
        for (int i = 0; i < LEARNERS; i++) {
            Client learner = Client.visitor().signUp("Learner " + i);
            course.answer(learner, course.live().itemsAndDrafts().get(0).publicId(), "wrong")
                    .expect(200);
            sql.update("""
                    with one as (select id from account where email = :email),
                    joined as (update enrolment set joined_at = enrolled_at where account_id = (table one) and :joins)
                    insert into premium_grant (account_id, course_id, granted_at) select id, :course, now() from one where :pays""")
                    .bindMap(Map.of(
                            "email",
                            learner.email(),
                            "course",
                            course.live().id(),
                            "joins",
                            i % 2 == 1,
                            "pays",
                            i >= LEARNERS / 2))
                    .execute();
            learners.add(learner);
        }
        return learners;
    }

    private String attempts(LiveLesson checkpoint) {
        return course.api() + "/lessons/" + checkpoint.slug() + "/attempts";
    }
}
