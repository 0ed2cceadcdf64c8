package onbai.authoring.exchange;

import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import onbai.authoring.exchange.bank.Bank;
import onbai.authoring.exchange.bank.Format;
import onbai.authoring.exchange.bank.Input;
import onbai.authoring.exchange.bank.Remark;
import onbai.authoring.exchange.folder.CourseWriter;
import onbai.authoring.exchange.folder.Destination;
import onbai.core.course.Problem;
import onbai.platform.scratch.Scratch;
import org.jspecify.annotations.Nullable;

/** Turns a deck, a question bank or a book into a course folder. Nothing is written until the whole has been checked. */
public final class ImportCourse {

    /**
     * What became of the source.
     *
     * @param imported the source's notes or questions, however many items each became
     * @param problems what {@code check} finds in a book's own pages
     * @param written false if the source held nothing to make a lesson of
     */
    public record Report(
            int imported, List<Remark> skipped, List<Remark> warnings, List<Problem> problems, boolean written) {}

    private ImportCourse() {}

    /**
     * Reads the input and closes it.
     *
     * @param format null to go by the file's name and content
     * @param settings for the course's front matter, over those that the source gives
     * @throws BadInput if the source cannot be read
     */
    public static Report run(
            Input input, @Nullable Format format, Map<String, String> settings, Destination destination)
            throws IOException {
        var bank = new Bank();
        Path staged = Scratch.folder("import");
        try (input) {
            (format == null ? Formats.of(input) : format).read(input, bank);
            settings.forEach(bank::describe);
            boolean hasContent = bank.hasLessons() || hasQuestions(bank);
            List<Problem> problems = hasContent ? new CourseWriter(bank, staged).write(title(input)) : List.of();
            boolean written = bank.hasLessons() || hasQuestions(bank);
            if (written) {
                destination.takeOver(staged);
            }
            return new Report(bank.imported(), bank.skipped(), bank.warnings(), problems, written);
        } finally {
            Scratch.discard(staged);
        }
    }

    private static boolean hasQuestions(Bank bank) {
        return bank.entries().stream().anyMatch(entry -> !entry.questions().isEmpty());
    }

    private static String title(Input input) {
        String name =
                String.valueOf(input.path().getFileName()).replaceFirst("(?<=.)(\\.(gift|aiken|moodle))?\\.\\w+$", "");
        return CharMatcher.anyOf("_ .").trimAndCollapseFrom(name, ' ');
    }
}
