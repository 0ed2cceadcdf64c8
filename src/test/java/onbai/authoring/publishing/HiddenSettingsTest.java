package onbai.authoring.publishing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import onbai.core.course.Lesson;
import onbai.core.grading.QuestionTypes;
import onbai.core.markdown.ContentFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HiddenSettingsTest {
    @Test
    void anotherToolsSettingsChangeTheStampAndTravelWithTheCourse(@TempDir Path temp) throws IOException {
        Path course = Files.createDirectories(temp.resolve("guide/.vitepress")).getParent();
        Files.writeString(course.resolve("a.md"), "A");
        Files.writeString(course.resolve("z.md"), "Z");
        String before = FolderStamp.of(course);
        Files.writeString(course.resolve(".vitepress/config.js"), "export default { sidebar: [{ link: '/z' }] }");

        CourseZip.pack(ContentFolder.read(course, QuestionTypes.RULES).get(0), temp.resolve("sent.zip"));
        Path received = CourseZip.unpack(temp.resolve("sent.zip"), Files.createDirectory(temp.resolve("site")));

        assertThat(FolderStamp.of(course)).isNotEqualTo(before);
        assertThat(ContentFolder.read(received, QuestionTypes.RULES)
                        .get(0)
                        .course()
                        .lessons())
                .extracting(Lesson::slug)
                .containsExactly("z", "a");
    }
}
