package onbai.learning.record;

import static java.util.concurrent.TimeUnit.SECONDS;
import static onbai.testing.TaughtCourse.blank;
import static onbai.testing.TaughtCourse.card;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.sql.DataSource;
import onbai.catalog.LiveItem;
import onbai.core.grading.Grade;
import onbai.core.grading.Verdict;
import onbai.core.scheduling.Planner;
import onbai.core.scheduling.Rating;
import onbai.core.scheduling.Schedule;
import onbai.core.standing.Answer;
import onbai.core.standing.ItemState;
import onbai.core.standing.Judgement;
import onbai.core.standing.WorkResult;
import onbai.people.account.CreateAccount;
import onbai.platform.database.Sql;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.ReplayedRecord;
import onbai.testing.TaughtCourse;
import onbai.testing.TestClock;
import onbai.testing.Together;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What the writer has room for though no page does it yet, and how writes that share a transaction stay apart. */
@QuarkusTest
class RecordOfWorkTest {
    private record Learner(long id, Client client) {}

    /** Shared by the tests, since a sign-up is slow on purpose. */
    private static final List<Learner> CLASS = new ArrayList<>();

    @Inject
    Courses courses;

    @Inject
    CreateAccount accounts;

    @Inject
    RecordOfWork record;

    @Inject
    WorkResults results;

    @Inject
    Standings standings;

    @Inject
    Sql sql;

    @Inject
    DataSource pool;

    @Inject
    TestClock clock;

    private Courses.Folder course;
    private long learner;
    private Instant now;

    @BeforeEach
    void publish() {
        course = courses.publish(TaughtCourse.EXERCISE).write("lesson.md", blank("fruit", "apple") + card("card"));
        course.publish();
        while (CLASS.size() < 5) {
            CLASS.add(signUp());
        }
        learner = CLASS.get(0).id();
        now = clock.instant().truncatedTo(ChronoUnit.SECONDS);
    }

    @Test
    void anItemIsLookedUpByItsKeyEvenForALearnerWhoIsNewToTheStatistics() {
        List<String> plan = sql.inTransaction(() -> {
            sql.update("create temporary table states (like item_state including indexes) on commit drop")
                    .execute();
            sql.update("""
                    insert into states (account_id, item_id, tries, done, reviews, lapses, reviewed_at)
                    select item % 3, item, 0, false, 1, 0, '2026-01-01' from generate_series(1, 5000) item""").execute();
            sql.update("analyze states").execute();
            return sql.query("explain select due from states where (account_id, item_id) = (7, 7)")
                    .mapTo(String.class)
                    .list();
        });
        assertThat(plan.get(0)).contains("states_pkey");
    }

    @Test
    void aPendingAnswerCountsOnceItIsJudged() {
        LiveItem fruit = course.live().item("fruit");
        int number = handIn(fruit);
        assertThat(state(key(fruit))).isEqualTo(new ItemState(1, false, null, null, List.of("pear"), now, null));
        assertReplays();

        judge(fruit, number, Grade.CORRECT);

        assertThat(state(key(fruit)))
                .isEqualTo(new ItemState(1, true, 1.0, Verdict.CORRECT, List.of("pear"), now, null));
        assertThat(standings.read(learner, course.live()).hasDone(fruit)).isTrue();
        assertReplays();
    }

    @Test
    void pendingWorkIsEarnedAtTheTimeItWasHandedIn() {
        LiveItem echo = course.live().item("echo");
        int number = handIn(echo);
        assertThat(results.of(learner, course.live(), Work.of(echo)))
                .isEqualTo(new WorkResult(null, null, false, true, null, false));
        assertReplays();

        judge(echo, number, Grade.CORRECT);

        assertThat(results.of(learner, course.live(), Work.of(echo)))
                .isEqualTo(new WorkResult(1.0, now, true, false, null, true));
        assertReplays();
    }

    @Test
    void aReviewThatArrivesLateTakesItsPlaceInTime() {
        learner = signUp().id();
        ItemKey card = key(course.live().item("card"));
        Map<Integer, Rating> byDaysAgo = Map.of(9, Rating.EASY, 6, Rating.AGAIN, 3, Rating.GOOD, 0, Rating.GOOD);
        Planner planner =
                record.write(learner, recording -> recording.history(card).planner());
        Schedule inOrder = null;
        for (int days : List.of(9, 6, 3, 0)) {
            inOrder = planner.outcomes(inOrder, daysAgo(days)).get(byDaysAgo.get(days));
        }

        for (int days : List.of(3, 9, 6, 0)) {
            review(card, byDaysAgo.get(days), daysAgo(days));
        }

        assertThat(state(card).schedule()).isEqualTo(inOrder);
    }

    @Test
    void aCardMayBelongToNoCourse() {
        Learner own = signUp();
        learner = own.id();
        var card = new ItemKey(learner, null, Long.MAX_VALUE);
        review(card, Rating.GOOD, daysAgo(2));
        Schedule first = state(card).schedule();
        review(card, Rating.EASY, now);
        assertThat(state(card).reviews()).isEqualTo(2);

        write(recording -> recording.undoReview(card, now));

        assertThat(state(card).schedule()).isEqualTo(first);
        assertThat(count("enrolment")).isZero();
        Stream.of("/", "/review", "/memory", "/api/v1/review", "/export/reviews.csv")
                .forEach(page -> own.client().get(page).expect(200));
    }

    @Test
    void anAnswerThatCannotBeStoredSpoilsNoOther() {
        int each = 12;
        List<Runnable> race = new ArrayList<>();
        for (Learner good : CLASS.subList(1, CLASS.size())) {
            race.add(repeat(
                    each, () -> course.answer(good.client(), "fruit", "apple").expect(200)));
        }
        race.add(repeat(
                each,
                () -> course.answer(CLASS.get(0).client(), "fruit", "app\0le").expect(400)));

        Together.run(race);

        assertThat(CLASS)
                .extracting(one ->
                        course.item(one.client(), "fruit").get("attempts").asInt())
                .containsExactly(0, each, each, each, each);
    }

    @Test
    void aLockedAccountHoldsUpNobodyElse() throws Exception {
        CompletableFuture<Void> waiting = Jdbi.create(pool).inTransaction(other -> {
            other.createQuery("select id from account where id = :id for update")
                    .bind("id", learner)
                    .mapTo(Long.class)
                    .one();
            // More than the pool has connections.
            CompletableFuture<Void> own = Together.inBackground(() -> Together.run(Collections.nCopies(
                    20,
                    () -> course.answer(CLASS.get(0).client(), "fruit", "apple").expect(200))));
            int holder = other.createQuery("select pg_backend_pid()")
                    .mapTo(Integer.class)
                    .one();
            await().atMost(Duration.ofSeconds(30))
                    .until(() -> sql.query(
                                    "select exists (select from pg_stat_activity where :holder = any (pg_blocking_pids(pid)))")
                            .bind("holder", holder)
                            .mapTo(Boolean.class)
                            .one());

            Together.run(CLASS.stream()
                    .skip(1)
                    .map(free -> repeat(
                            3,
                            () -> course.answer(free.client(), "fruit", "apple").expect(200)))
                    .toList());

            assertThat(own).isNotDone();
            return own;
        });

        waiting.get(30, SECONDS);
        assertThat(state(key(course.live().item("fruit"))).tries()).isEqualTo(20);
    }

    @Test
    void aSecondAnswerBeforeTheFirstIsJudgedIsNoFirstTry() {
        learner = signUp().id();
        LiveItem fruit = course.live().item("fruit");
        int first = handIn(fruit);
        int second = handIn(fruit);

        judge(fruit, first, Grade.WRONG);
        judge(fruit, second, Grade.CORRECT);

        assertThat(state(key(fruit)).firstScore()).isEqualTo(0);
    }

    @Test
    void theMemoryPageCountsAReviewThatArrivesLate() {
        Learner own = signUp();
        learner = own.id();
        ItemKey card = key(course.live().item("card"));
        review(card, Rating.GOOD, now);
        own.client().get("/memory").expect(200);

        review(card, Rating.GOOD, daysAgo(5));
        own.client().get("/memory").expect(200);

        assertThat(count("review_tally")).isEqualTo(2);
    }

    @Test
    void undoingTheOnlyReviewOfACardLeavesNoSchedule() {
        learner = signUp().id();
        var card = new ItemKey(learner, null, Long.MAX_VALUE);
        review(card, Rating.GOOD, now);

        write(recording -> recording.undoReview(card, now));

        assertThat(state(card).schedule()).isNull();
    }

    private Learner signUp() {
        String email = Client.newEmail();
        Client client = Client.visitor().signUp(email, "Learner");
        return new Learner(accounts.existing(email).orElseThrow().id(), client);
    }

    private ItemKey key(LiveItem item) {
        return ItemKey.of(learner, item);
    }

    private Instant daysAgo(int days) {
        return now.minus(Duration.ofDays(days));
    }

    private int handIn(LiveItem item) {
        var answer = new Answer(item.version(), now, 0, List.of("pear"));
        return record.write(learner, recording -> recording.answer(learner, item, answer, null));
    }

    private void judge(LiveItem item, int number, Grade grade) {
        write(recording ->
                recording.judge(key(item), number, Judgement.of(Judgement.Source.GRADER, grade, now.plusSeconds(60))));
    }

    private void review(ItemKey key, Rating rating, Instant at) {
        write(recording -> recording.review(key, null, rating, at));
    }

    private void write(Consumer<Recording> work) {
        record.writeAll(List.of(learner), (recording, present) -> work.accept(recording));
    }

    private ItemState state(ItemKey key) {
        return record.write(learner, recording -> recording.history(key).state());
    }

    private int count(String table) {
        return sql.query("select count(*) from " + table + " where account_id = :learner")
                .bind("learner", learner)
                .mapTo(Integer.class)
                .one();
    }

    private void assertReplays() {
        ReplayedRecord.assertEqualsDerivedTables(Jdbi.create(pool), List.of(learner));
    }

    private static Runnable repeat(int times, Runnable action) {
        return () -> {
            for (int i = 0; i < times; i++) {
                action.run();
            }
        };
    }
}
