package onbai.learning.record;

import static onbai.testing.TaughtCourse.blank;
import static onbai.testing.TaughtCourse.checkpoint;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Sets;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.sql.DataSource;
import onbai.people.account.CreateAccount;
import onbai.platform.database.Sql;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.ReplayedRecord;
import onbai.testing.TaughtCourse;
import onbai.testing.TestClock;
import onbai.testing.Together;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.SqlStatement;
import org.junit.jupiter.api.Test;

/**
 * A class and its instructor do random things, several at once. Whatever they do, the logs only grow and every derived
 * table follows from them. {@code -Donbai.seed} and {@code -Donbai.turns} explore further.
 */
@QuarkusTest
class RandomWorkTest {
    private static final long SEED = Long.getLong("onbai.seed", 15);
    private static final int TURNS = Integer.getInteger("onbai.turns", 150);
    private static final int TURNS_BETWEEN_CHECKS = 15;

    private static final List<String> CHECKPOINTS = List.of("quiz", "exam");
    private static final List<String> QUESTIONS = List.of("one", "two", "three", "four", "five");
    private static final List<String> CARDS = List.of("red", "green");
    private static final List<String> WORDS = List.of("apple", "banana", "apple", "banana", "cherry");
    private static final String RETIRED = "retired";

    /**
     * Each table of sums as comparable text. Left out are the day of counting, and which of several equal needs is
     * named. An answer sheet's cells are in no order.
     */
    private static final Map<String, String> SUMS = Map.of(
            "student_total",
            "changes, syllabus, lessons_done, grade::real, first_try::real, recall::real, needs, lessons, scores",
            "answer_sheet",
            "changes, questions, answers_hash, array(select substring(cells from place for 13) from generate_series(1, length(cells), 13) place order by 1)",
            "review_tally",
            "study_day, tenth, reviews, recalled, predicted::numeric(9, 4)");

    /** Reports count nobody who has left, so such rows may be out of date. */
    private static final String IN_CLASS =
            " where account_id in (select account_id from student where course_id = :course and account_id = any (:ids))";

    private record Student(long id, Client client) {}

    @Inject
    Courses courses;

    @Inject
    CreateAccount accounts;

    @Inject
    Sql sql;

    @Inject
    DataSource pool;

    @Inject
    TestClock clock;

    private final Map<String, String> places = new TreeMap<>();
    private final Map<String, String> keys = new HashMap<>();
    private TaughtCourse course;
    private List<Student> students;

    @Test
    void everyDerivedTableEqualsAReplayOfTheLogs() {
        var random = new Random(SEED);
        openTheCourse();
        Jdbi database = Jdbi.create(pool);
        Set<String> logged = Set.of();

        for (int turn = 1; turn <= TURNS; turn++) {
            List<Runnable> actions = new ArrayList<>();
            var instructors = new Random(random.nextLong());
            actions.add(() -> teach(instructors));
            for (int i = 1 + random.nextInt(4); i > 0; i--) {
                var own = new Random(random.nextLong());
                actions.add(() -> study(pick(own, students), own));
            }
            if (random.nextBoolean()) {
                Together.run(actions);
            } else {
                actions.forEach(Runnable::run);
            }
            if (random.nextInt(8) == 0) {
                // Recall falls by whole days since a review, and is counted once a day: other jumps would outdate it.
                clock.advance(random.nextBoolean() ? Duration.ofMinutes(11) : Duration.ofDays(1));
            }
            if (turn % TURNS_BETWEEN_CHECKS == 0) {
                ReplayedRecord.assertEqualsDerivedTables(database, ids());
                assertSumsEqualARecount();
                Set<String> now = ReplayedRecord.logs(database, ids());
                assertThat(Sets.difference(logged, now))
                        .as("rows that were changed or removed")
                        .isEmpty();
                logged = now;
            }
        }

        assertThat(String.join("\n", logged))
                .as("what the class got round to")
                .contains("undone_review", "source=regrade", "source=override", "source=run", "revealed=true")
                .containsPattern("attempt_id=\\d");
    }

    private void openTheCourse() {
        Courses.Folder folder = courses.publish(TaughtCourse.EXERCISE);
        course = TaughtCourse.of(folder);
        Stream.concat(QUESTIONS.stream(), CARDS.stream()).forEach(item -> places.put(item, "lesson"));
        places.putAll(Map.of("four", "quiz", "five", "exam"));
        publish();
        students = Stream.generate(Client::newEmail)
                .limit(4)
                .map(email -> {
                    Client client = Client.visitor().signUp(email, "Student");
                    folder.answer(client, "one", "cherry").expect(200);
                    return new Student(accounts.existing(email).orElseThrow().id(), client);
                })
                .toList();
    }

    /** Much of it is refused, as when the item has just been retired. None of it may fail. */
    private void study(Student student, Random random) {
        Client client = student.client();
        String question = pick(random, QUESTIONS);
        String card = pick(random, CARDS);
        String word = pick(random, WORDS);
        String answers = course.folder().api() + "/items/" + question + "/answers";
        switch (random.nextInt(20)) {
            case 0, 1, 2, 3 ->
                served(client.post(
                        answers, Map.of("answer", parts(question, random), "hinted", random.nextInt(4) == 0)));
            case 4 -> served(client.post(answers, Map.of("reveal", true)));
            case 5 -> served(course.folder().rate(client, card, 1 + random.nextInt(4)));
            case 6, 7 -> review(student, card, "" + (1 + random.nextInt(4)));
            case 8 -> review(student, question, word);
            case 9, 10 -> {
                review(student, card, "" + (1 + random.nextInt(4)));
                served(client.submit(amend(card, "undo"), "round", "" + (reviews(student, card) - 1)));
            }
            case 11 -> served(client.submit(amend(question, "undo"), "round", "" + (reviews(student, question) - 1)));
            case 12 -> served(client.submit(amend(card, pick(random, List.of("suspend", "resume")))));
            case 13, 14, 15, 16 -> sit(client, random);
            case 17 -> served(course.enrolment(client, pick(random, List.of("leave", "rejoin", "rejoin"))));
            case 18 -> client.get("/memory").expect(200);
            default -> served(course.sendCode(client, pick(random, List.of("s + s", "'abab'", "s"))));
        }
    }

    private void teach(Random random) {
        String question = pick(random, QUESTIONS);
        switch (random.nextInt(12)) {
            case 0, 1 -> {
                keys.put(question, key(question).equals("apple") ? "banana" : "apple");
                publish();
                if (random.nextInt(4) > 0) {
                    regrade(question, random.nextBoolean());
                }
            }
            case 2 -> {
                places.put(question, pick(random, List.of("lesson", "lesson", "quiz", "exam", RETIRED)));
                places.put(pick(random, CARDS), pick(random, List.of("lesson", "lesson", "lesson", RETIRED)));
                publish();
            }
            case 3 -> regrade(question, random.nextBoolean());
            case 4 -> {
                if (isLive(question)) {
                    served(course.instructor()
                            .submit(
                                    course.teach("/questions/" + question + "/accept"),
                                    "stamp",
                                    course.stamp(question),
                                    "blank",
                                    "0",
                                    "spelling",
                                    "cherry"));
                    awaitJobs();
                }
            }
            case 5, 6 -> override(random);
            case 7 -> course.page("/gradebook");
            case 8 -> course.page("/questions");
            default -> {}
        }
    }

    private void review(Student student, String item, String answer) {
        served(student.client()
                .submit(
                        "/items/" + course.folder().slug() + "/" + item,
                        "answer",
                        answer,
                        "round",
                        "" + reviews(student, item)));
    }

    /** One in three is left under way, for a later turn to go on with. */
    private void sit(Client student, Random random) {
        String attempts = course.attempts(pick(random, CHECKPOINTS));
        Client.Reply started = served(student.post(attempts, Map.of()));
        if (started.status() == 200) {
            String attempt = attempts + "/" + started.json().get("number");
            for (JsonNode asked : started.json().get("questions")) {
                served(student.post(
                        attempt + "/answers/" + asked.get("position"),
                        Map.of("answer", parts(asked.get("id").asText(), random))));
            }
            if (random.nextInt(3) > 0) {
                served(student.post(attempt + "/submit", Map.of()));
            }
        }
    }

    private void regrade(String question, boolean alsoLower) {
        if (isLive(question)) {
            served(course.instructor()
                    .submit(
                            course.teach("/questions/" + question + "/regrade"),
                            "stamp",
                            course.stamp(question),
                            "lower",
                            "" + alsoLower));
            awaitJobs();
        }
    }

    private boolean isLive(String question) {
        return !places.get(question).equals(RETIRED);
    }

    private void override(Random random) {
        String work = random.nextInt(3) == 0
                ? "code/" + course.folder().live().item("echo").id()
                : "checkpoint/"
                        + course.folder()
                                .live()
                                .lesson(pick(random, CHECKPOINTS))
                                .id();
        String action = random.nextInt(3) == 0 ? "undo-override" : "override";
        served(course.instructor()
                .submit(
                        course.teach("/students/" + pick(random, students).id() + "/" + work + "/" + action),
                        "score",
                        pick(random, List.of("0", "50", "70", "100")),
                        "reason",
                        "A reason"));
    }

    /** Each file keeps one question, so that none is ever empty. */
    private void publish() {
        Map<String, String> bodies = new HashMap<>();
        Stream.of("lesson", "quiz", "exam").forEach(file -> bodies.put(file, blank("in-" + file, "apple")));
        places.forEach((item, file) -> bodies.merge(file, source(item), String::concat));
        course.folder()
                .write("lesson.md", "# Lesson\n\n" + bodies.get("lesson"))
                .write("quiz.md", checkpoint(20, bodies.get("quiz")))
                .write("exam.md", checkpoint(2, bodies.get("exam")).replace("attempts:", "minutes: 10\nattempts:"))
                .publish();
    }

    private String source(String item) {
        if (CARDS.contains(item)) {
            return TaughtCourse.card(item);
        }
        return blank(item, hasTwoBlanks(item) ? key(item) + "]] or [[apple" : key(item));
    }

    private static boolean hasTwoBlanks(String question) {
        return Set.of("two", "four").contains(question);
    }

    private static List<String> parts(String question, Random random) {
        return Stream.generate(() -> pick(random, WORDS))
                .limit(hasTwoBlanks(question) ? 2 : 1)
                .toList();
    }

    private String key(String question) {
        return keys.getOrDefault(question, "apple");
    }

    private String amend(String item, String action) {
        return "/review/" + course.folder().slug() + "/" + item + "/" + action;
    }

    /** What the review page would have put in its form. */
    private int reviews(Student student, String item) {
        return sql.query("""
                select reviews from item_state join item on item.id = item_id
                where (account_id, item.course_id, public_id) = (:account, :course, :item)""")
                .bindMap(Map.of(
                        "account",
                        student.id(),
                        "course",
                        course.folder().live().id(),
                        "item",
                        item))
                .mapTo(Integer.class)
                .findFirst()
                .orElse(0);
    }

    private void assertSumsEqualARecount() {
        // These submit what has run out of time and start the reviews that are owed, as a job might in between.
        students.forEach(student -> CHECKPOINTS.forEach(checkpoint -> course.hasPassed(student.client(), checkpoint)));
        awaitJobs();
        Map<String, List<String>> kept = sums();
        SUMS.keySet()
                .forEach(table -> ofStudents(sql.update("delete from " + table + IN_CLASS))
                        .execute());
        Map<String, List<String>> recounted = sums();
        SUMS.keySet().forEach(table -> assertThat(kept.get(table)).as(table).isEqualTo(recounted.get(table)));
    }

    private Map<String, List<String>> sums() {
        course.page("/gradebook");
        course.page("/questions");
        students.forEach(student -> student.client().get("/memory").expect(200));
        Map<String, List<String>> sums = new HashMap<>();
        SUMS.forEach((table, columns) -> sums.put(
                table,
                ofStudents(sql.query(
                                "select (account_id, " + columns + ")::text from " + table + IN_CLASS + " order by 1"))
                        .mapTo(String.class)
                        .list()));
        return sums;
    }

    /** On a loaded machine, a regrade or a run may outlast the request that ordered it. */
    private void awaitJobs() {
        await().pollDelay(Duration.ZERO)
                .atMost(Duration.ofMinutes(1))
                .until(() -> ofStudents(sql.query("""
                select not exists (select from regrade join item on item.id = item_id
                                   where course_id = :course and state not in ('done', 'stopped'))
                   and not exists (select from run where course_id = :course and result is null and not lost)""")).mapTo(Boolean.class).one());
    }

    private <S extends SqlStatement<S>> S ofStudents(S statement) {
        return statement.bind("course", course.folder().live().id()).bindArray("ids", Long.class, ids());
    }

    private List<Long> ids() {
        return students.stream().map(Student::id).toList();
    }

    private static Client.Reply served(Client.Reply reply) {
        assertThat(reply.status()).as(reply.body()).isIn(200, 202, 303, 404, 409);
        return reply;
    }

    private static <T> T pick(Random random, List<T> among) {
        return among.get(random.nextInt(among.size()));
    }
}
