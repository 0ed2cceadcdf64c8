package onbai;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import onbai.core.course.Course;
import onbai.core.course.Draft;
import onbai.core.course.Item;
import onbai.core.course.Typos;
import onbai.core.grading.Grade;
import onbai.core.grading.QuestionType;
import onbai.core.grading.QuestionTypes;
import onbai.core.grading.Showing;
import onbai.core.grading.Verdict;
import onbai.core.grading.text.Vocabulary;
import onbai.core.markdown.ContentFolder;
import onbai.testing.Manual;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What authors will copy from must itself be faultless. */
class BundledContentTest {
    private static final List<Draft> BUNDLED = ContentFolder.read(Path.of("content"), QuestionTypes.RULES);

    @Test
    void theCoursesHaveNoProblemAndEveryKeyGradesAsCorrect() {
        assertThat(BUNDLED).extracting(draft -> draft.course().slug()).contains("chiu-tai", "scaling");
        BUNDLED.forEach(BundledContentTest::assertFaultless);
    }

    @Test
    void aRateMayBeAnsweredWithItsUnit() {
        var rate = Pattern.compile("_____ (?:requests?|reads|lượt đọc) (?:a second|mỗi giây)");
        List<Showing> asked = BUNDLED.stream()
                .map(Draft::course)
                .flatMap(course -> course.items().stream()
                        .filter(item -> rate.matcher(item.prompt().text().replace('\n', ' '))
                                .find())
                        .map(item -> new Showing(item, course.lang(), Vocabulary.EMPTY, 0)))
                .toList();

        assertThat(asked).hasSizeGreaterThan(10).allSatisfy(showing -> {
            QuestionType type = QuestionTypes.of(showing.item());
            assertThat(List.of(" req/s", " rps", "/s"))
                    .map(unit -> type.grade(showing, List.of(type.key(showing).get(0) + unit))
                            .verdict())
                    .containsOnly(Verdict.CORRECT);
        });
    }

    @Test
    void whatAGoodStudentTypesEarnsTheCreditAndWhatIsWrongEarnsNothing() throws IOException {
        List<List<String>> table = Files.readAllLines(Path.of("src/test/resources/bundled-answers.csv")).stream()
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .map(Splitter.on(" | ")::splitToList)
                .toList();
        assertThat(BUNDLED).map(Draft::course).allSatisfy(course -> {
            Vocabulary vocabulary = vocabulary(course);
            var typed = course.items().stream()
                    .filter(item -> List.of("blank", "number", "formula").contains(item.type()));
            assertThat(typed).isNotEmpty().allSatisfy(item -> {
                var showing = new Showing(item, course.lang(), vocabulary, 0);
                var rows = table.stream()
                        .filter(row -> row.get(0).contains(course.lang()))
                        .filter(row -> row.get(1).equals(item.id()));
                assertThat(rows).as("The rows of " + item.id()).isNotEmpty().allSatisfy(row -> {
                    assertScores(showing, row.get(2), 1);
                    assertScores(showing, row.get(3), 0);
                });
            });
        });
    }

    @Test
    void bothLanguagesAskTheSameQuestions() {
        assertThat(BUNDLED).allSatisfy(draft -> assertThat(ids(draft)).isEqualTo(ids(twin(draft))));
        assertThat(BUNDLED).flatMap(draft -> draft.course().items()).allMatch(Item::stamped);
    }

    @ParameterizedTest
    @ValueSource(strings = {"README.md", "docs/first-hour-author.md", "docs/authors.md", "docs/questions.md"})
    void theManualsExamplesMakeACourse(String page, @TempDir Path folder) throws IOException {
        List<String> examples = new Manual(Path.of(page))
                .examples("markdown").stream()
                        .map(example -> example + "\nSome text.\n")
                        .toList();
        for (String example : examples) {
            Files.writeString(folder.resolve("example-" + examples.indexOf(example) + ".md"), example);
        }
        Files.writeString(folder.resolve("redis-sessions.md"), "# What the checkpoint teaches\n\n## Expiry\n");

        assertFaultless(ContentFolder.read(folder, QuestionTypes.RULES).get(0));
    }

    @Test
    void theManualsExerciseAndLabMakeACourse(@TempDir Path folder) throws IOException {
        Manual exercises = Manual.page("exercises");
        Files.writeString(
                folder.resolve("lesson.md"),
                exercises.example("markdown", "::: code") + Manual.page("lab").example("markdown", "::: lab"));
        Path exercise = Files.createDirectories(folder.resolve("exercises/lru-cache"));
        Files.writeString(exercise.resolve("cases.txt"), exercises.example("text", "new LruCache"));
        for (String file : List.of("task.md", "starter.js", "solution.js")) {
            Files.copy(Path.of("exercises/lru-cache", file), exercise.resolve(file));
        }

        Draft draft = ContentFolder.read(folder, QuestionTypes.RULES).get(0);

        assertThat(draft.problems()).isEmpty();
        assertThat(draft.course().items()).extracting(Item::type).containsExactly("code", "lab");
    }

    private static void assertFaultless(Draft draft) {
        assertThat(draft.problems()).isEmpty();
        Course course = draft.course();
        Vocabulary vocabulary = vocabulary(course);
        // Code and lab items have no key: FinishBundledCoursesTest runs them.
        var keyed =
                course.items().stream().filter(item -> !List.of("code", "lab").contains(item.type()));
        assertThat(keyed).isNotEmpty().allSatisfy(item -> {
            QuestionType type = QuestionTypes.of(item);
            var showing = new Showing(item, course.lang(), vocabulary, 0);
            assertThat(type.grade(showing, type.key(showing)).verdict()).isEqualTo(Verdict.CORRECT);
        });
    }

    private static void assertScores(Showing showing, String answers, double score) {
        for (String answer : Splitter.on(" ; ").split(answers)) {
            Grade grade = QuestionTypes.of(showing.item())
                    .grade(showing, Splitter.on(" & ").splitToList(answer));
            assertThat(grade.score())
                    .as("%s in %s", answer, showing.item().id())
                    .isEqualTo(score);
        }
    }

    private static Vocabulary vocabulary(Course course) {
        return Vocabulary.of(course.lang(), Typos.of(course.settings()), course.lessons()::stream);
    }

    private static Draft twin(Draft draft) {
        String slug = draft.course().settings().get("translation");
        return BUNDLED.stream()
                .filter(other -> other.course().slug().equals(slug))
                .findFirst()
                .orElseThrow();
    }

    private static List<String> ids(Draft draft) {
        return draft.course().items().stream().map(Item::id).toList();
    }
}
