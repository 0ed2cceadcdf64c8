package onbai.operating.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import onbai.authoring.editor.Author;
import onbai.authoring.publishing.Plan;
import onbai.authoring.publishing.PublishCourse;
import onbai.authoring.publishing.PublishTokens;
import onbai.authoring.publishing.Publisher;
import onbai.authoring.publishing.Revisions;
import onbai.authoring.source.Pull;
import onbai.authoring.source.Versions;
import onbai.core.course.Draft;
import onbai.testing.Client;
import onbai.testing.Courses;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@QuarkusTest
class RemoteSiteTest {
    @Inject
    Courses courses;

    @Inject
    PublishCourse publishCourse;

    @Inject
    Revisions revisions;

    @Inject
    PublishTokens tokens;

    @Test
    void printsThePlanThatALocalPublishWould() throws Exception {
        var course = courses.publishLesson("Front: One?\nBack: A");
        URI url = URI.create(Client.visitor().site() + "/");
        var site = new RemoteSite(url, tokens.create(revisions.course(course.slug()), "CI", null) + "\n");
        Draft draft = course.write("lesson.md", "# After\n\nFront: Which other?\nBack: B")
                .draft();
        Plan local = publishCourse.plan(draft, Publisher.COMMAND);

        assertThat(site.publish(draft, true, false).plan().allLines()).isEqualTo(local.allLines());
        assertThat(site.publish(draft, false, false).plan()).isEqualTo(local);

        assertThat(course.live().lesson("lesson").title()).isEqualTo("After");
        assertThatThrownBy(() -> new RemoteSite(url, "revoked").publish(draft, false, false))
                .hasMessageContaining("cannot publish");
    }

    @Test
    void stopsAtAnEditMadeInTheBrowserAndPullsIt(@TempDir Path empty) throws Exception {
        var course = courses.publishLesson("A tpyo.");
        Author.of(course).change("lesson.md", "tpyo", "typo").publish();
        var site = new RemoteSite(
                URI.create(Client.visitor().site()), tokens.create(revisions.course(course.slug()), "CI", null));
        assertThatThrownBy(() -> site.publish(course.draft(), true, false))
                .hasMessageContainingAll("- A typo.", "+ A tpyo.");

        Pull.into(empty, site.offer(course.slug()), site.versions(course.slug()));
        assertThat(empty.resolve("lesson.md")).hasContent("A typo.");
        assertThat(site.publish(course.draft(), false, true).plan().unchanged()).isFalse();
        assertThat(revisions.history(revisions.course(course.slug()), 10, 10))
                .map(CourseCommand::publisher)
                .containsExactly("token CI", "in the browser", "on the server");

        var other = courses.publishLesson("The keys of " + UUID.randomUUID());
        assertThatThrownBy(() -> site.versions(course.slug())
                        .content(Versions.digest(other.path().resolve("lesson.md"))))
                .hasMessageContaining("404");
    }

    @Test
    void printsThePlanOfASiteThatRunsTheFirstRelease() throws IOException {
        String reply = """
                {"course": "old", "lessons": 2, "unchanged": true, "withdrawn": false, "lessonChanges": {}, "changes": {},
                 "learners": 0, "regrade": {"raised": 0, "lowered": 0}}""";

        assertThat(new ObjectMapper().readValue(reply, Plan.class).lines()).containsExactly("old: unchanged");
    }

    @Test
    void refusesAnAddressThatIsNotPlainOrNotSafeBeforeItConnects() {
        for (String url : List.of("http://learn.invalid", "learn.invalid", "https://me:secret@learn.invalid")) {
            assertThatThrownBy(() -> new RemoteSite(URI.create(url), "token")).hasMessageContaining("https://");
        }
        assertThatThrownBy(() -> new RemoteSite(URI.create("https://learn.invalid"), " "))
                .hasMessageContaining("ONBAI_PUBLISH_TOKEN");
    }
}
