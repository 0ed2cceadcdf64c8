package onbai.teaching.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.catalog.Staff;
import onbai.core.grading.Grade;
import onbai.core.standing.Answer;
import onbai.core.standing.Judgement;
import onbai.learning.checkpoint.CheckpointAttempts;
import onbai.learning.record.ItemKey;
import onbai.learning.record.RecordOfWork;
import onbai.platform.database.Sql;
import onbai.platform.web.LocalPath;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.TestClock;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

@QuarkusTest
class GradebookTest {
    private static final String LESSON = "::: blank #a\nIt is [[x]].\n:::\n\n::: blank #b\nOr [[y]].\n:::\n";

    @Inject
    Courses courses;

    @Inject
    RecordOfWork record;

    @Inject
    CheckpointAttempts attempts;

    @Inject
    Sql sql;

    @Inject
    TestClock clock;

    @Inject
    PrepareReports prepareReports;

    private Courses.Folder course;
    private Client instructor;

    @Test
    void itFollowsEveryAnswerOfStudentsAloneAndOpensInExcel() {
        teach(Map.of("course.md", "---\ntitle: HT 210/211\n---\n", "lesson.md", LESSON));
        Client dao = Client.visitor().signUp("Nguyễn Thị Đào");
        Client formula = Client.visitor().signUp("=1+1");
        course.answer(dao, "a", "x").expect(200);
        course.answer(formula, "a", "no").expect(200);
        course.answer(instructor, "a", "x").expect(200);
        assertThat(page("/gradebook").select(".grade"))
                .as("a course with no graded work has no grade")
                .isEmpty();
        assertThat(column("", 3)).containsExactly("0%", "100%");

        course.answer(dao, "b", "no").expect(200);
        course.answer(dao, "b", "y").expect(200);
        assertThat(column("?sort=-accuracy", 3)).containsExactly("50%", "0%");
        assertThat(column("?sort=-progress", 2)).containsExactly("100%", "0%");
        assertThat(page("/gradebook").select("tfoot").text()).startsWith("Average of 2 50% 25%");
        for (String search : List.of("dao nguyen", "ĐÀO", "Đa\u0300o", dao.email())) {
            assertThat(column("?q=" + LocalPath.parameter(search), 1)).containsExactly("Nguyễn Thị Đào");
        }
        assertThat(column("?q=%25", 1)).isEmpty();
        instructor.get("/teach/" + course.slug() + "/gradebook?sort=email").expect(400);

        Client.Reply csv = instructor.get(course.api() + "/gradebook.csv").expect(200);
        assertThat(csv.header("Content-Disposition")).contains("filename=\"HT-210-211-gradebook.csv\"");
        assertThat(csv.body())
                .startsWith("\uFEFFname,")
                .contains("\r\n'=1+1," + formula.email())
                .containsPattern("\r\nNguyễn Thị Đào,[^,]+,,,[-0-9]+ [:0-9]+,100,,,50,47,,joined,,\r\n")
                .hasLineCount(3);
    }

    @Test
    void theGradeIsOverAllGradedWorkAndRetiredWorkLeavesIt() {
        teach(Map.of("1-lesson.md", LESSON, "2-first.md", checkpoint("c"), "3-second.md", checkpoint("d")));
        Client student = Client.visitor().signUp("An");
        course.answer(student, "a", "no").expect(200);
        assertThat(column("", 2)).containsExactly("0%");
        assertThat(column("", 3)).as("so far").containsExactly("–");

        score(id(student), "first", 0.9);
        finishLab(id(student));
        assertThat(column("", 2)).containsExactly("45%");
        assertThat(column("", 3)).containsExactly("90%");
        score(id(student), "second", 0.5);
        assertThat(column("", 2)).containsExactly("70%");
        assertThat(page("").select(".people p").text()).isEqualTo("Has 50% in “Test d”.");

        course.delete("2-first.md")
                .write("4-third.md", checkpoint("e").replace("[[x]]", "quite unlike [[that]]"))
                .publish();
        assertThat(column("", 2)).containsExactly("25%");
        assertThat(page("/gradebook").select("tbody td:gt(6)").eachText()).containsExactly("50", "–");
    }

    @Test
    void anOverrideKeepsTheEarnedScoreAndItsReason() {
        teach(Map.of("first.md", checkpoint("c"), "second.md", checkpoint("d")));
        long student = id(Client.visitor().signUp("An"));
        score(student, "first", 0.4);
        List<String> forms =
                page("/students/" + student).select("form[action$=/override]").eachAttr("action");

        instructor.submit(forms.get(0), "score", "80", "reason", " ").expect(400);
        instructor.submit(forms.get(0), "score", "101", "reason", "Too much").expect(400);
        instructor.submit(forms.get(0), "score", "80,5", "reason", "Oral exam").expect(303);
        instructor.submit(forms.get(1), "score", "19.5", "reason", "On paper").expect(303);
        assertThat(page("/gradebook").select("tbody tr").text()).startsWith("An 50% 50% 50%");

        forms.forEach(form -> instructor
                .submit(form.replace("/override", "/undo-override"), "reason", "Wrong student")
                .expect(303));
        assertThat(page("/gradebook").select("tbody tr").text()).startsWith("An 20% 40% 0%");
        assertThat(page("/students/" + student).select(".work li span").eachText())
                .startsWith(
                        "Staff member set the score to 80.5%: Oral exam",
                        "Staff member took the override back: Wrong student");

        long outsider = id(instructor);
        instructor
                .submit(
                        forms.get(0).replace("/students/" + student, "/students/" + outsider),
                        "score",
                        "1",
                        "reason",
                        "x")
                .expect(404);
    }

    @Test
    void aFinishedLessonFadesAndAStudentWhoStaysAwayHasStopped() {
        teach(Map.of("1-one.md", LESSON, "2-two.md", "# Two\n\n::: blank #c\nAnd [[z]].\n:::\n"));
        Client student = Client.visitor().signUp("An");
        course.answer(student, "a", "x").expect(200);
        course.answer(student, "b", "y").expect(200);
        List.of("p", "q", "r")
                .forEach(wrong -> course.answer(student, "c", wrong).expect(200));
        assertThat(page("/memory").select("tbody .tile").eachText()).containsExactly("95", "0 Begun");
        assertThat(page("").select(".people p").text()).isEqualTo("3 wrong tries at “And _____.”");

        clock.advance(Duration.ofDays(7).plusSeconds(1));
        Document overview = page("");
        assertThat(overview.select("dt:contains(Active) + dd").text())
                .as("active until away")
                .isEqualTo(overview.select(".people p").text().contains("Stopped") ? "0 0%" : "1 100%");

        clock.advance(Duration.ofDays(3));
        assertThat(page("").select("dt:contains(Active) + dd").text()).isEqualTo("0 0%");
        assertThat(page("/memory").select("tbody .tile.fading").text()).isEqualTo("77");
        assertThat(page("").select(".people p").text())
                .isEqualTo("Stopped 10 days ago, at “Two”. 3 wrong tries at “And _____.”");
        assertThat(page("").select(".ranking").text()).isEqualTo("2Two1 stopped");
    }

    @Test
    void aLongCourseIsMappedInPartsAndChartedInRuns() {
        Map<String, String> files = new HashMap<>(Map.of("161-last.md", LESSON));
        IntStream.rangeClosed(101, 160).forEach(i -> files.put(i + "-part-" + i + ".md", "# Part " + i));
        teach(files);
        course.answer(Client.visitor().signUp("An"), "a", "x").expect(200);

        Document first = page("/memory");
        assertThat(first.select("tbody .tile")).hasSize(60);
        assertThat(first.select(".chart tbody th").eachText()).hasSize(31).startsWith("1–2", "3–4");
        Document second = instructor
                .get(first.select("a:contains(61–61)").attr("href"))
                .expect(200)
                .html();
        assertThat(second.select("tbody .tile").eachText()).containsExactly("95 Begun");
        assertThat(second.select("thead a").eachAttr("href")).allMatch(link -> link.contains("lesson=61"));
    }

    @Test
    void theHourlyJobLeavesAReportNothingToCount() {
        teach(Map.of("lesson.md", LESSON, "test.md", checkpoint("c")));
        Client student = Client.visitor().signUp("An");
        course.answer(student, "a", "x").expect(200);
        score(id(student), "test", 1);

        prepareReports.run(clock.instant());

        assertThat(sql.query("""
                        select grade from enrolment join student_total using (course_id, account_id, changes)
                        join answer_sheet using (course_id, account_id, changes) where course_id = :course""")
                        .bind("course", course.live().id())
                        .mapTo(Double.class)
                        .list())
                .containsExactly(1.0);
    }

    @Test
    void aStudentsPageShowsEachAttemptAndGrantsAnother() {
        teach(Map.of("exam.md", checkpoint("c")));
        Client student = Client.visitor().signUp("An");
        String attempts = course.api() + "/lessons/exam/attempts";
        student.post(attempts, Map.of()).expect(200);
        student.post(attempts + "/1/answers/1", Map.of("answer", List.of("<b>")))
                .expect(200);
        student.post(attempts + "/1/submit", Map.of()).expect(200);
        student.post(attempts, Map.of()).expect(409);

        Document page = page("/students/" + id(student));
        assertThat(page.select(".work li a").text()).isEqualTo("Attempt 1: 0%");
        assertThat(instructor
                        .get(page.select(".work li a").attr("href"))
                        .expect(200)
                        .html()
                        .select(".answers li")
                        .text())
                .isEqualTo("c is _____. Wrong <b>");
        instructor
                .submit(page.select("form[action$=grant]").attr("action"), "reason", "Power cut")
                .expect(303);

        student.post(attempts, Map.of()).expect(200);
        assertThat(page("/students/" + id(student)).select(".work li span").eachText())
                .containsExactly("Staff member granted another attempt: Power cut", "Attempt 2 is under way");
    }

    private void teach(Map<String, String> files) {
        course = courses.publish(files);
        instructor = course.staff(Staff.Role.INSTRUCTOR);
    }

    private static String checkpoint(String id) {
        return "---\nkind: checkpoint\nattempts: 1\n---\n# Test %s\n\n::: blank #%s\n%s is [[x]].\n:::\n"
                .formatted(id, id, id);
    }

    private long id(Client client) {
        return sql.query("select id from account where email = :email")
                .bind("email", client.email())
                .mapTo(Long.class)
                .one();
    }

    /** A first attempt at a checkpoint of one question. */
    private void score(long student, String checkpoint, double score) {
        LiveLesson lesson = course.live().lesson(checkpoint);
        LiveItem item = lesson.items().get(0);
        Instant now = clock.instant();
        long attempt = attempts.add(
                student,
                lesson,
                1,
                List.of(new CheckpointAttempts.Drawn(item.id(), item.version(), 0)),
                now,
                null,
                true);
        attempts.markSubmitted(attempt, now);
        record.write(
                student,
                recording -> recording.answerInAttempt(
                        ItemKey.of(student, item),
                        lesson.id(),
                        attempt,
                        true,
                        new Answer(item.version(), now, 0, List.of("y")),
                        Judgement.of(Judgement.Source.GRADER, Grade.ofScore(score, List.of()), now)));
    }

    private void finishLab(long student) {
        LiveItem lab = courses.publishLesson("::: lab #try experiment=penetration\n:::\n")
                .live()
                .item("try");
        var here = new LiveItem(course.live().lessons().get(0), lab.id(), lab.version(), lab.content());
        record.write(
                student,
                recording -> recording.answer(
                        student,
                        here,
                        new Answer(lab.version(), clock.instant(), 0, List.of()),
                        Judgement.of(Judgement.Source.RUN, Grade.CORRECT, clock.instant())));
    }

    private List<String> column(String query, int number) {
        return page("/gradebook" + query)
                .select("tbody tr > :nth-child(" + number + ")")
                .eachText();
    }

    private Document page(String path) {
        return instructor.get("/teach/" + course.slug() + path).expect(200).html();
    }
}
