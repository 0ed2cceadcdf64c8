package onbai.core.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import onbai.core.course.Draft;
import onbai.core.course.Item;
import onbai.core.course.Problem;
import onbai.core.grading.text.Vocabulary;
import onbai.core.markdown.ContentFolder;

/** A lesson as an author writes it, read under the real question types. */
record Authored(Path folder) {

    Draft draft(String lang, String lesson) {
        try {
            Path course = Files.createDirectories(folder.resolve("course"));
            Files.writeString(course.resolve("course.md"), "---\nlang: " + lang + "\n---\n# Course\n");
            Files.writeString(course.resolve("lesson.md"), lesson);
            return ContentFolder.read(course, QuestionTypes.RULES).get(0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<String> errors(String lang, String lesson) {
        return draft(lang, lesson).problems().stream()
                .filter(Problem::isError)
                .map(Problem::message)
                .toList();
    }

    /** Takes what stands between the two {@code :::}. */
    Item item(String block) {
        Draft draft = draft("en", "::: " + block + "\n:::\n");
        assertThat(draft.problems()).filteredOn(Problem::isError).isEmpty();
        return draft.course().items().get(0);
    }

    static Showing showing(Item item, long seed) {
        return new Showing(item, "en", Vocabulary.EMPTY, seed);
    }

    /** The ids of the options with these texts. */
    static List<String> ids(Item item, String... texts) {
        List<Option> options = QuestionTypes.of(item).options(showing(item, 0));
        return Stream.of(texts)
                .map(text -> options.stream()
                        .filter(option -> option.label().text().equals(text))
                        .map(Option::id)
                        .findFirst()
                        .orElse(text))
                .toList();
    }
}
