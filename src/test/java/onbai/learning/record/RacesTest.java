package onbai.learning.record;

import static com.google.common.util.concurrent.Uninterruptibles.sleepUninterruptibly;
import static java.util.stream.Collectors.joining;
import static onbai.testing.TaughtCourse.blank;
import static onbai.testing.TaughtCourse.checkpoint;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import onbai.people.account.CreateAccount;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.TaughtCourse;
import onbai.testing.TestClock;
import onbai.testing.Together;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Whatever changes one learner's record takes turns. */
@QuarkusTest
@Tag("slow")
class RacesTest {
    @Inject
    Courses courses;

    @Inject
    TestClock clock;

    @Inject
    CreateAccount accounts;

    @Test
    void anUndoIsNotLostToAnAnswerInAnotherTab() {
        List<String> cards = IntStream.range(0, 40).mapToObj(i -> "card-" + i).toList();
        Courses.Folder course =
                courses.publishLesson(cards.stream().map(TaughtCourse::card).collect(joining()));
        // Only today's review can be undone, so the day must not end meanwhile.
        Instant now = clock.instant();
        clock.advance(Duration.between(now, now.truncatedTo(ChronoUnit.DAYS).plus(Duration.ofHours(36))));
        Client student = Client.visitor().signUp("Two tabs");

        for (String card : cards) {
            Supplier<String> due = () -> course.item(student, card).get("due").asText();
            course.rate(student, card, 3).expect(200);
            String dueBefore = due.get();
            student.submit("/items/" + course.slug() + "/" + card, "answer", "4", "round", "1")
                    .expect(200);
            assertThat(due.get()).isNotEqualTo(dueBefore);

            // The card is not due either way, so this rating is no review.
            Together.run(
                    () -> course.rate(student, card, 3).expect(200),
                    () -> student.submit("/review/" + course.slug() + "/" + card + "/undo", "round", "1")
                            .expect(303));

            assertThat(due.get()).as(card).isEqualTo(dueBefore);
            assertThat(course.item(student, card).get("attempts").asInt()).isEqualTo(3);
        }
    }

    @Test
    void aPassingSecondAttemptAndARegradeBothCount() {
        TaughtCourse course = TaughtCourse.of(courses.publishLesson("# Lesson"));
        List<Client> students =
                Stream.generate(() -> Client.visitor().signUp("Racer")).limit(4).toList();

        for (int round = 0; round < 5; round++) {
            String test = "test-" + round;
            String fruit = "fruit-" + round;
            String other = blank("other-" + round, "yes");
            course.folder()
                    .write(test + ".md", checkpoint(3, blank(fruit, "apple") + other))
                    .publish();
            students.forEach(student -> course.sit(student, test, "banana", "no"));
            course.folder()
                    .write(test + ".md", checkpoint(3, blank(fruit, "banana") + other))
                    .publish();

            List<Runnable> race = new ArrayList<>(List.of(() -> course.regrade(fruit, true)));
            for (Client student : students) {
                String attempt = course.fillIn(student, test, "banana", "yes");
                // Spread over the time in which the regrade is ordered and runs.
                Duration delay = Duration.ofMillis(20L * students.indexOf(student) + 4L * round);
                race.add(() -> {
                    sleepUninterruptibly(delay);
                    course.submit(student, attempt);
                });
            }
            Together.run(race);

            assertThat(course.page("/questions/" + fruit).select("#Record").text())
                    .contains("4 raised, 0 lowered");
            assertThat(students).allSatisfy(student -> {
                assertThat(course.hasPassed(student, test)).isTrue();
                assertThat(student.get(course.attempts(test)).json().findValuesAsText("score"))
                        .containsExactly("0.5", "1.0");
            });
        }
    }

    @Test
    void anAccountIsDeletedWhileItAnswersSubmitsAndSendsCode() {
        Courses.Folder folder = courses.publish(TaughtCourse.EXERCISE)
                .write("lesson.md", blank("fruit", "apple") + TaughtCourse.card("card"))
                .write("test.md", checkpoint(100, blank("other", "yes")));
        folder.publish();
        TaughtCourse course = TaughtCourse.of(folder);
        Queue<String> faults = new ConcurrentLinkedQueue<>();

        for (int round = 0; round < 6; round++) {
            String email = Client.newEmail();
            Client student = Client.visitor().signUp(email, "Leaving");
            var deleted = new AtomicBoolean();
            Map<String, Supplier<Client.Reply>> work = Map.of(
                    "answer",
                    () -> folder.answer(student, "fruit", "apple"),
                    "memory",
                    () -> student.get("/memory"),
                    "review",
                    () -> student.get("/review"),
                    "gradebook",
                    () -> course.instructor().get(course.teach("/gradebook")),
                    "questions",
                    () -> course.instructor().get(course.teach("/questions")),
                    "suspend",
                    () -> {
                        student.submit("/review/" + folder.slug() + "/card/resume");
                        return student.submit("/review/" + folder.slug() + "/card/suspend");
                    },
                    "rating",
                    () -> folder.rate(student, "card", 3),
                    "code",
                    () -> course.sendCode(student, "s + s"),
                    "checkpoint",
                    () -> sit(course, student));
            List<Runnable> race = new ArrayList<>();
            work.forEach((name, request) -> race.add(() -> {
                while (!deleted.get()) {
                    Client.Reply reply = request.get();
                    if (reply.status() >= 500) {
                        faults.add(name + ": " + reply.body());
                    } else if (reply.status() >= 400) {
                        return;
                    }
                }
            }));
            race.add(() -> {
                try {
                    student.submit("/account/delete", "proof", Client.PASSWORD).expect(303);
                } finally {
                    deleted.set(true);
                }
            });
            Together.run(race);

            assertThat(accounts.existing(email)).isEmpty();
        }
        assertThat(faults).isEmpty();
    }

    /** Returns the first refusal, or else the last reply. */
    private static Client.Reply sit(TaughtCourse course, Client student) {
        Client.Reply reply = student.post(course.attempts("test"), Map.of());
        if (reply.status() != 200) {
            return reply;
        }
        String attempt = course.attempts("test") + "/" + reply.json().get("number");
        reply = student.post(attempt + "/answers/1", Map.of("answer", List.of("yes")));
        return reply.status() != 200 ? reply : student.post(attempt + "/submit", Map.of());
    }
}
