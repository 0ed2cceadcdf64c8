package onbai.core.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import onbai.core.course.Draft;
import onbai.core.course.Item;
import onbai.core.grading.QuestionTypes;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StarterTest {
    @ParameterizedTest
    @ValueSource(strings = {"en", "vi"})
    void everyQuestionTypeHasATemplateThatReadsWithNoProblem(String lang, @TempDir Path folder) throws IOException {
        Starter.write(folder, "Course", lang);
        for (String type : QuestionTypes.RULES.shapes().keySet()) {
            assertThat(Starter.questions(lang)).containsKey(type);
            Files.writeString(
                    folder.resolve(type + ".md"),
                    Starter.questions(lang).get(type).replace("NEW-ID", type));
        }
        Path exercise = Files.createDirectories(folder.resolve("exercises/code"));
        for (Map.Entry<String, String> file : Starter.exercise(lang).entrySet()) {
            Files.writeString(exercise.resolve(file.getKey()), file.getValue());
        }
        Draft draft = ContentFolder.read(folder, QuestionTypes.RULES).get(0);
        assertThat(draft.problems()).isEmpty();
        assertThat(draft.course().items())
                .extracting(Item::id)
                .containsAll(QuestionTypes.RULES.shapes().keySet());
    }
}
