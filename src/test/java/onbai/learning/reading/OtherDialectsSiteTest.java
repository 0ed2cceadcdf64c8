package onbai.learning.reading;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import onbai.catalog.Staff;
import onbai.testing.Browser;
import onbai.testing.Client;
import onbai.testing.Courses;
import org.junit.jupiter.api.Test;

@QuarkusTest
class OtherDialectsSiteTest {
    @Inject
    Courses courses;

    @Test
    void aNotebooksPlotIsServedOnlyToThoseWhoMayReadIt() {
        String notebook = """
                {"cells": [{"cell_type": "raw", "source": "---\\naccess: sign-in\\n---"},
                  {"cell_type": "code", "source": "plot()", "outputs": [{"data": {"image/svg+xml": "<svg id='plot'/>"}}]}]}""";
        var course = courses.publish(Map.of("a.ipynb", notebook));
        String plot = "/files/" + course.slug() + "/"
                + course.live().lesson("a").body().files().get(0) + "/picture.svg";

        assertThat(course.staff(Staff.Role.AUTHOR).get(plot).expect(200).body()).isEqualTo("<svg id='plot'/>");
        assertThat(Client.visitor().get(plot).body()).doesNotContain("<svg id=");
    }

    @Test
    void aRightToLeftCourseIsLaidOutSoButForItsCodeAndTheInterface() {
        var course = courses.publish(Map.of("course.md", "---\nlang: ar\ntitle: الشبكات\n---", "a.md", """
                # الدرس الأول

                ## مقدمة

                هذا درس في الشبكات، وفيه $x^2 + 1$ و `a.b()` و <math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>.

                - أولا
                - ثانيا

                ::: tip نصيحة
                اقرأ ببطء.
                :::

                ## أسئلة

                ```python
                print("a")
                ```

                ::: choice
                ما عاصمة بيرو؟

                - [x] ليما
                - [ ] كيتو
                :::

                ::: blank
                عاصمة مصر هي [[القاهرة]].
                :::
                """));
        try (var browser = new Browser()) {
            Page page = browser.open(course.url() + "/a");

            assertThat(List.of("h1", ".note", ".option", ".item-prompt", ".outline", ".lessons"))
                    .allSatisfy(part -> assertThat(direction(page, part)).isEqualTo("rtl"));
            assertThat(List.of("pre", ".math", ".item-label", ".pager"))
                    .allSatisfy(part -> assertThat(direction(page, part)).isEqualTo("ltr"));
            browser.inspect("right-to-left");
        }
    }

    private static Object direction(Page page, String selector) {
        return page.locator(selector).first().evaluate("part => getComputedStyle(part).direction");
    }
}
