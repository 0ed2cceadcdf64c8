package onbai.authoring.publishing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import onbai.catalog.store.CourseRow;
import onbai.catalog.store.CourseStore;
import onbai.catalog.store.MendCourse;
import onbai.platform.database.Sql;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.Zips;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@QuarkusTest
class UploadTest {
    @Inject
    Courses courses;

    @Inject
    Revisions revisions;

    @Inject
    PublishTokens tokens;

    @Inject
    CourseStore store;

    @Inject
    MendCourse mendCourse;

    @Inject
    Sql sql;

    private Courses.Folder course;
    private Client holder;

    @BeforeEach
    void publishAndMakeAToken() {
        course = courses.publishLesson("# Before");
        holder = Client.visitor()
                .with("Authorization", "Bearer " + tokens.create(revisions.course(course.slug()), "CI", null));
    }

    @Test
    void sendsOnlyWhatTheReaderUsedAndPublishesTheSameCourse(@TempDir Path scratch) throws IOException {
        byte[] noise = new byte[2 << 20];
        new Random(1).nextBytes(noise);
        course.write("lesson.md", "# After\n\n[Data](<tệp/dữ liệu.txt>)\n\nFront: Why?\nBack: Because.")
                .write("tệp/dữ liệu.txt", Base64.getEncoder().encodeToString(noise))
                .write("unused.txt", "private")
                .write(".env", "private");
        Path zip = scratch.resolve("course.zip");
        CourseZip.pack(course.draft(), zip);
        try (var packed = new ZipFile(zip.toFile())) {
            assertThat(packed.stream().map(ZipEntry::getName))
                    .containsExactlyInAnyOrder(course.slug() + "/lesson.md", course.slug() + "/tệp/dữ liệu.txt");
        }

        JsonNode planned =
                upload("?dry-run", Files.readAllBytes(zip)).expect(200).json();
        assertThat(planned.at("/plan/changes/NEW/0/text").asText()).isEqualTo("Why?");
        assertThat(course.live().lesson("lesson").title()).isEqualTo("Before");

        assertThat(upload("", Files.readAllBytes(zip)).expect(200).json()).isEqualTo(planned);
        assertThat(course.publish().unchanged()).isTrue();
        assertThat(revisions
                        .history(revisions.course(course.slug()), 3, 1)
                        .get(0)
                        .by())
                .isEqualTo("CI");
    }

    @Test
    void theSiteReadsTheFilesItself() throws IOException {
        upload("", zip("<script>alert(1)</script>Text", course.slug() + "/lesson.md"))
                .expect(200);
        assertThat(course.live().lesson("lesson").body().html())
                .contains("Text")
                .doesNotContain("<script");

        JsonNode broken = upload("", zip("::: card\nFront: ?", course.slug() + "/lesson.md"))
                .expect(422)
                .json();
        assertThat(broken.at("/problems/0/file").asText()).isEqualTo("lesson.md");
        assertThat(revisions.course(course.slug()).number()).isEqualTo(2);
    }

    @Test
    void aTokenIsForOneCourseUntilItIsRevoked() throws IOException {
        var other = courses.publishLesson("# Other");
        byte[] ofOther = zip("# Taken", other.slug() + "/lesson.md");
        holder.get(course.api() + "/revisions/current").expect(200);
        holder.get("/api/v1/me").expect(401);
        holder.send("POST", other.api() + "/revisions", ofOther).expect(401);
        assertThat(upload("", ofOther).expect(400).body()).contains("and no other");

        tokens.revoke(revisions.course(course.slug()), "CI");

        upload("", zip("# After", course.slug() + "/lesson.md")).expect(401);
        Client.visitor()
                .send("POST", course.api() + "/revisions", new byte[3 << 20])
                .expect(401);
        assertThat(List.of(course, other))
                .allMatch(one -> revisions.course(one.slug()).number() == 1);
    }

    @Test
    void refusesWhatIsNotOnePlainFolder() throws IOException {
        String inside = course.slug() + "/";
        for (String name : List.of(
                inside + "../up.md",
                inside + "a\\b.md",
                inside + "./a.md",
                inside + "lesson.md/a.md",
                "other/a.md",
                "a.md",
                inside + "a/".repeat(30) + "a.md")) {
            assertThat(upload("", zip("Text", inside + "lesson.md", name))
                            .expect(400)
                            .body())
                    .as(name)
                    .contains("not a plain path");
        }
        assertThat(upload("", "Text".getBytes(UTF_8)).expect(400).body()).contains("ZIP");
        upload("", Zips.withLatin1Comment(inside + "lesson.md")).expect(400);
        assertThat(upload("", zip("")).expect(400).body()).contains("ZIP");
    }

    @Test
    void stopsUnpackingAtTheLimit(@TempDir Path scratch) throws IOException {
        Path zip = scratch.resolve("zeros.zip");
        try (var out = new ZipOutputStream(Files.newOutputStream(zip))) {
            out.setLevel(Deflater.BEST_SPEED);
            out.putNextEntry(new ZipEntry("course/zeros.md"));
            byte[] zeros = new byte[1 << 20];
            for (long written = 0; written <= 4 << 20; written += zeros.length) {
                out.write(zeros);
            }
        }

        assertThatThrownBy(() -> CourseZip.unpack(zip, scratch.resolve("out"), 4 << 20))
                .hasMessageContaining("1,000 MB");
        assertThat(scratch.resolve("out/course/zeros.md")).hasSize((4 << 20) + 1);
    }

    @Test
    void refusesAnArchiveWhoseListOfFilesAloneWouldFillTheMemory(@TempDir Path scratch) throws IOException {
        Path zip = scratch.resolve("comments.zip");
        try (var out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(zip)))) {
            for (int i = 0; i < 150; i++) {
                var entry = new ZipEntry("course/" + i + ".md");
                entry.setComment("x".repeat(60_000));
                out.putNextEntry(entry);
            }
        }

        assertThatThrownBy(() -> CourseZip.unpack(zip, scratch.resolve("out"))).hasMessageContaining("8 MB");
    }

    @Test
    void aCoursesUploadsAddOnlySoMuchInADay() throws IOException {
        upload("", zip("# First", course.slug() + "/lesson.md")).expect(200);
        long id = revisions.course(course.slug()).id();
        assertThat(store.uploadedInLast(Duration.ofDays(1), id)).isBetween(100L, 3_000L);
        sql.update("update revision set added_bytes = 1 << 30 where course_id = :id")
                .bind("id", id)
                .execute();
        byte[] second = zip("# Second", course.slug() + "/lesson.md");

        assertThat(upload("", second).expect(429).body()).contains("1 GB of new content in 24 hours");
        assertThat(revisions.course(course.slug()).number()).isEqualTo(2);

        course.write("lesson.md", "# From the server").publish();
        sql.update("update revision set published_at = published_at - interval '25 hours' where course_id = :id")
                .bind("id", id)
                .execute();
        upload("", second).expect(200);
    }

    @Test
    void aRevisionThatFindsNoRoomIsRefusedAndOneThatIsHeldNeedsNone() {
        CourseRow first = revisions.course(course.slug());
        course.write("lesson.md", "# After").publish();
        CourseRow second = revisions.course(course.slug());

        assertThat(mendCourse.run(second, second.revisionId(), 0)).isPresent();
        assertThatThrownBy(() -> mendCourse.run(second, first.revisionId(), 0))
                .hasMessageContaining("memory for 0 MB of this revision");
    }

    private Client.Reply upload(String query, byte[] zip) {
        return holder.send("POST", course.api() + "/revisions" + query, zip);
    }

    private static byte[] zip(String text, String... names) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var out = new ZipOutputStream(bytes)) {
            for (String name : names) {
                out.putNextEntry(new ZipEntry(name));
                out.write(text.getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }
}
