package onbai.teaching.columns;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.Locale;
import onbai.testing.ArrangedClass;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.TaughtCourse;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ColumnsTest {
    @Inject
    Courses courses;

    private TaughtCourse course;
    private ArrangedClass room;
    private Client an;
    private Client binh;
    private String column;

    @BeforeEach
    void addAColumn() {
        course = TaughtCourse.of(courses.publishLesson(TaughtCourse.blank("word", "x")));
        room = new ArrangedClass(course);
        room.importList("name,student number\nAn,00123\nBinh,00456");
        an = room.joining(room.placeLink("An"), "An");
        binh = room.joining(room.placeLink("Binh"), "Binh");
        column = course.instructor()
                .submit(course.teach("/columns"), "title", "Talk", "points", "20")
                .expect(303)
                .header("Location");
    }

    @Test
    void aScoreEnteredByHandCountsAndIsNotOverwrittenUnseen() {
        long id = room.idOf(an);
        enter(id, "21").expect(400);
        enter(id, "17,5").expect(303);
        enter(id, "17,5").expect(303);
        enter(id, "50%").expect(409);

        assertThat(course.grade(an).get("grade").asDouble()).isEqualTo(0.875);
        assertThat(course.page("/gradebook").select("tbody tr td:last-child").eachText())
                .containsExactly("87.5", "–");
        course.instructor().submit(column + "/remove").expect(303);
        assertThat(course.grade(an).get("work")).isEmpty();
    }

    @Test
    void aFileIsPreviewedAndAnEmptyCellIsNoZero() {
        Document preview = preview("Oral exam\r\n\r\nMSSV;Họ tên;ĐIỂM\r\n123;An;7,5\r\n456;Binh;\r\n789;Chi;20\r\n")
                .expect(200)
                .html();
        assertThat(preview.text())
                .contains("To save: 1. Empty or unchanged: 1.", "Line 6: No student here matches “789”");
        assertThat(course.grade(an).get("soFar").isNumber()).isFalse();

        course.instructor()
                .submit(
                        column + "/import",
                        "changes",
                        preview.select("[name=changes]").val())
                .expect(303);

        assertThat(course.grade(an).get("soFar").asDouble()).isEqualTo(0.375);
        assertThat(course.grade(binh).get("soFar").isNumber()).isFalse();
        assertThat(preview(course.instructor()
                                .get(column + "/scores.csv")
                                .body()
                                .replace("\uFEFF", ""))
                        .html()
                        .text())
                .contains("To save: 0. Empty or unchanged: 2.");
    }

    @Test
    void whatIsAmbiguousIsLeftOut() {
        preview("email,quiz,exam\n" + an.email() + ",1,2").expect(400);
        assertThat(preview("email,points\n%s,7,5\n%s,1\n%s,2"
                                .formatted(
                                        an.email(), binh.email(), binh.email().toUpperCase(Locale.ROOT)))
                        .html()
                        .text())
                .contains("To save: 0.", "more cells than the header", "more than one line");
    }

    @Test
    void scoresAreReadAsGradebooksAndSpreadsheetsWriteThem() {
        assertThat(preview("ID number,Assignment: Talk (Real),Notes\n123,7.6666666667,\n456,-,")
                        .html()
                        .select("tbody b")
                        .eachText())
                .containsExactly("7.6666667");
        assertThat(preview("STT,MSSV,Điểm /20\n1,123,17/20\n2,456,9/10").html().text())
                .contains("To save: 1.", "“9/10” is not a score");
        preview("STT,MSSV,Điểm /10\n1,123,7").expect(400);
    }

    private Client.Reply enter(long student, String typed) {
        return course.instructor()
                .submit(column + "/scores", "score-" + student, typed, "shown-" + student, "", "seen-" + student, "");
    }

    private Client.Reply preview(String text) {
        String part = "--part\r\nContent-Disposition: form-data; name=\"file\"; filename=\"scores.csv\"\r\n\r\n";
        return course.instructor()
                .with("Content-Type", "multipart/form-data; boundary=part")
                .send(
                        "POST",
                        course.instructor()
                                .get(column)
                                .html()
                                .select("form[enctype]")
                                .attr("action"),
                        part + text + "\r\n--part--\r\n");
    }
}
