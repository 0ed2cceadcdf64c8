package onbai.learning.video;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import onbai.people.account.CreateAccount;
import onbai.testing.Browser;
import onbai.testing.Client;
import onbai.testing.Courses;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@QuarkusTest
class PlayersSiteTest {
    private static final String VIDEO = "https://tube.invalid/w/kkGMgK9ZtnKfYAgnEtQxbv";
    private static final String LESSON = """
            # Greetings

            Hear it: ![Hello](word.wav)

            ![A talk](talk.wav)

            [The lecture](%s)

            [Another site's](https://other.invalid/video/1)

            ::: choice #which
            Which is the greeting?

            - [x] ![The first](word.wav#t=0,0.5)
            - [ ] ![The second](word.wav#t=0.5)
            :::

            Front: ![Listen](word.wav)
            Back: Hello
            """.formatted(VIDEO);

    @Inject
    Courses courses;

    @Inject
    CreateAccount accounts;

    private final String email = Client.newEmail();
    private Client admin;

    @BeforeEach
    void signIn() {
        accounts.run(email, "Admin", Client.PASSWORD, true);
        admin = Client.visitor().signIn(email);
    }

    @AfterEach
    void listNoHost() {
        admin.submit("/admin/video", "hosts", "").expect(303);
    }

    @Test
    void onlyAListedHostIsFramed() {
        Client visitor = Client.visitor();
        visitor.get("/video/player?url=" + VIDEO).expect(404);
        admin.submit("/admin/video", "hosts", "https://Tube.invalid/w/1, youtu.be")
                .expect(303);

        assertThat(visitor.get("/video/hosts").body()).contains("\"tube.invalid\"", "\"youtube.com\"");
        assertThat(visitor.get("/video/player?url=" + VIDEO)
                        .html()
                        .select("iframe")
                        .attr("src"))
                .startsWith("https://tube.invalid/videos/embed/kkGMgK9ZtnKfYAgnEtQxbv");
        visitor.get("/video/player?url=https://tube.invalid.test/w/1").expect(404);
        visitor.get("/video/cover?url=https://youtube.com/feed").expect(204);
        assertThat(admin.submit("/admin/video", "hosts", "a;b").body()).contains("not the name of a site");
        assertThat(visitor.get("/video/hosts").body()).contains("tube.invalid");
    }

    @Test
    @Tag("slow")
    void aReaderSeeksReadsCaptionsAndLoadsAHostedVideoByAClick() throws IOException {
        var course = courses.publishLesson("# Greetings");
        course.writeSilence("word.wav", 1);
        course.writeSilence("talk.wav", 600);
        course.write("talk.vtt", "WEBVTT\n\n09:50.000 --> 10:00.000\nThank you for listening\n");
        course.write("lesson.md", LESSON).publish();

        try (var browser = new Browser().signIn(email)) {
            Page page = browser.open("/admin/video");
            page.fill("[name=hosts]", "tube.invalid");
            page.press("[name=hosts]", "Enter");
            assertThat(page.locator(".notice.good")).containsText("tube.invalid");
            browser.inspect("video-hosts");

            List<String> elsewhere = new ArrayList<>();
            page.context().route(url -> url.startsWith("https:"), route -> {
                elsewhere.add(route.request().url());
                route.fulfill(
                        new Route.FulfillOptions().setContentType("text/html").setBody("<h1>Playing</h1>"));
            });
            browser.open(course.url() + "/lesson");
            assertThat(page.locator(".hosted-video")).hasCount(1);
            page.evaluate(
                    "async () => { const talk = document.querySelector('video'); await talk.play(); talk.currentTime = 591; }");
            page.waitForFunction("() => document.querySelector('video').currentTime > 591.1");
            page.waitForFunction(
                    "() => document.querySelector('video').textTracks[0].activeCues[0]?.text.startsWith('Thank')");
            page.evaluate("document.querySelector('.item audio').play()");
            page.waitForFunction("() => document.querySelector('video').paused");
            browser.inspect("players");
            assertThat(elsewhere).isEmpty();

            page.click(".hosted-video a");
            assertThat(page.frameLocator("iframe").frameLocator("iframe").locator("h1"))
                    .hasText("Playing");
            assertThat(elsewhere).singleElement().asString().startsWith("https://tube.invalid/videos/embed/");
        }
    }
}
