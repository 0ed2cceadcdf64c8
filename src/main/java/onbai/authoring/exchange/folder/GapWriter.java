package onbai.authoring.exchange.folder;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import onbai.authoring.exchange.bank.DrawnNumbers;
import onbai.authoring.exchange.bank.Expected;
import onbai.authoring.exchange.bank.Html;
import onbai.authoring.exchange.bank.SourceGap;
import onbai.authoring.exchange.bank.SourceNumber;
import onbai.authoring.exchange.bank.Text;
import onbai.authoring.exchange.bank.Unfit;
import onbai.authoring.exchange.bank.Weighted;
import onbai.core.grading.arithmetic.Numerals;
import onbai.core.grading.gap.WrittenGap;
import onbai.core.grading.text.Key;
import onbai.core.grading.text.TextForms;
import onbai.core.grading.text.Vocabulary;
import org.jsoup.nodes.Element;

/**
 * Writes a question's gaps into its prompt.
 *
 * @param markdown gives a text as it may stand among gaps
 */
record GapWriter(Expected.Gaps expected, String lang, Function<Text, String> markdown, Consumer<String> warn) {
    private static final Pattern NEEDS_SETTING = Pattern.compile("[\\\\{}&]");
    private static final String NOT_PLAIN =
            "[src], u, s, del, mark, ruby, table, math, [style*=decoration], [style*=color]";

    /** Whether a drop-down list, whose options are plain text, can show these and tell them apart. */
    static boolean isPlain(SourceGap.Pick pick) {
        List<Text> labels = pick.options().stream()
                .map(Weighted::text)
                .filter(label -> !label.isEmpty())
                .toList();
        List<Optional<String>> shown = labels.stream()
                .map(label -> plain(label).map(TextForms::literal))
                .distinct()
                .toList();
        return shown.size()
                        == labels.stream()
                                .map(label -> label.source().strip())
                                .distinct()
                                .count()
                && shown.stream().allMatch(Optional::isPresent);
    }

    String type() {
        return expected.gaps().stream().allMatch(SourceGap.Numbers.class::isInstance) ? "number" : "blank";
    }

    String attributes() {
        String weights = expected.weights().stream().map(ChoiceWriter::decimal).collect(joining(",", " weights=", ""));
        return (isAllExact() ? " exact" : "")
                + (keepsOrder() ? " keep-order" : "")
                + (Set.copyOf(expected.weights()).size() > 1 ? weights : "");
    }

    /** Options that a drop-down list cannot show stand below the prompt, and the list offers their letters. */
    String fill(String prompt) {
        List<String> legend = new ArrayList<>();
        List<String> keys = new ArrayList<>();
        for (SourceGap gap : expected.gaps()) {
            if (gap instanceof SourceGap.Words words) {
                keys.add((words.exact() && !isAllExact() ? "exact: " : "") + words(words));
            } else if (gap instanceof SourceGap.Numbers numbers) {
                keys.add((type().equals("number") ? "" : "number: ")
                        + numbers.keys().stream().map(this::quantity).collect(joining("|")));
            } else if (gap instanceof SourceGap.Pick pick) {
                keys.add("pick: " + pick(pick, legend));
            }
        }
        legend.add(0, Escapes.fillGaps(prompt, keys));
        return String.join("\n\n", legend);
    }

    private boolean isAllExact() {
        return expected.gaps().stream().allMatch(gap -> gap instanceof SourceGap.Words words && words.exact());
    }

    private boolean keepsOrder() {
        return expected.gaps().stream()
                .anyMatch(gap -> gap instanceof SourceGap.Pick pick && (pick.fixed() || !isPlain(pick)));
    }

    /** Right answers come first, since the first is the one shown. */
    private String words(SourceGap.Words gap) {
        List<Weighted> writable = gap.answers().stream()
                .filter(answer -> SourceGap.Words.canHold(answer.text().source()))
                .sorted(Comparator.comparingDouble(Weighted::percent).reversed())
                .toList();
        if (writable.stream().noneMatch(Weighted::isRight)) {
            throw new Unfit("Its answer is empty, or has square brackets that do not pair up.");
        } else if (writable.size() < gap.answers().size()) {
            warn.accept("An answer that is empty, or whose square brackets do not pair up, is left out.");
        }
        List<String> better = new ArrayList<>();
        List<String> keys = new ArrayList<>();
        for (Weighted answer : writable) {
            String text = answer.text().source();
            if (!answer.isRight() && better.stream().anyMatch(key -> isSame(key, text, gap.exact()))) {
                warn.accept(
                        "An answer that earned less differs from a better one only in form, and now earns as much.");
            } else if (!better.contains(text)) {
                if (readsAsMarkup(text)) {
                    warn.accept(
                            "The stars, backticks or dollars around an answer count as markup, so it is right without them too.");
                }
                better.add(text);
                keys.add(
                        answer.isRight()
                                ? WrittenGap.plain(Escapes.key(text))
                                : credit(answer.percent()) + Escapes.key(text));
            }
        }
        return String.join("|", keys);
    }

    private boolean isSame(String key, String typed, boolean exact) {
        return new Key(key, exact).compare(typed, lang, Vocabulary.EMPTY) == Key.Likeness.SAME;
    }

    private static boolean readsAsMarkup(String key) {
        return !new Key(key, true).shown().equals(key);
    }

    private String quantity(SourceNumber key) {
        return (Weighted.isFull(key.percent()) ? "" : credit(key.percent()))
                + (key.given().isEmpty() ? number(key.value()) : "= " + key.given())
                + (key.tolerance().signum() == 0 ? "" : " ± " + number(key.tolerance()) + (key.relative() ? "%" : ""));
    }

    private String number(BigDecimal value) {
        return DrawnNumbers.write(value).replace('.', Numerals.of(lang).point());
    }

    private String pick(SourceGap.Pick pick, List<String> legend) {
        boolean isPlain = isPlain(pick);
        List<Weighted> options = new ArrayList<>(ChoiceWriter.distinct(
                        pick.options(),
                        text -> text.isEmpty() ? "" : text.source().strip(),
                        warn)
                .values());
        if (!pick.fixed()) {
            // Where another gap's order is kept, this one's is too, and must not tell the key.
            options.sort(
                    keepsOrder()
                            ? Comparator.comparing(option -> option.text().source())
                            : Comparator.comparing(option -> !option.isRight()));
        }
        List<String> keys = new ArrayList<>();
        for (Weighted option : options) {
            String label = isPlain ? plain(option.text()).orElse("") : letter(legend.size());
            if (!isPlain) {
                legend.add("**" + label + ".**" + ItemWriter.afterLabel(markdown.apply(option.text())));
            }
            boolean implied = keys.isEmpty() ? option.isRight() : option.percent() <= 0;
            keys.add(implied && WrittenGap.plain(label).equals(label) ? label : credit(option.percent()) + label);
        }
        return String.join(" | ", keys);
    }

    private static String letter(int index) {
        return (index < 26 ? "" : letter(index / 26 - 1)) + (char) ('A' + index % 26);
    }

    private static String credit(double percent) {
        return (Weighted.isFull(percent) ? "100" : ChoiceWriter.decimal(Math.max(0, percent))) + "%: ";
    }

    /** As a key, unless that would lose a picture, a marked part or a formula that has to be typeset. */
    private static Optional<String> plain(Text label) {
        if (label.syntax() == Text.Syntax.MARKDOWN) {
            return Optional.of(label.words())
                    .filter(words -> !words.matches("(?s).*[\\[\\]\\\\<{].*") && !words.isEmpty())
                    .map(words -> words.replace("|", "\\|"));
        }
        String html = label.syntax() == Text.Syntax.HTML ? label.source() : Html.escape(label.source());
        Element root = Html.parse(html);
        boolean isPlain = root.selectFirst(NOT_PLAIN) == null
                && !NEEDS_SETTING.matcher(root.select("[data-formula]").text()).find();
        return Optional.of(Html.spellings(root.html()).get(0))
                .filter(words -> isPlain && SourceGap.Words.canHold(words) && !readsAsMarkup(words))
                .map(Escapes::key);
    }
}
