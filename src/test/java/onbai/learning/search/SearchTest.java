package onbai.learning.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import onbai.platform.web.LocalPath;
import onbai.testing.Browser;
import onbai.testing.Client;
import onbai.testing.Courses;
import org.junit.jupiter.api.Test;

@QuarkusTest
class SearchTest {
    private static final String LESSON = """
            # Đo lường

            Độ trễ là thời gian chờ, như `<b>` trong HTML.

            ::: blank
            It is [[keymark]].

            Hint: hintmark

            Why: whymark
            :::
            """;

    @Inject
    Courses courses;

    @Test
    void caseAndAccentsMakeNoDifference() {
        var course = courses.publishLesson(LESSON);

        for (String query : List.of("do tre", "ĐỘ TRỄ", Normalizer.normalize("độ trễ", Normalizer.Form.NFD))) {
            var page = Client.visitor().get(url(course, query)).expect(200).html();
            assertThat(page.select(".hit mark").eachText()).containsExactly("Độ", "trễ");
            assertThat(page.select(".hit").text()).contains("<b>");
        }
        Client.visitor().get(url(course, "x".repeat(201))).expect(400);
    }

    @Test
    void secretsAndLockedLessonsGiveNoHit() {
        var course = courses.publish(Map.of(
                "open.md", LESSON,
                "members.md", "---\naccess: sign-in\n---\nmembermark",
                "paid.md", "---\naccess: premium\n---\npaidmark",
                "exam.md", "---\nkind: checkpoint\n---\n::: blank\nexammark [[x]]\n:::\n"));
        Client student = Client.visitor().signUp("Student");

        for (String secret : List.of("keymark", "hintmark", "whymark", "paidmark", "exammark")) {
            assertThat(hits(student, course, secret)).as(secret).isZero();
        }
        assertThat(hits(Client.visitor(), course, "membermark")).isZero();
        assertThat(hits(student, course, "membermark")).isOne();
    }

    @Test
    void thePageIsAccessible() {
        courses.publishBundled("chiu-tai");
        try (Browser browser = new Browser()) {
            assertThat(browser.open("/search?q=can+bang+tai").locator(".hit").count())
                    .isPositive();
            browser.inspect("search");
        }
    }

    private static int hits(Client reader, Courses.Folder course, String query) {
        return reader.get("/api/v1" + url(course, query))
                .expect(200)
                .json()
                .get("total")
                .asInt();
    }

    private static String url(Courses.Folder course, String query) {
        return "/search?course=" + course.slug() + "&q=" + LocalPath.parameter(query);
    }
}
