package onbai.core.markdown;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.google.common.io.MoreFiles;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import onbai.core.course.CourseFile;
import onbai.core.course.Draft;
import onbai.core.course.Problem;
import onbai.core.grading.QuestionTypes;
import onbai.core.markdown.media.ImageSize;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Small files that would expand to fill a replica's memory. */
class CourseLimitsTest {
    private static final String LESSON_TOO_LARGE = "a.md:1 A lesson may take 16 MB";
    private static final String LONG_DEFINITION = "[a]: https://example.org/" + "x".repeat(500_000);

    @TempDir
    Path folder;

    static Stream<Arguments> expanding() {
        String unclosed = "<div><p><b" + joined(400, " a%d=1"::formatted) + "></p>";
        return Stream.of(
                arguments(Map.of("a.md", "[a]\n\n".repeat(100) + LONG_DEFINITION), LESSON_TOO_LARGE),
                arguments(Map.of("a.md", "Front: [a]\nBack: b\n\n".repeat(100) + LONG_DEFINITION), LESSON_TOO_LARGE),
                arguments(Map.of("a.md", unclosed + "<p>x</p>".repeat(2_000)), LESSON_TOO_LARGE),
                arguments(
                        Map.of("a.md", "|a".repeat(999) + "|\n" + "|-".repeat(999) + "|\n" + "|a|\n".repeat(200)),
                        "a.md:101 A lesson may have 100000 signs of markup"),
                arguments(
                        Map.of("a.md", ">".repeat(1_000) + " {{#include b.txt}}", "b.txt", "a\n".repeat(20_000)),
                        "a.md:1 A lesson may have 1000 includes"),
                arguments(
                        Map.of("a.md", "::: code exercise=e\n:::", "exercises/e/task.md", "a\n\n".repeat(20_000)),
                        "exercises/e/task.md:1 A Markdown file may hold 1 MB and 30000 lines"),
                arguments(Map.of("a.md", "# " + "x".repeat(501)), "a.md:1 A title, or that of a module, may have 500"),
                arguments(
                        Map.of("a.md", numbers(0), "b.md", numbers(110_000), "c.md", numbers(220_000)),
                        ".:1 A course may use 300,000 different words and numbers, which it passes in c.md"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource
    void expanding(Map<String, String> files, String error) throws IOException {
        assertThat(errors(read(files, Long.MAX_VALUE))).anyMatch(found -> found.startsWith(error));
    }

    @Test
    void wordsAreCountedAsTheCourseStandsAfterEachSave() throws IOException {
        var content = new ContentFolder(folder, QuestionTypes.RULES);
        Files.writeString(folder.resolve("a.md"), numbers(0));
        for (int from : new int[] {110_000, 220_000, 330_000}) {
            Files.writeString(folder.resolve("b.md"), numbers(from));
            assertThat(errors(content.read().get(0))).isEmpty();
        }

        Files.writeString(folder.resolve("c.md"), numbers(110_000));
        for (int reading = 0; reading < 2; reading++) {
            assertThat(errors(content.read().get(0))).singleElement().asString().contains("passes in c.md");
        }

        Files.writeString(folder.resolve("c.md"), numbers(0));
        assertThat(errors(content.read().get(0))).isEmpty();
    }

    @Test
    void everyUseOfAnIncludedFileCountsAgainstTheRoom() throws IOException {
        String listing = "```\n{{#include b.txt}}\n```\n";
        Map<String, String> files = Map.of("a.md", listing, "b.txt", "x".repeat(200_000));

        assertThat(errors(read(files, 1 << 20))).isEmpty();
        assertThat(errors(read(Map.of("c.md", listing), 1 << 20)))
                .singleElement()
                .asString()
                .contains("the site has memory to read 1 MB of this course");
    }

    @Test
    void aFloodOfWarningsIsCutShortAndHidesNoError() throws IOException {
        String text = "[a](" + "x".repeat(2_000) + ")\n\n" + "[a](b)\n\n".repeat(10_100);

        Draft draft = read(Map.of("a.md", text, "z.md", "::: card\nFront: ?"), Long.MAX_VALUE);

        assertThat(draft.problems())
                .hasSizeBetween(10_001, 10_002)
                .allMatch(problem -> problem.message().length() <= 1_001);
        assertThat(errors(draft)).singleElement().asString().startsWith("z.md:1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "gif", "bmp", "jpg"})
    void aPicturesSizeIsReadFromItsStart(String format) throws IOException {
        Path file = folder.resolve("picture");
        ImageIO.write(new BufferedImage(300, 20, BufferedImage.TYPE_INT_RGB), format, file.toFile());

        assertThat(sizeOf(file)).contains(new ImageSize(300, 20));
    }

    /** Each claims a chunk of 2 GB. */
    @ParameterizedTest
    @CsvSource({"'VP8 ', 0000009d012a2c011400", "VP8L, 2f2bc10400", "VP8X, 000000002b0100130000"})
    void aWebPsSizeIsReadFromItsStart(String kind, String hex) throws IOException {
        String start = "RIFF\u00f0\u00ff\u00ff\u007fWEBP" + kind + "\u00e0\u00ff\u00ff\u007f"
                + new String(HexFormat.of().parseHex(hex), ISO_8859_1);

        assertThat(sizeOf(Files.writeString(folder.resolve("a.webp"), start, ISO_8859_1)))
                .contains(new ImageSize(300, 20));
    }

    /** An AVIF with a tile's size before its own, one that is turned, and an icon. */
    @ParameterizedTest
    @CsvSource({
        "000000086674797000000014697370650000000000000010000000100000001469737065000000000000012c0000000a, 300, 10",
        "00000008667479700000001469737065000000000000012c000000140000000969726f7403, 20, 300",
        "0000010001000020, 256, 32"
    })
    void otherFormatsThatBrowsersShowHaveASize(String hex, int width, int height) throws IOException {
        assertThat(sizeOf(Files.write(folder.resolve("picture"), HexFormat.of().parseHex(hex))))
                .contains(new ImageSize(width, height));
    }

    private Draft read(Map<String, String> files, long room) throws IOException {
        for (Map.Entry<String, String> file : files.entrySet()) {
            MoreFiles.createParentDirectories(folder.resolve(file.getKey()));
            Files.writeString(folder.resolve(file.getKey()), file.getValue());
        }
        return new ContentFolder(folder, QuestionTypes.RULES).readOne(room).orElseThrow();
    }

    private static Stream<String> errors(Draft draft) {
        return draft.problems().stream()
                .filter(Problem::isError)
                .map(error -> error.file() + ":" + error.line() + " " + error.message());
    }

    private static String numbers(int from) {
        return "```\n" + joined(110_000, i -> (from + i) + (i % 20 == 0 ? "\n" : " ")) + "\n```";
    }

    private static String joined(int count, IntFunction<String> piece) {
        return IntStream.range(0, count).mapToObj(piece).collect(Collectors.joining());
    }

    private static Optional<ImageSize> sizeOf(Path file) {
        return ImageSize.of(CourseFile.at(file));
    }
}
