package onbai.authoring.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import onbai.core.course.Lesson;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VaultTest {
    @ParameterizedTest
    @ValueSource(strings = {".obsidian/app.json", "notes.txt"})
    void importsNotesWithTheirCardsAndPicturesWithOrWithoutSettings(String other, @TempDir Path temp)
            throws IOException {
        Path vault = temp.resolve("Biology");
        for (var file : Map.of(
                        other,
                        "{}",
                        ".trash/Old.md",
                        "Old::card",
                        "files/cell.png",
                        "",
                        "Cell.md",
                        "#flashcards\n\nWhat is ![[cell.png]]?::A cell\n\ncat:::mèo",
                        "Wall.md",
                        "Around a [[Cell]].")
                .entrySet()) {
            MoreFiles.createParentDirectories(vault.resolve(file.getKey()));
            Files.writeString(vault.resolve(file.getKey()), file.getValue());
        }

        Imported course = Imported.of(temp, vault);

        assertThat(course.report().imported()).isEqualTo(3);
        assertThat(course.draft().course().title()).isEqualTo("Biology");
        assertThat(course.draft().course().lessons()).extracting(Lesson::title).containsExactly("Cell", "Wall");
        assertThat(course.draft().files()).hasSize(1);
        assertThat(course.draft().problems()).isEmpty();
        assertThat(course.folder().resolve(".trash")).doesNotExist();
    }
}
