package onbai.authoring.publishing;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Messages are put together from literals, so any three words in a row of those must stand in {@code check/vi.txt}. */
class UntranslatedProblemsTest {
    private static final List<String> CHECKERS = List.of(
            "core/markdown",
            "core/grading",
            "core/exercise",
            "core/written",
            "core/media",
            "learning/judge/ProveExercises.java",
            "learning/judge/Causes.java");
    private static final Set<String> LISTS_OF_NAMES = Set.of(
            "MathMl.java",
            "Sanitiser.java",
            "UserMarkdown.java",
            "UnitTable.java",
            "Greek.java",
            "DirectiveNames.java");

    /** Passes over comments, text blocks, characters, words for a page, and what is thrown at a programmer. */
    private static final Pattern LITERAL = Pattern.compile(
            "(?s)/\\*.*?\\*/|//[^\\n]*+|\"\"\".*?\"\"\"|'(?:\\\\.|[^'])'|(?:Exception|Error|check\\w+|\\.say)\\([^;]*+;"
                    + "|\"((?:[^\"\\\\\\n]++|\\\\.)*+)\"");

    private static final Pattern WORDS =
            Pattern.compile("(?<![%\\\\\\w])(?<!%,)[A-Za-z']+(?: [a-z']+){2,}|(?<=\\. )[A-Z][a-z]+ %s\\.");

    private final String english =
            ProblemText.phrases().stream().map(ProblemText.Phrase::english).collect(joining("\n"));

    @Test
    void everyMessageOfTheReaderHasItsVietnamese() throws IOException {
        List<String> missing = new ArrayList<>();
        for (String checker : CHECKERS) {
            try (Stream<Path> walk = Files.walk(Path.of("src/main/java/onbai", checker))) {
                for (Path file : walk.filter(Files::isRegularFile).toList()) {
                    String name = file.getFileName().toString();
                    untranslated(Files.readString(file))
                            .filter(literal -> !LISTS_OF_NAMES.contains(name))
                            .forEach(literal -> missing.add(name + ": " + literal));
                }
            }
        }
        assertThat(missing).as("Give each a pair of lines in check/vi.txt").isEmpty();
    }

    @Test
    void aNewMessageIsNoticed() {
        assertThat(untranslated("""
                // "Only a comment here."
                report.error(1, "This line is in no case.");
                report.error(2, "The kettle " + name + " has boiled dry.");""")).containsExactly(" has boiled dry.");
    }

    private Stream<String> untranslated(String java) {
        return LITERAL.matcher(java)
                .results()
                .map(found -> found.group(1))
                .filter(Objects::nonNull)
                .filter(literal -> !WORDS.matcher(literal)
                        .results()
                        .map(words -> words.group().replace("%s", "{0}"))
                        .allMatch(english::contains));
    }
}
