package onbai.teaching.lmsfile;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FilePayload;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import onbai.testing.ArrangedClass;
import onbai.testing.Browser;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.EssayClass;
import onbai.testing.TaughtCourse;
import onbai.testing.TestClock;
import onbai.testing.Workbooks;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@QuarkusTest
class LmsFileTest {
    @Inject
    Courses courses;

    @Inject
    LmsUploads uploads;

    @Inject
    TestClock clock;

    private TaughtCourse course;
    private ArrangedClass room;
    private String morning;
    private Client chi;

    /** An has 2 of 3 and a mark of 4 of 5. Binh's mark is held. Chi is in no cohort and not on the list. */
    @BeforeEach
    void teach() {
        String questions =
                Stream.of("a", "b", "c").map(id -> TaughtCourse.blank(id, "x")).collect(Collectors.joining());
        course = TaughtCourse.of(courses.publish(
                Map.of("test.md", TaughtCourse.checkpoint(1, questions), "essay.md", "# Ice\n\n" + EssayClass.ITEM)));
        room = new ArrangedClass(course);
        morning = room.addCohort("Morning");
        room.importList("Name,Student ID,Cohort\nAn,001,Morning\nBinh,002,Evening");
        var essays = new EssayClass(course);
        Client an = room.joining(room.placeLink("An"), "An");
        course.sit(an, "test", "x", "x", "wrong");
        course.folder().answer(an, "why", "Bonds.").expect(200);
        essays.mark(course.instructor(), essays.firstPending(), 4).expect(204);
        course.instructor().submit(essays.marking("/hold")).expect(303);
        course.folder()
                .answer(room.joining(room.placeLink("Binh"), "Binh"), "why", "Air.")
                .expect(200);
        essays.mark(course.instructor(), essays.firstPending(), 5).expect(204);
        chi = Client.visitor().signUp("Chi");
        course.sit(chi, "test", "x", "x", "x");
    }

    @Test
    void theFileComesBackWithTheGradebooksFiguresForThoseInView() {
        String match = upload(course.instructor());
        Document preview = choose(
                course.instructor(), match, "addRest", "yes", "column-grade", "new", "row-5", "" + room.idOf(chi));
        String download = preview.select("#Download").attr("href");

        assertThat(course.page("/gradebook").select("tbody td.grade").eachText())
                .containsExactly("77.7%", "≥ 0%", "16.6%");
        assertThat(course.instructor().get(download).expect(200).body().lines().skip(1))
                .containsExactly(
                        "\"    Points Possible\",,,,,,20.00,100,100",
                        "\"Lê, An\",11,001,an,A,'=1+1,13.32,77.7,80",
                        "\"Võ, Bình\",12,002,binh,B,-,7.00,,",
                        "\"Hà, Chi\",13,003,chi,B,,20,16.6,");
        assertThat(preview.select("#Overwritten tbody tr").eachText()).containsExactly("An Test (71) 5.00 13.32");
        assertThat(preview.select("#Pending li")).hasSize(2);

        Client assistant = room.joining(room.inviteAssistant(morning), "Assistant");
        assistant.get(download).expect(404);
        String own = choose(assistant, upload(assistant), "addRest", "yes", "row-5", "" + room.idOf(chi))
                .select("#Download")
                .attr("href");
        assertThat(assistant.get(own).expect(200).body()).contains("13.32,80").endsWith("003,chi,B,,,\r\n");

        choose(course.instructor(), match);
        course.instructor().get(download).expect(409);
        uploads.run(clock.instant().plus(Duration.ofHours(25)));
        course.instructor().get(match).expect(404);
    }

    @Test
    void aGradebookTooLargeForAFormIsFilledToo() {
        String others = IntStream.range(0, 2_000)
                .mapToObj(row -> "\n\"Other, An\",%d,x%<d,x%<d,B,%s,".formatted(100 + row, "a note ".repeat(100)))
                .collect(Collectors.joining());
        String file = "Student,ID,SIS User ID,SIS Login ID,Section,Notes,Test (71)\nPoints Possible,,,,,,20.00" + others
                + "\n\"Lê, An\",11,001,an,A, last ,5.00";
        assertThat(file.length()).isGreaterThan(1 << 20);

        String match = course.instructor()
                .with("Content-Type", "application/octet-stream")
                .send("POST", course.teach("/lms-file/large/upload"), file)
                .expect(303)
                .header("Location");
        String download = choose(course.instructor(), match).select("#Download").attr("href");
        assertThat(course.instructor().get(download).expect(200).body()).endsWith("an,A,\" last \",13.32\r\n");
    }

    @Test
    @Tag("slow")
    void anInstructorFillsMoodlesWorkbookInABrowser() throws IOException {
        byte[] workbook = Workbooks.of(Workbooks.row(
                        "First name",
                        "Last name",
                        "ID number",
                        "Email address",
                        "Quiz: Test (Real)",
                        "Course total (Real)")
                + Workbooks.row("An", "Lê", "001", "an@x.example", "2.50", "-")
                + Workbooks.row("Bình", "Võ", "002", "binh@x.example", "-", "-")
                + Workbooks.row("Dũng", "Phạm", "004", "dung@x.example", "-", "-"));
        try (Browser browser = new Browser().signIn(course.instructor().email())) {
            Page page = browser.open(course.teach("/gradebook"));
            browser.inspect("lms-file-gradebook");
            page.getByText("Canvas or Moodle file").click();
            page.locator("[type=file]")
                    .setInputFiles(new FilePayload("Grades.xlsx", "application/octet-stream", workbook));
            browser.inspect("lms-file-upload");
            page.getByText("Continue").click();
            page.locator("[name=addRest]").check();
            page.locator("form.lms-file button").press("Enter");
            page.getByText("is out of: a number").waitFor();
            page.locator(".lms-maximum input:visible").fill("3");
            page.locator(".lms-fold summary").click();
            browser.inspect("lms-file-match");
            page.locator("form.lms-file button").press("Enter");
            page.locator("#Download").waitFor();
            browser.inspect("lms-file-preview");

            assertThat(Files.readString(
                            page.waitForDownload(() -> page.locator("#Download").press("Enter"))
                                    .path()))
                    .contains("An,Lê,001,an@x.example,2,-,80\r\nBình,Võ,002,binh@x.example,-,-,\r\n");
        }
    }

    private String upload(Client staff) {
        return staff.submit(course.teach("/lms-file/upload"), "pasted", """
                Student,ID,SIS User ID,SIS Login ID,Section,Notes,Test (71)
                    Points Possible,,,,,,20.00
                "Lê, An",11,001,an,A,=1+1,5.00
                "Võ, Bình",12,002,binh,B,-,7.00
                "Hà, Chi",13,003,chi,B,,
                """)
                .expect(303)
                .header("Location");
    }

    /** Sends the columns that the form shows, and these fields. Returns the preview. */
    private static Document choose(Client staff, String match, String... fields) {
        Stream<String> shown =
                staff.get(match).expect(200).html().select("[name^=column] option[selected]:not([value=new])").stream()
                        .flatMap(option -> Stream.of(option.parent().attr("name"), option.val()));
        String preview = staff.submit(
                        match, Stream.concat(shown, Stream.of(fields)).toArray(String[]::new))
                .expect(303)
                .header("Location");
        return staff.get(preview).expect(200).html();
    }
}
