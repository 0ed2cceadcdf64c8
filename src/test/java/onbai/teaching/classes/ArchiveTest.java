package onbai.teaching.classes;

import static onbai.testing.TaughtCourse.blank;
import static onbai.testing.TaughtCourse.checkpoint;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import onbai.testing.ArrangedClass;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.TaughtCourse;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ArchiveTest {
    @Inject
    Courses courses;

    private TaughtCourse course;
    private ArrangedClass room;
    private String morning;

    @BeforeEach
    void openTwoCohorts() {
        course = TaughtCourse.of(
                courses.publish(Map.of("1-lesson.md", blank("a", "x"), "2-exam.md", checkpoint(1, blank("b", "y")))));
        room = new ArrangedClass(course);
        morning = room.addCohort("Morning");
        room.addCohort("Evening");
    }

    @Test
    void anArchivedCohortsGradesOutlastAPublishAndARegradeUntilItIsReopened() {
        Client an = room.joining(room.cohortLink("Morning"), "An");
        Client binh = room.joining(room.cohortLink("Morning"), "Bình");
        course.sit(an, "exam", "y");
        course.sit(binh, "exam", "z");
        course.sit(room.joining(room.cohortLink("Evening"), "Chi"), "exam", "z");
        assertThat(grades("?cohort=" + morning)).containsExactly("100%", "0%");

        room.post("/cohorts/" + morning + "/archive");
        course.folder().write("3-final.md", checkpoint(1, blank("c", "w"))).publish();
        room.post("/cohorts/" + morning + "/archive");
        assertThat(course.accept("b", "z").select("#Record tbody th").eachText())
                .containsExactly("Chi");
        course.instructor()
                .submit(course.teach("/cohorts/" + morning + "/delete"))
                .expect(409);
        assertThat(grades("?cohort=" + morning)).containsExactly("100%", "0%");
        assertThat(grades("")).containsExactly("50%");
        assertThat(course.page(room.pageOf(an)).text()).contains("Morning is archived");

        room.post("/cohorts/" + morning + "/reopen");
        assertThat(grades("")).containsExactly("50%", "0%", "50%");
        assertThat(course.page("/questions/b").select("#Preview tbody th").eachText())
                .containsExactly("Bình");
    }

    @Test
    void anArchivedCohortLeavesEveryoneAndIsListedApart() {
        course.folder()
                .answer(room.joining(room.cohortLink("Morning"), "An"), "a", "early")
                .expect(200);
        course.folder()
                .answer(room.joining(room.cohortLink("Evening"), "Bình"), "a", "late")
                .expect(200);
        room.post("/cohorts/" + morning + "/archive");

        for (String page : List.of("", "/memory", "/gradebook")) {
            assertThat(course.page(page).select("tbody th a").eachText())
                    .as(page)
                    .containsExactly("Bình");
        }
        assertThat(course.page("/questions/a").select("#Answers b").eachText()).containsExactly("late");
        Document archived = course.page("/questions/a?cohort=" + morning);
        assertThat(archived.select("#Answers b").eachText()).containsExactly("early");
        assertThat(archived.select("main form")).isEmpty();
        assertThat(course.page("/class").select("#Cohorts a").eachText()).containsExactly("Evening");
        assertThat(course.page("/class").select("#Archived a").eachText()).containsExactly("Morning");
    }

    @Test
    void nobodyComesIntoAnArchivedCohortAndItsStudentsMayJoinALaterOne() {
        room.importList("Name,Cohort\nEm Hoa,Morning");
        List<String> links = List.of(room.cohortLink("Morning"), room.placeLink("Em Hoa"));
        Client an = room.joining(links.get(0), "An");
        Client binh = room.joining(room.cohortLink("Evening"), "Bình");
        room.post("/cohorts/" + morning + "/archive");

        Client newcomer = Client.visitor().signUp("Chi");
        links.forEach(link -> newcomer.submit(link).expect(404));
        course.instructor()
                .submit(course.teach(room.pageOf(binh) + "/cohort"), "into", morning)
                .expect(409);
        assertThat(room.importList("Name,Cohort\nDũng,morning\nGiang,Evening")
                        .select(".row-problem")
                        .eachText())
                .containsExactly("Morning is archived. Reopen it first.");

        an.submit(room.cohortLink("Evening")).expect(303);
        assertThat(room.names("")).containsExactly("An", "Bình");
        room.post("/cohorts/" + morning + "/reopen");
        newcomer.submit(links.get(1)).expect(303);
    }

    @Test
    void aTermKeepsThoseWhoRetakeOrLeaveEvenIfItIsReopenedAndArchivedAgain() {
        room.importList("Name,Cohort\nAn,Morning\nBình,Morning");
        Client an = room.joining(room.placeLink("An"), "An");
        Client binh = room.joining(room.placeLink("Bình"), "Bình");
        Client assistant = room.joining(room.inviteAssistant(morning), "Assistant");
        course.folder().write("3-final.md", checkpoint(1, blank("c", "w"))).publish();
        course.sit(an, "exam", "y");
        course.sit(binh, "exam", "z");
        room.post("/cohorts/" + morning + "/archive");

        an.submit(room.cohortLink("Evening")).expect(303);
        course.sit(an, "final", "w");
        course.enrolment(binh, "leave").expect(303);

        String term = "?cohort=" + morning;
        assertThat(grades("")).containsExactly("100%");
        assertThat(grades(term)).containsExactly("50%", "0%");
        assertThat(course.instructor()
                        .get(course.folder().api() + "/gradebook.csv" + term)
                        .body()
                        .lines()
                        .skip(1))
                .satisfiesExactly(
                        row -> assertThat(row).contains("An,", ",Morning,", ",50,100,"),
                        row -> assertThat(row).contains("Bình,", ",Morning,"));
        Document frozen = course.page(room.pageOf(an) + term);
        assertThat(frozen.select(".grade-sums b").eachText()).containsExactly("50%", "100%");
        Document now = course.instructor()
                .get(frozen.select(".student-heading a").attr("href"))
                .html();
        assertThat(now.select(".grade-sums b").eachText()).containsExactly("100%", "100%");
        assertThat(now.select(".earlier-terms a").attr("href")).endsWith(room.pageOf(an) + term);
        assertThat(an.get("/results").html().select(".stats > :first-child dd").eachText())
                .containsExactly("100%", "50%");
        assertThat(course.page("/class").select("#Archived small").text()).isEqualTo("2 students");
        assertThat(course.page(room.pageOf(binh) + term).text()).contains("Morning is archived");
        Document assisted =
                assistant.get(course.teach(room.pageOf(an) + term)).expect(200).html();
        assertThat(assisted.select(".grade-sums b").eachText()).containsExactly("50%", "100%");
        assertThat(assisted.select(".student-heading a, .answers")).isEmpty();

        room.post("/cohorts/" + morning + "/reopen");
        course.folder().write("0-first.md", checkpoint(1, blank("d", "v"))).publish();
        room.post("/cohorts/" + morning + "/archive");
        assertThat(grades(term)).containsExactly("33.3%", "0%");
        assertThat(course.page("/gradebook" + term)
                        .select("tbody tr:first-child td:nth-last-child(2)")
                        .text())
                .startsWith("100");
    }

    private List<String> grades(String query) {
        return course.page("/gradebook" + query).select("tbody .grade").eachText();
    }
}
