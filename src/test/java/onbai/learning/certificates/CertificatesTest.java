package onbai.learning.certificates;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import onbai.testing.Browser;
import onbai.testing.Client;
import onbai.testing.Courses;
import org.junit.jupiter.api.Test;

@QuarkusTest
class CertificatesTest {
    @Inject
    Courses courses;

    @Test
    void itNeedsEveryLessonAndOutlastsTheCoursesGrowth() {
        var course = courses.publishLesson("::: blank #a\nIt is [[x]].\n:::\n");
        String claim = "/enrolments/" + course.slug() + "/certificate";
        Client student = Client.visitor().signUp("Nguyễn Thị Đào");
        course.answer(student, "a", "no").expect(200);
        student.submit(claim).expect(409);

        course.answer(student, "a", "x").expect(200);
        assertThat(student.get(course.url()).html().select("form").eachAttr("action"))
                .contains(claim);
        String address = student.submit(claim).expect(303).header("Location");
        course.write("more.md", "::: blank #b\nOr [[y]].\n:::\n").publish();

        assertThat(address).matches("/certificates/[a-z2-7]{24}");
        assertThat(student.submit(claim).expect(303).header("Location")).isEqualTo(address);
        assertThat(Client.visitor().get(address).expect(200).body())
                .contains("Nguyễn Thị Đào", "has completed the lesson of")
                .doesNotContain(student.email());
        Client.visitor().get(address + "a").expect(404);
        try (Browser browser = new Browser()) {
            browser.open(address);
            browser.inspect("certificate");
        }
    }
}
