package onbai.teaching.classes;

import static onbai.testing.TaughtCourse.blank;
import static onbai.testing.TaughtCourse.checkpoint;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import onbai.testing.ArrangedClass;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.TaughtCourse;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** {@code RouteAccessTest} holds an assistant to the routes that admit one. This is what they get there. */
@QuarkusTest
class AssistantTest {
    @Inject
    Courses courses;

    private TaughtCourse course;
    private ArrangedClass room;
    private String morning;
    private String evening;

    @BeforeEach
    void openTwoCohorts() {
        course = TaughtCourse.of(
                courses.publish(Map.of("1-lesson.md", blank("a", "x"), "2-exam.md", checkpoint(1, blank("b", "y")))));
        room = new ArrangedClass(course);
        morning = room.addCohort("Morning");
        evening = room.addCohort("Evening");
    }

    @Test
    void noPageShowsAnotherCohortOrAControlButTheOverrideNoticesAndTheLmsFile() {
        Client own = studying("Morning", "Own student", "mine");
        Client other = studying("Evening", "Secret student", "theirs");
        room.importList("Name,Cohort\nSecret place,Evening");
        course.accept("a", "theirs");
        course.folder().write("2-exam.md", checkpoint(1, blank("b", "theirs"))).publish();
        Client assistant = room.joining(room.inviteAssistant(morning), "Tú");

        Set<String> seen = new TreeSet<>();
        Deque<String> waiting = new ArrayDeque<>(List.of(course.teach("")));
        while (!waiting.isEmpty()) {
            Client.Reply reply = assistant.get(waiting.remove()).expect(200);
            assertThat(reply.body()).doesNotContain("Secret", "Evening", "Everyone");
            Document page = reply.html();
            assertThat(page.select("main form[method=post], main [formaction]"))
                    .allMatch(control -> (control.attr("action") + control.attr("formaction"))
                            .matches(".*(override|/(notices|lms-file/upload)\\?cohort=" + morning + ")"));
            page.select("a[href], [hx-get]").stream()
                    .map(link -> link.attr("href") + link.attr("hx-get"))
                    .filter(path -> path.startsWith("/teach/") || path.startsWith("/api/"))
                    .filter(path -> seen.add(path.replaceFirst("[?#].*", "")))
                    .forEach(waiting::add);
        }
        assertThat(seen)
                .contains(
                        course.teach(room.pageOf(own)),
                        course.teach("/questions/b"),
                        course.folder().api() + "/gradebook.csv")
                .anyMatch(path -> path.contains("/attempts/"));
        for (String path : seen) {
            assistant.get(path + "?cohort=" + evening).expect(404);
        }
        assistant.get(course.teach(room.pageOf(other))).expect(404);
        assertThat(assistant
                        .get(course.teach("/questions/b"))
                        .html()
                        .select("#Answers b")
                        .eachText())
                .containsExactly("mine");
        assertThat(assistant
                        .get(course.folder().api() + "/lessons/exam/analysis")
                        .json()
                        .get("students")
                        .asInt())
                .isOne();
    }

    @Test
    void anAssistantOverridesInTheirCohortsForAsLongAsTheyHaveThem() {
        Client an = studying("Morning", "An", "no");
        Client binh = studying("Evening", "Bình", "no");
        String link = room.inviteAssistant(morning);
        course.instructor().submit(link).expect(409);
        Client assistant = room.joining(link, "Tú");
        String own = "/assistants/" + room.idOf(assistant);
        override(assistant, an).expect(303);
        override(assistant, binh).expect(404);
        assertThat(course.page("/gradebook").select("tbody .grade").eachText()).containsExactly("80%", "0%");

        room.post(own + "/cohorts", "cohorts", morning, "cohorts", evening);
        override(assistant, an).expect(303);
        override(assistant, binh).expect(303);
        room.post(own + "/cohorts", "cohorts", evening);
        override(assistant, an).expect(404);

        course.instructor().submit(course.teach(own + "/cohorts")).expect(400);
        room.post("/cohorts/" + evening + "/delete");
        assistant.get(course.teach("")).expect(403);
        room.post(own + "/remove");
        assertThat(assistant.get("/teach").expect(200).body()).doesNotContain(course.teach(""));
    }

    private Client studying(String cohort, String name, String answer) {
        Client student = room.joining(room.cohortLink(cohort), name);
        course.folder().answer(student, "a", answer).expect(200);
        course.sit(student, "exam", answer);
        return student;
    }

    private Client.Reply override(Client staff, Client student) {
        String work = "/checkpoint/" + course.folder().live().lesson("exam").id();
        return staff.submit(
                course.teach(room.pageOf(student) + work + "/override"), "score", "80", "reason", "Oral exam");
    }
}
