package onbai.authoring.exchange.moodle;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Lists;
import com.google.common.io.ByteSource;
import com.google.common.io.Files;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.net.URLConnection;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import onbai.authoring.exchange.bank.Html;
import onbai.authoring.exchange.bank.Outbound;
import onbai.authoring.exchange.bank.Remark;
import onbai.core.course.Course;
import onbai.core.course.Item;
import onbai.core.course.Lesson;
import onbai.core.course.Prose;
import onbai.core.grading.AnswerForm;
import onbai.core.grading.QuestionType;
import onbai.core.grading.QuestionTypes;
import onbai.core.grading.Showing;
import onbai.core.grading.gap.AskedGap;
import onbai.core.grading.gap.GapKind;
import onbai.core.grading.text.Vocabulary;
import onbai.core.media.Recording;

/** Writes a course's questions as GIFT, with a category for each lesson. Pictures travel inside the text. */
public final class GiftExport {
    private static final int DIGEST_LENGTH = 64;

    /** A multiple of three, so that only the last piece of Base64 is padded. */
    private static final int PIECE_BYTES = 48 << 10;

    private final Course course;
    private final Outbound outbound;
    private final Writer out;
    private final Function<String, ByteSource> files;
    private final List<Remark> remarks = new ArrayList<>();

    /** With a file's digest, it stands for that file until the question is written. No author can guess it. */
    private final String fileMark = UUID.randomUUID().toString();

    /** @param files gives the content of a course file from its SHA-256 */
    public GiftExport(Course course, String site, Function<String, ByteSource> files, Writer out) {
        this.course = course;
        this.out = out;
        this.files = files;
        outbound = new Outbound(
                site,
                (sha256, name) -> "data:" + mediaType(name) + ";base64," + fileMark + sha256,
                address -> "<%1$s controls src=\"%2$s\"></%1$s>"
                        .formatted(address.startsWith("data:video") ? "video" : "audio", address));
    }

    /** Returns what GIFT cannot hold. The file says so too, in comments. */
    public List<Remark> write() throws IOException {
        for (Lesson lesson : course.lessons()) {
            if (!lesson.items().isEmpty()) {
                List<String> path = Stream.of(List.of(course.title()), lesson.modules(), List.of(lesson.title()))
                        .flatMap(List::stream)
                        .map(CharMatcher.whitespace()::trimFrom)
                        .toList();
                out.write("$CATEGORY: " + Category.write(path).replaceAll("\\R", " ") + "\n\n");
            }
            for (Item item : lesson.items()) {
                write(showing(item, course.lang()), lesson.file() + ":" + item.line());
            }
        }
        out.flush();
        return remarks;
    }

    /** A browser knows a recording by its content, and an import names the file after its subtype. */
    private static String mediaType(String name) {
        return Recording.of(name)
                .map(recording ->
                        recording.tag() + "/" + Files.getFileExtension(name).toLowerCase(Locale.ROOT))
                .orElseGet(() -> Objects.requireNonNullElse(URLConnection.guessContentTypeFromName(name), "image/png"));
    }

    /** One draw of an item's numbers, the same in every export. */
    private static Showing showing(Item item, String lang) {
        return IntStream.range(0, 100)
                .mapToObj(seed -> new Showing(item, lang, Vocabulary.EMPTY, seed))
                .filter(Showing::canBeAsked)
                .findFirst()
                .orElseGet(() -> new Showing(item, lang, Vocabulary.EMPTY, 0));
    }

    private void write(Showing showing, String where) throws IOException {
        Item item = showing.item();
        List<String> questions = questions(showing);
        for (String loss : losses(showing, questions.size())) {
            remarks.add(new Remark(where, loss));
            out.write("// " + item.id() + ": " + loss + "\n");
        }
        QuestionType type = QuestionTypes.of(item);
        List<AskedGap> gaps = type.gaps(showing);
        for (int i = 0; i < questions.size(); i++) {
            String tag = type.answerForm(item) == AnswerForm.RATING
                    ? " " + GiftQuestion.CARD_TAG
                    : !gaps.isEmpty() && isExact(item, gaps.get(i)) ? " " + GiftQuestion.EXACT_TAG : "";
            String id = i == 0 ? item.id() : item.id() + "-" + (i + 1);
            writeWithFiles("// [id:" + id + "]" + tag + "\n::" + id + "::[html]" + questions.get(i) + "\n\n");
        }
        out.write(questions.isEmpty() ? "\n" : "");
    }

    private void writeWithFiles(String text) throws IOException {
        int done = 0;
        for (int mark = text.indexOf(fileMark); mark >= 0; mark = text.indexOf(fileMark, done)) {
            out.write(text, done, mark - done);
            done = mark + fileMark.length() + DIGEST_LENGTH;
            try (InputStream file =
                    files.apply(text.substring(done - DIGEST_LENGTH, done)).openStream()) {
                for (byte[] piece = file.readNBytes(PIECE_BYTES);
                        piece.length > 0;
                        piece = file.readNBytes(PIECE_BYTES)) {
                    out.write(Base64.getEncoder().encodeToString(piece).replace("=", "\\="));
                }
            }
        }
        out.write(text, done, text.length() - done);
    }

    private static boolean isExact(Item item, AskedGap gap) {
        return gap.kind() == GapKind.TEXT
                && (gap.written().exact() || "true".equals(item.attributes().get("exact")));
    }

    private List<String> losses(Showing showing, int questions) {
        Item item = showing.item();
        if (questions == 0) {
            return List.of("An item of the type " + item.type() + " has no equivalent, and is left out.");
        }
        QuestionType type = QuestionTypes.of(item);
        Map<String, Boolean> losses = new LinkedHashMap<>();
        losses.put("Each of its blanks is a question of its own.", questions > 1);
        losses.put("Its numbers are drawn once.", showing.drawsNumbers());
        losses.put("Its hint is left out.", !item.field("hint").isEmpty());
        List<AskedGap> gaps = type.gaps(showing);
        Predicate<String> has = item.attributes()::containsKey;
        losses.put(
                "Moodle will shuffle its options.",
                has.test("keep-order") || has.test("pin") || !type.letters(item).isEmpty());
        losses.put(
                "Moodle will ignore case until you say otherwise.",
                gaps.stream().anyMatch(gap -> isExact(item, gap)));
        losses.put("GIFT holds no marks, so each question is worth 1.", has.test("points") || has.test("weights"));
        losses.put("Each blank takes only its own answers, and not the others' too.", has.test("any-order"));
        losses.put(
                "Moodle will accept a formula only as its key spells it.",
                gaps.stream().anyMatch(gap -> gap.kind() == GapKind.FORMULA));
        losses.put(
                "Moodle will accept any text between the two signs of an arrow.",
                type.spellings(showing).stream()
                        .anyMatch(keys ->
                                keys.size() > 1 && keys.stream().anyMatch(key -> key.contains(GiftAnswers.ARROW))));
        losses.put(
                "Moodle has no such share of the mark. Import it with Match grades set to Nearest.",
                answers(showing).hasOddShare());
        return losses.entrySet().stream()
                .filter(Map.Entry::getValue)
                .map(Map.Entry::getKey)
                .toList();
    }

    private GiftAnswers answers(Showing showing) {
        return new GiftAnswers(
                QuestionTypes.of(showing.item()),
                showing,
                prose -> prose.isEmpty() ? "" : outbound.html(prose, showing));
    }

    private List<String> questions(Showing showing) {
        Item item = showing.item();
        QuestionType type = QuestionTypes.of(item);
        GiftAnswers answers = answers(showing);
        Function<Prose, String> html = answers.html();
        String prompt = GiftEscapes.escape(html.apply(item.prompt()));
        String feedback = Stream.of(item.field("back"), item.field("why"))
                .filter(part -> !part.isEmpty())
                .map(html)
                .collect(joining("<p>"));
        String end = (feedback.isEmpty() ? "" : "\n\t####" + GiftAnswers.unambiguous(feedback)) + "\n}";
        return switch (type.answerForm(item)) {
            case RATING, WRITING -> List.of(prompt + "{" + end);
            case WORDS, NUMBERS, MIXED ->
                perBlank(
                        prompt,
                        type.gaps(showing),
                        gap -> "{" + answers.gap(gap) + end + unit(gap.gap().unit()));
            case ONE_OPTION, SEVERAL_OPTIONS -> List.of(prompt + "{" + answers.choices() + end);
            case OPTION_PER_ROW -> List.of(prompt + "{" + answers.pairs() + end);
            case SEQUENCE -> List.of(prompt + "{" + answers.steps() + end);
            case RUN -> List.of();
        };
    }

    /** A GIFT question has one pair of braces. Each repeats the prompt, so it is made only when it is asked for. */
    private static List<String> perBlank(String prompt, List<AskedGap> gaps, Function<AskedGap, String> answers) {
        return Lists.transform(
                IntStream.range(0, gaps.size()).boxed().toList(),
                asked -> Outbound.fillGaps(prompt, blank -> blank == asked ? answers.apply(gaps.get(blank)) : "…"));
    }

    private static String unit(String unit) {
        return unit.isEmpty() ? "" : " " + GiftEscapes.escape(Html.escape(unit));
    }
}
