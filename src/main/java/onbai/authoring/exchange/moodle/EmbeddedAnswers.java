package onbai.authoring.exchange.moodle;

import static java.util.regex.Matcher.quoteReplacement;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.authoring.exchange.bank.Expected;
import onbai.authoring.exchange.bank.SourceGap;
import onbai.authoring.exchange.bank.SourceItem;
import onbai.authoring.exchange.bank.Text;
import onbai.authoring.exchange.bank.Unfit;
import onbai.authoring.exchange.bank.Weighted;

/** The gaps of a cloze question, such as {@code {1:SHORTANSWER:=Paris#Yes~Lyon}}. */
final class EmbeddedAnswers {
    static final Pattern OPENER = Pattern.compile(
            "\\{([0-9]{0,4}+):(SHORTANSWER|SA|MW|NUMERICAL|NM|MULTICHOICE|MC|MULTIRESPONSE|MR)(_?[CHVS]{0,2}):");

    private static final Pattern GAP =
            Pattern.compile("(?s)" + OPENER.pattern() + "((?:[^\\\\{}]|\\\\.|\\{(?![0-9]*+:[A-Z]))++)}");
    private static final Pattern BETWEEN_ANSWERS = Pattern.compile("(?<!\\\\)~");
    private static final Pattern ANSWER =
            Pattern.compile("(?s)\\s*+(?:(=)|%(-?[0-9.,]++)%)?(.*?)(?:(?<!\\\\|&|&amp;)#(.*))?");
    private static final Set<String> SEVERAL = Set.of("MULTIRESPONSE", "MR");

    private final Text source;
    private final SourceItem entry;
    private final QuestionBuilder builder;
    private final List<SourceGap> gaps = new ArrayList<>();
    private final List<Double> weights = new ArrayList<>();

    EmbeddedAnswers(Text source, SourceItem entry, QuestionBuilder builder) {
        this.source = source;
        this.entry = entry;
        this.builder = builder;
    }

    void ask() {
        List<MatchResult> found = GAP.matcher(source.source()).results().toList();
        if (found.isEmpty()) {
            throw new Unfit("It has no embedded answer, such as {1:SHORTANSWER:=Paris}.");
        }
        entry.weigh(
                Integer.toString(found.stream().mapToInt(EmbeddedAnswers::marks).sum()));
        MatchResult first = found.get(0);
        if (found.size() == 1 && SEVERAL.contains(first.group(2))) {
            Text prompt = source.with(GAP.matcher(source.source()).replaceAll(Text.gap(0)));
            builder.ask(
                    prompt.withoutGap(),
                    builder.choice(shares(responses(first)), false, Expected.Layout.shuffledIf(!isFixed(first))));
        } else {
            Text prompt = source.with(GAP.matcher(source.source()).replaceAll(gap -> quoteReplacement(read(gap))));
            builder.ask(prompt, new Expected.Gaps(gaps, weights));
        }
    }

    /** Returns what stands in its place. */
    private String read(MatchResult gap) {
        List<Weighted> responses = responses(gap);
        return switch (gap.group(2)) {
            case "MULTIRESPONSE", "MR" -> ticks(responses, marks(gap));
            case "MULTICHOICE", "MC" -> add(builder.pick(responses, isFixed(gap)), marks(gap));
            case "NUMERICAL", "NM" -> add(builder.numbers(responses), marks(gap));
            default -> add(builder.words(responses, gap.group(3).endsWith("C")), marks(gap));
        };
    }

    private String add(SourceGap gap, double weight) {
        gaps.add(gap);
        weights.add(weight);
        return Text.gap(gaps.size() - 1);
    }

    /** No gap takes several ticks, so each option is asked by itself, in an order that tells nothing. */
    private String ticks(List<Weighted> options, int marks) {
        entry.warn(
                "Each option of a multiple response among other gaps is now a yes or no, with an equal share of its marks.");
        builder.keepFeedback(options);
        List<String> asked = new ArrayList<>();
        for (Weighted option : ImmutableList.sortedCopyOf(
                Comparator.comparing(each -> each.text().source()), options)) {
            List<Weighted> signs = List.of(
                    new Weighted(Text.plain("✓"), option.percent() > 0, Text.EMPTY),
                    new Weighted(Text.plain("✗"), option.percent() <= 0, Text.EMPTY));
            asked.add(add(new SourceGap.Pick(signs, true), (double) marks / options.size()) + " "
                    + option.text().source());
        }
        return String.join(", ", asked);
    }

    /** Unless its author gave percentages, Moodle has each wrong tick cancel a right one. */
    private static List<Weighted> shares(List<Weighted> options) {
        boolean unweighted = options.stream().allMatch(option -> option.isRight() || option.percent() == 0);
        return unweighted && options.stream().anyMatch(Weighted::isRight) ? Weighted.cancelling(options) : options;
    }

    /** Moodle reads a missing mark, and 0, as 1. */
    private static int marks(MatchResult gap) {
        return Math.max(1, Integer.parseInt("0" + gap.group(1)));
    }

    private static boolean isFixed(MatchResult gap) {
        return !gap.group(3).endsWith("S");
    }

    private List<Weighted> responses(MatchResult gap) {
        return BETWEEN_ANSWERS
                .splitAsStream(gap.group(4))
                .filter(answer -> !answer.isBlank())
                .map(this::response)
                .toList();
    }

    private Weighted response(String answer) {
        Matcher parts = ANSWER.matcher(answer);
        if (!parts.matches()) {
            throw new Unfit("\"" + answer + "\" is no embedded answer.");
        }
        double percent =
                parts.group(1) != null ? 100 : parts.group(2) == null ? 0 : Weighted.parsePercent(parts.group(2));
        Function<String, Text> unescaped =
                part -> source.with(part.replaceAll("\\\\([}#~/\"\\\\])", "$1").strip());
        return new Weighted(
                unescaped.apply(parts.group(3)), percent, unescaped.apply(Strings.nullToEmpty(parts.group(4))));
    }
}
