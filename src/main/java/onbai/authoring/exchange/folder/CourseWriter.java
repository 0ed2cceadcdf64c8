package onbai.authoring.exchange.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import onbai.authoring.exchange.bank.Bank;
import onbai.authoring.exchange.bank.Expected;
import onbai.authoring.exchange.bank.Page;
import onbai.authoring.exchange.bank.SourceItem;
import onbai.authoring.exchange.bank.Unfit;
import onbai.core.course.Draft;
import onbai.core.course.Lesson;
import onbai.core.course.Problem;
import onbai.core.grading.QuestionTypes;
import onbai.core.markdown.ContentFolder;

/**
 * Writes a bank into an empty folder, and reads the result as {@code check} does. An entry that the course's own rules
 * refuse is skipped with their reason, so those rules are not repeated here and what remains always passes.
 */
public final class CourseWriter {
    private final Bank bank;
    private final Path folder;
    private final Map<SourceItem, String> items = new HashMap<>();

    /** For each file, the entry that starts at each line; empty where the source's own text goes on. */
    private final Map<String, NavigableMap<Integer, Optional<SourceItem>>> places = new HashMap<>();

    public CourseWriter(Bank bank, Path folder) {
        this.bank = bank;
        this.folder = folder;
    }

    /** Returns the problems that belong to no entry, such as those of a book's own pages. */
    public List<Problem> write(String fallbackTitle) throws IOException {
        List<SourceItem> entries = bank.entries().stream()
                .filter(entry -> !entry.questions().isEmpty())
                .toList();
        var layout = new DeckLayout(entries, Optional.ofNullable(bank.settings().get("title")), fallbackTitle);
        bank.describe("title", layout.title());
        List<Page> pages = bank.hasLessons() ? bank.pages() : layout.pages();
        Files.writeString(folder.resolve("course.md"), DeckLayout.frontMatter(bank.settings()));
        for (var file : bank.files().entrySet()) {
            Files.copy(file.getValue(), prepare(file.getKey()), StandardCopyOption.REPLACE_EXISTING);
        }
        var ids = new SourceItemIds(entries);
        pages.forEach(page -> render(page, ids));
        while (true) {
            for (Page page : pages) {
                writePage(page);
            }
            Draft draft = ContentFolder.read(folder, QuestionTypes.RULES).get(0);
            List<Problem> problems = draft.problems();
            if (!skipRefused(problems) && (draft.hasErrors() || !skipUnseen(draft))) {
                bank.countWritten(draft.course().items().size());
                problems.forEach(problem -> entryAt(problem).ifPresent(entry -> entry.warn(problem.message())));
                return problems.stream()
                        .filter(problem -> entryAt(problem).isEmpty())
                        .toList();
            }
        }
    }

    private void render(Page page, SourceItemIds ids) {
        String up = "../".repeat(CharMatcher.is('/').countIn(page.file()));
        String lang = bank.settings().getOrDefault("lang", "en");
        for (Page.Section section : page.sections()) {
            for (SourceItem entry : section.entries()) {
                try {
                    items.put(entry, new ItemWriter(folder, up, lang, entry).write(ids.next(entry)));
                } catch (Unfit unfit) {
                    entry.skip(unfit.reason());
                }
            }
        }
    }

    private void writePage(Page page) throws IOException {
        var text = new StringBuilder();
        NavigableMap<Integer, Optional<SourceItem>> starts = new TreeMap<>();
        int line = 1;
        for (Page.Section section : page.sections()) {
            starts.put(line, Optional.empty());
            line += append(text, section.markdown());
            for (SourceItem entry : section.entries()) {
                if (!entry.questions().isEmpty()) {
                    starts.put(line, Optional.of(entry));
                    line += append(text, items.getOrDefault(entry, ""));
                }
            }
        }
        places.put(page.file(), starts);
        // Unlike writeString, this survives half a surrogate pair.
        Files.write(prepare(page.file()), (text.toString().stripTrailing() + "\n").getBytes(UTF_8));
    }

    /** Returns the number of lines added. */
    private static int append(StringBuilder text, String markdown) {
        String block = markdown.isBlank() ? "" : CharMatcher.is('\n').trimFrom(markdown) + "\n\n";
        text.append(block);
        return CharMatcher.is('\n').countIn(block);
    }

    /** Returns whether any entry was skipped. */
    private boolean skipRefused(List<Problem> problems) {
        boolean any = false;
        for (Problem problem : problems) {
            Optional<SourceItem> entry = entryAt(problem)
                    .filter(found -> problem.isError() && !found.questions().isEmpty());
            entry.ifPresent(refused -> refused.skip(problem.message()));
            any |= entry.isPresent();
        }
        return any;
    }

    /** Returns whether any entry was skipped. */
    private boolean skipUnseen(Draft draft) {
        Set<SourceItem> unseen = bank.entries().stream()
                .filter(entry ->
                        entry.questions().stream().anyMatch(asked -> !(asked.answer() instanceof Expected.None)))
                .collect(Collectors.toCollection(HashSet::new));
        for (Lesson lesson : draft.course().lessons()) {
            lesson.items().forEach(item -> entryAt(lesson.file(), item.line()).ifPresent(unseen::remove));
        }
        unseen.forEach(entry ->
                entry.skip("It would not be shown: it stands in a comment, or on a page that the book does not list."));
        return !unseen.isEmpty();
    }

    private Optional<SourceItem> entryAt(Problem problem) {
        return entryAt(problem.file(), problem.line());
    }

    private Optional<SourceItem> entryAt(String file, int line) {
        return Optional.ofNullable(places.get(file))
                .map(starts -> starts.floorEntry(line))
                .flatMap(Map.Entry::getValue);
    }

    private Path prepare(String file) throws IOException {
        Path path = folder.resolve(file);
        MoreFiles.createParentDirectories(path);
        return path;
    }
}
