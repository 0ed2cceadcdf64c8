package onbai.authoring.exchange.folder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.regex.Matcher.quoteReplacement;
import static java.util.stream.Collectors.joining;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import onbai.authoring.exchange.bank.Expected;
import onbai.authoring.exchange.bank.Html;
import onbai.authoring.exchange.bank.Media;
import onbai.authoring.exchange.bank.SourceGap;
import onbai.authoring.exchange.bank.SourceItem;
import onbai.authoring.exchange.bank.SourceQuestion;
import onbai.authoring.exchange.bank.Text;
import onbai.core.media.Recording;
import org.apache.commons.io.function.Uncheck;

/** Writes a source item's questions as items. {@code course} and {@code up} are as in {@link Attachments}. */
record ItemWriter(Path course, String up, String lang, SourceItem entry) {
    private static final Pattern ADDRESS = Pattern.compile("(?<=]\\()[^()\\s]++|(?<=src=\")[^\"]++");
    private static final Pattern LIST_ENTRY = Pattern.compile("(?m)^ {0,3}(?:[-+*]|[0-9]++[.)]) ");
    private static final Pattern PARAGRAPH_START =
            Pattern.compile("(?!<(?:pre|table|details|ol)|```|~~~|[-+*>|] |[0-9]++\\. )");

    /** @param id of the entry, which its first item takes and the others extend */
    String write(String id) {
        String siblings = entry.questions().size() > 1 ? " note=" + id : "";
        String points = entry.points().compareTo(BigDecimal.ONE) == 0
                ? ""
                : " points=" + entry.points().stripTrailingZeros().toPlainString();
        return entry.questions().stream()
                .map(question ->
                        item(withoutRichPick(question), " #" + SourceItemIds.itemId(id, question) + siblings + points))
                .collect(joining("\n\n"));
    }

    /** A question whose only gap offers pictures or formulas is a choice, which can show them. */
    private static SourceQuestion withoutRichPick(SourceQuestion question) {
        if (question.answer() instanceof Expected.Gaps gaps
                && gaps.gaps().size() == 1
                && gaps.gaps().get(0) instanceof SourceGap.Pick pick
                && !GapWriter.isPlain(pick)) {
            var choice = new Expected.Choice(pick.options(), false, Expected.Layout.shuffledIf(!pick.fixed()));
            return new SourceQuestion(
                    question.part(),
                    question.prompt().withoutGap(),
                    choice,
                    question.hints(),
                    question.explanations(),
                    question.givens());
        }
        return question;
    }

    private String item(SourceQuestion question, String names) {
        Expected answer = question.answer();
        boolean hasBlanks = answer instanceof Expected.Gaps;
        String prompt = markdown(question.prompt(), hasBlanks);
        String givens =
                question.givens().stream().map(line -> "Given: " + line + "\n").collect(joining());
        String start = givens.isEmpty() ? "\n" : "\n" + givens + "\n";
        String head;
        if (answer instanceof Expected.Back back) {
            String rest = paragraphs(back.paragraphs(), false);
            String between = prompt.contains("\n") || rest.contains("\n") ? "\n\n" : "\n";
            head = "card" + names + "\n" + label("Front", prompt) + between + label("Back", rest);
        } else if (answer instanceof Expected.Gaps gaps) {
            var writer = new GapWriter(gaps, lang, text -> markdown(text, true), entry::warn);
            head = writer.type() + names + writer.attributes() + start + writer.fill(prompt);
        } else if (answer instanceof Expected.Choice choice) {
            var writer = new ChoiceWriter(choice, text -> markdown(text, false), entry::warn);
            head = "choice" + names + writer.attributes() + start + prompt + "\n\n" + writer.options();
        } else if (answer instanceof Expected.Order order) {
            head = order(order.steps(), names + "\n" + aboveList(prompt));
        } else if (answer instanceof Expected.Match match) {
            head = "match" + names + "\n" + aboveList(prompt) + pairs(match.pairs());
        } else if (answer instanceof Expected.Essay) {
            head = "written" + names + "\n" + prompt;
        } else if (answer instanceof Expected.Program program) {
            Uncheck.run(() -> writeFolder(program));
            head = "code" + names + " exercise=" + program.exercise() + "\n" + prompt;
        } else {
            return prompt;
        }
        return Stream.of(
                                "::: " + head,
                                optional("Hint", question.hints(), hasBlanks),
                                optional("Why", question.explanations(), hasBlanks))
                        .filter(part -> !part.isEmpty())
                        .collect(joining("\n\n"))
                + "\n:::";
    }

    private void writeFolder(Expected.Program program) throws IOException {
        for (var file : program.files().entrySet()) {
            Path target = course.resolve("exercises/" + program.exercise() + "/" + file.getKey());
            MoreFiles.createParentDirectories(target);
            Files.write(target, file.getValue().getBytes(UTF_8));
        }
    }

    /** An order is never shown solved, which would give two steps away. They are matched to their places instead. */
    private String order(List<Text> steps, String opening) {
        if (steps.size() == 2) {
            return "match" + opening
                    + pairs(List.of(
                            new Expected.Pair(Text.plain("1"), steps.get(0)),
                            new Expected.Pair(Text.plain("2"), steps.get(1))));
        }
        return IntStream.range(0, steps.size())
                .mapToObj(i -> Blocks.hang((i + 1) + ". ", markdown(steps.get(i), false)))
                .collect(joining("\n", "order" + opening, ""));
    }

    private String pairs(List<Expected.Pair> pairs) {
        if (pairs.stream().anyMatch(pair -> pair.left().isEmpty())) {
            entry.warn("A right-hand side that matches nothing is left out.");
        }
        return pairs.stream()
                .filter(pair -> !pair.left().isEmpty())
                .map(pair ->
                        Escapes.withoutArrows(markdown(pair.left(), false)) + " -> " + markdown(pair.right(), false))
                .map(pair -> Blocks.hang("- ", pair))
                .collect(joining("\n"));
    }

    /** A comment keeps a list in the prompt from running into the item's own. */
    private static String aboveList(String prompt) {
        return prompt + (LIST_ENTRY.matcher(prompt).find() ? "\n\n<!-- -->" : "") + "\n\n";
    }

    private String optional(String label, List<Text> texts, boolean amongBlanks) {
        String markdown = paragraphs(texts, amongBlanks);
        return markdown.isEmpty() ? "" : label(label, markdown);
    }

    private String paragraphs(List<Text> texts, boolean amongBlanks) {
        return texts.stream()
                .map(text -> markdown(text, amongBlanks))
                .filter(text -> !text.isEmpty())
                .collect(joining("\n\n"));
    }

    private static String label(String label, String markdown) {
        return label + ":" + afterLabel(markdown);
    }

    static String afterLabel(String markdown) {
        return (startsWithParagraph(markdown) ? " " : "\n") + markdown;
    }

    static boolean startsWithParagraph(String markdown) {
        return PARAGRAPH_START.matcher(markdown).lookingAt();
    }

    private String markdown(Text text, boolean amongBlanks) {
        var attachments = new Attachments(course, up, text.media(), entry::warn);
        return switch (text.syntax()) {
            case PLAIN -> Blocks.of(Html.fromPlain(text.source()), attachments, entry::warn);
            case HTML -> Blocks.of(text.source(), attachments, entry::warn);
            case MARKDOWN -> Escapes.insideItem(withFiles(text, attachments).strip(), amongBlanks);
        };
    }

    /** Markdown without media of its own is a book's, whose files stay where they are. */
    private static String withFiles(Text text, Attachments attachments) {
        return text.media().equals(Media.NONE)
                ? text.source()
                : ADDRESS.matcher(text.source())
                        .replaceAll(address -> Media.isPictureOrRecording(address.group())
                                        || Recording.at(address.group()).isPresent()
                                ? quoteReplacement(attachments.address(address.group()))
                                : "$0");
    }
}
