package onbai.authoring.exchange.mdbook;

import static java.util.Objects.requireNonNull;
import static java.util.regex.Matcher.quoteReplacement;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import onbai.authoring.exchange.bank.BadInput;
import onbai.authoring.exchange.bank.Bank;
import onbai.authoring.exchange.bank.Fences;
import onbai.authoring.exchange.bank.Input;
import onbai.authoring.exchange.bank.Media;
import onbai.authoring.exchange.bank.Page;
import onbai.authoring.exchange.bank.SourceItem;
import org.apache.commons.io.function.Uncheck;

/** Takes over the files of a book's source folder, with each quiz in the place of its {@code {{#quiz}}}. */
final class Chapters {
    private static final Pattern QUIZ = Pattern.compile("(?<!\\\\)\\{\\{\\s*+#quiz\\s++([^{}]++)}}");
    private static final Pattern INCLUDE =
            Pattern.compile("(?<!\\\\)(\\{\\{\\s*+#(?:rustdoc_)?include\\s++)([^:{}]*[^:{}\\s])");

    /** A line of prose that a course would take for the start of an item. */
    private static final Pattern ITEM_START = Pattern.compile("(?i)^ {0,3}(?:front(?=:)|back(?=:)|(?=:::))");

    /** Unicode sets this aside for a program's own use, so no text holds it. */
    private static final char QUIZ_PLACE = '\uFDD2';

    private final Input input;
    private final Path root;
    private final Path source;
    private final Bank bank;
    private final Set<Path> asked = new HashSet<>();

    Chapters(Input input, Path root, Path source, Bank bank) {
        this.input = input;
        this.root = root;
        this.source = source;
        this.bank = bank;
    }

    void read(Path file) throws IOException {
        String name = name(source, file);
        if (Media.inside(root, source, name).isEmpty()) {
            bank.warn(name, "It is hidden or lies outside the book, and is left out.");
        } else if (name.equals("course.md")) {
            throw new BadInput(name + ": a course keeps this name for its own description. Rename the chapter.");
        } else if (name.endsWith(".md")) {
            readPage(name, file);
        } else if (!name.endsWith(".toml")) {
            bank.addFile(name, file);
        }
    }

    private void readPage(String name, Path file) throws IOException {
        Path folder = requireNonNull(file.getParent());
        List<String> quizzes = new ArrayList<>();
        String text = Fences.rewrite(
                INCLUDE.matcher(input.textOf(file))
                        .replaceAll(found -> quoteReplacement(found.group(1) + include(folder, found.group(2)))),
                line -> QUIZ.matcher(ITEM_START.matcher(line).replaceFirst("$0\\\\"))
                        .replaceAll(quiz -> {
                            quizzes.add(quiz.group(1).strip());
                            return String.valueOf(QUIZ_PLACE);
                        }),
                code -> RustBlocks.plain(code, reason -> bank.warn(name, reason)));
        List<Page.Section> sections = new ArrayList<>();
        for (String markdown : Splitter.on(QUIZ_PLACE).split(text)) {
            int index = sections.size();
            sections.add(new Page.Section(
                    markdown, index < quizzes.size() ? quiz(name, folder, quizzes.get(index)) : List.of()));
        }
        bank.addPage(new Page(name, sections));
    }

    /** A course includes only its own files, so one from beside the source folder moves into it. */
    private String include(Path folder, String path) {
        Optional<Path> file = Uncheck.get(() -> Media.inside(root, folder, path));
        if (file.isEmpty() || (file.get().startsWith(source) && !path.endsWith(".toml"))) {
            return path;
        }
        String copy = "included/" + name(root, file.get()) + (path.endsWith(".md") ? ".txt" : "");
        bank.addFile(copy, file.get());
        return name(folder, source.resolve(copy));
    }

    private List<SourceItem> quiz(String page, Path folder, String path) throws IOException {
        Optional<Path> file = Media.inside(root, folder, path);
        if (file.isEmpty()) {
            bank.add(page, List.of(), entry -> entry.skip("Its quiz " + path + " is not a file of the book."));
            return List.of();
        } else if (!asked.add(file.get())) {
            bank.warn(page, "The quiz " + path + " is asked in an earlier file, and an item stands in one place.");
            return List.of();
        }
        JsonNode quiz = MdBook.toml(input, file.get());
        List<SourceItem> entries = new ArrayList<>();
        for (JsonNode question : quiz.path("questions")) {
            String where = name(root, file.get()) + ", question " + (entries.size() + 1);
            entries.add(bank.add(where, List.of(), entry -> new QuizQuestion(quiz, question, entry).read()));
        }
        return entries;
    }

    private static String name(Path base, Path file) {
        return base.relativize(file).toString().replace(file.getFileSystem().getSeparator(), "/");
    }
}
