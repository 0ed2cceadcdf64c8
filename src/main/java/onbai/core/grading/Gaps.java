package onbai.core.grading;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import onbai.core.course.Item;
import onbai.core.course.Prose;
import onbai.core.grading.gap.AskedGap;
import onbai.core.grading.gap.Fit;
import onbai.core.grading.gap.GapKind;
import onbai.core.grading.gap.GapMarks;
import onbai.core.grading.gap.WrittenGap;
import onbai.core.grading.text.KeyPrint;
import onbai.core.grading.text.TextForms;
import onbai.core.grading.text.Vocabulary;

/**
 * A text with gaps of any kinds. The answer is one string for each gap.
 *
 * @param usual the kind of a gap with no prefix
 */
record Gaps(GapKind usual) implements QuestionType {
    static final String ANY_ORDER = "any-order";

    @Override
    public AnswerForm answerForm(Item item) {
        Set<GapKind> kinds =
                GapReader.written(item, usual).stream().map(WrittenGap::kind).collect(toSet());
        return Set.of(GapKind.TEXT).containsAll(kinds)
                ? AnswerForm.WORDS
                : kinds.equals(Set.of(GapKind.NUMBER)) ? AnswerForm.NUMBERS : AnswerForm.MIXED;
    }

    @Override
    public List<AskedGap> gaps(Showing showing) {
        return GapReader.read(showing, usual);
    }

    @Override
    public List<String> attributes() {
        return List.of(ANY_ORDER, GapReader.WEIGHTS, GapReader.EXACT, Choice.KEEP_ORDER);
    }

    @Override
    public List<String> faults(Item item, String lang) {
        return GapFaults.of(this, new Showing(item, lang, Vocabulary.EMPTY, 0));
    }

    @Override
    public Grade grade(Showing showing, List<String> answer) {
        List<GapMarks.Placed> marks = mark(showing, answer);
        if (marks.isEmpty()
                || marks.stream().anyMatch(placed -> placed.mark().fit().level() == Fit.Level.UNREADABLE)) {
            return Grade.UNREADABLE;
        }
        double earned = marks.stream()
                .mapToDouble(placed -> placed.mark().credit() * placed.gap().weight())
                .sum();
        double most =
                marks.stream().mapToDouble(placed -> placed.gap().weight()).sum();
        return Grade.ofScore(
                earned / most,
                marks.stream().map(placed -> verdict(placed.mark())).toList());
    }

    @Override
    public List<Fit.Remark> remarks(Showing showing, List<String> answer, boolean graded) {
        List<GapMarks.Placed> marks = mark(showing, answer);
        List<Fit.Remark> remarks = new ArrayList<>();
        for (int i = 0; i < marks.size(); i++) {
            Fit fit = marks.get(i).mark().fit();
            if (fit.remark() != null && (graded || fit.level() == Fit.Level.UNREADABLE)) {
                remarks.add(fit.remark().about(marks.size() > 1 ? i + 1 : 0));
            }
        }
        return remarks;
    }

    /** Empty where the drawn numbers give no result. */
    @Override
    public List<String> key(Showing showing) {
        List<AskedGap> gaps = gaps(showing);
        boolean undefined = gaps.stream()
                .anyMatch(gap -> IntStream.range(0, gap.written().keys().size())
                        .anyMatch(key -> gap.gap().shown(key).isEmpty()));
        return undefined
                ? List.of()
                : keys(
                        showing,
                        gaps.stream()
                                .map(gap -> new GapMarks.Placed(gap, gap.mark("")))
                                .toList());
    }

    @Override
    public List<String> spelling(Showing showing, List<String> answer) {
        List<GapMarks.Placed> marks = mark(showing, answer);
        return marks.isEmpty() ? key(showing) : keys(showing, marks);
    }

    @Override
    public List<String> readAs(Showing showing, List<String> answer) {
        List<String> read = Streams.zip(
                        gaps(showing).stream(),
                        texts(answer),
                        (gap, typed) -> gap.gap().readAs(typed))
                .toList();
        return read.stream().allMatch(String::isEmpty) ? List.of() : read;
    }

    @Override
    public List<String> inWords(Showing showing, List<String> answer) {
        List<AskedGap> gaps = gaps(showing);
        return gaps.size() == answer.size()
                ? Streams.zip(gaps.stream(), texts(answer), AskedGap::inWords).toList()
                : answer;
    }

    /** A picked option follows its label where that was mended, and is its text where the list is gone. */
    @Override
    public List<String> carry(Showing asked, Showing again, List<String> answer) {
        List<AskedGap> before = gaps(asked);
        if (before.stream().noneMatch(gap -> gap.kind() == GapKind.PICK)
                || again.item().blanks().size() != answer.size()
                || before.size() != answer.size()) {
            return answer;
        }
        List<AskedGap> after = gaps(again);
        return IntStream.range(0, answer.size())
                .mapToObj(i -> after.get(i).kind() == GapKind.PICK
                        ? Option.carry(
                                        entries(before.get(i)),
                                        entries(after.get(i)),
                                        List.of(before.get(i).entryId(answer.get(i))))
                                .get(0)
                        : before.get(i).inWords(answer.get(i)))
                .toList();
    }

    private static List<Option> entries(AskedGap gap) {
        return gap.gap().entries().stream()
                .map(entry -> new Option(entry.id(), new Prose("", "", entry.text(), List.of())))
                .toList();
    }

    @Override
    public List<String> withoutUnreadable(Showing showing, List<String> answer) {
        List<GapMarks.Placed> marks = mark(showing, answer);
        return Streams.zip(
                        marks.stream(),
                        texts(answer),
                        (placed, typed) -> placed.mark().fit().level() == Fit.Level.UNREADABLE ? "" : typed)
                .toList();
    }

    /** Accepted answers hang on this, so what it gives for an item must never change. */
    @Override
    public String keyFingerprint(Item item) {
        List<WrittenGap> gaps = GapReader.written(item, usual);
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < gaps.size(); i++) {
            lines.add(fingerprint(item, gaps.get(i), item.blanks().get(i)));
        }
        if (gaps.stream().anyMatch(gap -> gap.kind() != GapKind.TEXT)) {
            lines.add(unspaced(item.field(Givens.FIELD).markdown()));
        }
        Stream.of(ANY_ORDER, GapReader.WEIGHTS)
                .filter(item.attributes()::containsKey)
                .forEach(name -> lines.add(name + "=" + item.attributes().get(name)));
        return String.join("\n", lines);
    }

    private static String fingerprint(Item item, WrittenGap gap, String source) {
        if (gap.kind() == GapKind.NUMBER || gap.kind() == GapKind.FORMULA) {
            return unspaced(source);
        }
        boolean exact = gap.kind() == GapKind.PICK || GapReader.isExact(item, gap);
        return Streams.zip(
                        gap.keys().stream(),
                        gap.credits().stream(),
                        (key, credit) -> (credit == 1 ? "" : credit + " ") + KeyPrint.of(key, exact))
                .distinct()
                .sorted()
                .collect(joining("\t"));
    }

    private static String unspaced(String text) {
        return KeyPrint.evened(text).replace(" ", "");
    }

    /** Empty for an answer that is, or that has too few parts or too many. */
    private List<GapMarks.Placed> mark(Showing showing, List<String> answer) {
        List<String> typed = texts(answer).toList();
        if (typed.size() != showing.item().blanks().size()
                || typed.stream().allMatch(text -> TextForms.literal(text).isEmpty())) {
            return List.of();
        }
        return Flags.isSet(showing.item(), ANY_ORDER)
                ? GapMarks.inAnyOrder(gaps(showing), typed)
                : GapMarks.inOrder(gaps(showing), typed);
    }

    /** For each answer the right key that it was meant for, else one that no other answer has taken. */
    private static List<String> keys(Showing showing, List<GapMarks.Placed> marks) {
        SetMultimap<WrittenGap, Integer> taken = HashMultimap.create();
        marks.stream()
                .filter(Gaps::meetsRightKey)
                .forEach(placed ->
                        taken.put(placed.gap().written(), placed.mark().key()));
        boolean anyOrder = Flags.isSet(showing.item(), ANY_ORDER);
        List<String> keys = new ArrayList<>();
        for (GapMarks.Placed placed : marks) {
            WrittenGap written = placed.gap().written();
            int key = meetsRightKey(placed)
                    ? placed.mark().key()
                    : written.right().stream()
                            .filter(right -> !anyOrder || !taken.containsEntry(written, right))
                            .findFirst()
                            .orElseGet(() -> Iterables.getFirst(written.right(), 0));
            taken.put(written, key);
            keys.add(placed.gap().gap().shown(key));
        }
        return keys;
    }

    private static boolean meetsRightKey(GapMarks.Placed placed) {
        return placed.mark().credit() == 1 || placed.mark().fit().level() == Fit.Level.NEAR;
    }

    private static Verdict verdict(AskedGap.Mark mark) {
        if (mark.credit() == 0) {
            return mark.isNearMiss() ? Verdict.ALMOST : Verdict.WRONG;
        }
        return mark.credit() < 1 ? Verdict.PARTIAL : mark.isNearMiss() ? Verdict.CLOSE : Verdict.CORRECT;
    }

    /** A JSON array can hold null, which counts as nothing typed. */
    private static Stream<String> texts(List<String> answer) {
        return answer.stream().map(typed -> requireNonNullElse(typed, ""));
    }
}
