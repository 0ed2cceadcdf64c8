package onbai.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import onbai.catalog.Staff;
import onbai.testing.Client;
import onbai.testing.Courses;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RosterTest {
    private static final String LESSON = "::: blank #a\nIt is [[x]].\n:::\n\n::: blank #b\nOr [[y]].\n:::\n";

    @Inject
    Courses courses;

    @Test
    void anInstructorSeesFirstTryAccuracyOfStudentsAlone() {
        var course = courses.publishLesson(LESSON);
        Client instructor = course.staff(Staff.Role.INSTRUCTOR);
        Client student = Client.visitor().signUp("=1+1");
        course.answer(student, "a", "x").expect(200);
        course.answer(student, "b", "no").expect(200);
        course.answer(student, "b", "y").expect(200);
        course.answer(instructor, "a", "x").expect(200);

        assertThat(instructor
                        .get("/teach/" + course.slug())
                        .html()
                        .select("tbody tr")
                        .eachText())
                .containsExactly("=1+1 " + student.email() + " 100% 50% 1 min ago");
        assertThat(instructor.get(course.api() + "/gradebook.csv").body())
                .startsWith("\uFEFFname,")
                .contains("\r\n'=1+1," + student.email() + ",1.0,0.5,")
                .hasLineCount(2);
    }

    @Test
    void nobodyElseSeesIt() {
        var course = courses.publishLesson(LESSON);
        Client elsewhere = courses.publishLesson(LESSON).staff(Staff.Role.INSTRUCTOR);

        elsewhere.get("/teach/" + course.slug()).expect(403);
        course.staff(Staff.Role.AUTHOR).get(course.api() + "/gradebook.csv").expect(403);
        Client.visitor().get(course.api() + "/gradebook.csv").expect(401);
    }
}
