package onbai.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import onbai.authoring.publishing.Plan;
import onbai.authoring.publishing.PublishCourse;
import onbai.authoring.publishing.Publisher;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.catalog.Staff;
import onbai.core.course.Draft;
import onbai.core.course.Problem;
import onbai.core.grading.QuestionTypes;
import onbai.core.markdown.ContentFolder;
import onbai.people.account.CreateAccount;

/** Publishes courses on the test site, each under a slug of its own so that tests do not meet. */
@Singleton
public class Courses {
    @Inject
    PublishCourse publishCourse;

    @Inject
    Catalog catalog;

    @Inject
    Staff staff;

    @Inject
    CreateAccount accounts;

    /** Takes each file's text by its path in the course. */
    public Folder publish(Map<String, String> files) {
        Folder folder = new Folder();
        files.forEach(folder::write);
        folder.publish();
        return folder;
    }

    public Folder publishLesson(String markdown) {
        return publish(Map.of("lesson.md", markdown));
    }

    public LiveCourse publishBundled(String slug) {
        publishCourse.publishAll(ContentFolder.read(Path.of("content", slug), QuestionTypes.RULES), Publisher.COMMAND);
        return catalog.course(slug);
    }

    public Client appoint(LiveCourse course, Staff.Role role) {
        String email = Client.newEmail();
        staff.appoint(
                null,
                accounts.run(email, "Staff member", Client.PASSWORD, false).id(),
                course,
                role);
        return Client.visitor().signIn(email);
    }

    /** An author's folder, under {@code target}. */
    public final class Folder {
        private final String slug = "course-" + UUID.randomUUID().toString().substring(0, 8);

        public Path path() {
            return Path.of("target", "test-courses", slug);
        }

        public Folder write(String file, String text) {
            try {
                Files.createDirectories(path().resolve(file).getParent());
                Files.writeString(path().resolve(file), text);
                return this;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        /** As a WAV file. */
        public Folder writeSilence(String file, int seconds) throws IOException {
            var format = new AudioFormat(8_000, 16, 1, true, false);
            var samples = new ByteArrayInputStream(new byte[16_000 * seconds]);
            AudioSystem.write(
                    new AudioInputStream(samples, format, 8_000L * seconds),
                    AudioFileFormat.Type.WAVE,
                    path().resolve(file).toFile());
            return this;
        }

        public Folder delete(String file) {
            assertThat(path().resolve(file).toFile().delete()).isTrue();
            return this;
        }

        public Draft draft() {
            return ContentFolder.read(path(), QuestionTypes.RULES).get(0);
        }

        public Plan publish() {
            Draft draft = draft();
            assertThat(draft.problems()).filteredOn(Problem::isError).isEmpty();
            return publishCourse.publishAll(List.of(draft), Publisher.COMMAND).get(0);
        }

        public String slug() {
            return slug;
        }

        public LiveCourse live() {
            return catalog.course(slug);
        }

        public Client staff(Staff.Role role) {
            return appoint(live(), role);
        }

        public String url() {
            return "/courses/" + slug;
        }

        public String api() {
            return "/api/v1" + url();
        }

        public JsonNode item(Client client, String id) {
            return client.get(api() + "/items/" + id).expect(200).json();
        }

        public Client.Reply answer(Client client, String id, String... parts) {
            return client.post(api() + "/items/" + id + "/answers", Map.of("answer", parts));
        }

        public Client.Reply rate(Client client, String id, int rating) {
            return client.post(api() + "/items/" + id + "/answers", Map.of("rating", rating));
        }
    }
}
