package onbai.learning.reading;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import onbai.catalog.Staff;
import onbai.testing.ArrangedClass;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.EssayClass;
import onbai.testing.TaughtCourse;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

@QuarkusTest
class HomeTest {
    @Inject
    Courses courses;

    @Test
    void aStudentIsShownWhereToGoOnAndNoOtherCourse() {
        var older = twoLessons();
        var joined = twoLessons();
        Client student = Client.visitor().signUp("Student");
        assertThat(home(student).select(".course-card")).isNotEmpty();

        older.answer(student, "first", "a").expect(200);
        var arranged = new ArrangedClass(TaughtCourse.of(joined));
        arranged.addCohort("A");
        student.submit(arranged.cohortLink("A")).expect(303);

        assertThat(home(student).select(".course-card")).isEmpty();
        assertThat(home(student).select("#GoOn .button").eachAttr("href"))
                .containsExactly(joined.url() + "/one", older.url() + "/two");

        older.answer(student, "second", "b").expect(200);
        joined.answer(student, "first", "a").expect(200);
        joined.answer(student, "second", "b").expect(200);
        assertThat(home(student).select("#Finished .button").eachAttr("href"))
                .containsExactlyInAnyOrder(joined.url(), older.url());

        student.submit("/enrolments/" + joined.slug() + "/certificate").expect(303);
        student.submit("/enrolments/" + older.slug() + "/certificate").expect(303);
        assertThat(home(student).select("main .panel").eachText())
                .containsExactly("Nothing is left for today Find another course");
    }

    @Test
    void aLessonThatHasNotOpenedGivesItsDateAndNoButton() {
        var course = TaughtCourse.of(twoLessons());
        Client student = Client.visitor().signUp("Student");
        course.folder().answer(student, "first", "a").expect(200);

        course.schedule("two", "opens", "2099-01-01T00:00:00Z");

        assertThat(home(student).select("#GoOn").text()).contains("Two", "Opens");
        assertThat(home(student).select("#GoOn .button")).isEmpty();
    }

    @Test
    void staffAreToldWhatWaitsInTheirOwnClasses() {
        var essays = EssayClass.in(courses);
        TaughtCourse course = essays.course();
        var arranged = new ArrangedClass(course);
        String cohort = arranged.addCohort("A");
        Client assistant = arranged.joining(arranged.inviteAssistant(cohort), "Assistant");
        assertThat(home(course.instructor()).select("#ToDo [hx-get]").attr("hx-get"))
                .isEqualTo("/to-do");
        assertThat(toDos(course.instructor())).isEmpty();

        essays.handingIn("In no cohort.");
        Client student = arranged.joining(arranged.cohortLink("A"), "Student");
        course.folder().answer(student, "why", "In the cohort.").expect(200);
        student.post(course.folder().api() + "/lessons/essay/posts", Map.of("text", "How long?"))
                .expect(201);
        assertThat(toDos(course.instructor())).containsExactly("One question to answer", "2 answers to mark");
        assertThat(toDos(assistant)).containsExactly("One question to answer", "One answer to mark");
        assertThat(toDos(student)).isEmpty();
        assertThat(toDos(course.folder().staff(Staff.Role.AUTHOR))).isEmpty();

        course.instructor().submit(essays.marking("/hold")).expect(303);
        essays.tick(assistant, essays.next(assistant), 1);
        assertThat(toDos(course.instructor())).contains("One answer to mark", "One held mark to release");
        assertThat(toDos(assistant)).containsExactly("One question to answer");
    }

    @Test
    void anInstructorIsLedToThoseWhoNeedHelp() {
        var course = TaughtCourse.of(twoLessons());
        Client student = Client.visitor().signUp("Lost");
        List.of("x", "y", "z")
                .forEach(
                        wrong -> course.folder().answer(student, "first", wrong).expect(200));

        var link = course.instructor().get("/to-do").html().select(".to-do ul a");

        assertThat(link.eachText()).containsExactly("Stuck: one student");
        assertThat(course.instructor()
                        .get(link.attr("href"))
                        .html()
                        .select(".gradebook tbody th a")
                        .eachText())
                .containsExactly("Lost");
    }

    private Courses.Folder twoLessons() {
        return courses.publish(Map.of(
                "1-one.md", "# One\n\n" + TaughtCourse.blank("first", "a"),
                "2-two.md", "# Two\n\n" + TaughtCourse.blank("second", "b")));
    }

    private static Document home(Client member) {
        return member.get("/").expect(200).html();
    }

    private static List<String> toDos(Client member) {
        return member.get("/to-do").expect(200).html().select(".to-do ul a").eachText();
    }
}
