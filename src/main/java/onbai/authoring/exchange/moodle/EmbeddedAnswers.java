package onbai.authoring.exchange.moodle;

import static java.util.regex.Matcher.quoteReplacement;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import onbai.authoring.exchange.bank.Expected;
import onbai.authoring.exchange.bank.Text;
import onbai.authoring.exchange.bank.Unfit;

/**
 * The gaps of a cloze question, such as {@code {1:SHORTANSWER:=Paris#Yes~Lyon}}. An item has one type, so gaps of
 * different kinds become separate items, each of which shows the others' gaps as dots.
 */
final class EmbeddedAnswers {
    static final Pattern OPENER = Pattern.compile(
            "\\{[0-9]*+:(SHORTANSWER|SA|MW|NUMERICAL|NM|MULTICHOICE|MC" + "|MULTIRESPONSE|MR)(_?[CHVS]{0,2}):");

    private static final Pattern GAP =
            Pattern.compile("(?s)" + OPENER.pattern() + "((?:[^\\\\{}]|\\\\.|\\{(?![0-9]*+:[A-Z]))++)}");
    private static final Pattern BETWEEN_ANSWERS = Pattern.compile("(?<!\\\\)~");
    private static final Pattern ANSWER =
            Pattern.compile("(?s)\\s*+(?:(=)|%(-?[0-9.,]++)%)?(.*?)(?:(?<!\\\\|&|&amp;)#(.*))?");

    private enum Kind {
        WORDS,
        EXACT_WORDS,
        NUMBERS,
        SEVERAL_OPTIONS
    }

    /** @param offered whether its answers are shown to choose from */
    private record Gap(Kind kind, boolean offered, List<Weighted> responses) {}

    private final List<Gap> gaps = new ArrayList<>();
    private final Text text;
    private final Marking marking;

    EmbeddedAnswers(Text source, Marking marking) {
        this.marking = marking;
        text = source.with(GAP.matcher(source.source()).replaceAll(found -> {
            gaps.add(gap(found, source));
            return Text.gap(gaps.size() - 1);
        }));
    }

    void ask() {
        if (gaps.isEmpty()) {
            throw new Unfit("It has no embedded answer, such as {1:SHORTANSWER:=Paris}.");
        }
        Map<String, List<Integer>> groups = IntStream.range(0, gaps.size())
                .boxed()
                .collect(groupingBy(
                        i -> gaps.get(i).kind() == Kind.SEVERAL_OPTIONS
                                ? "gap " + i
                                : gaps.get(i).kind().name(),
                        LinkedHashMap::new,
                        Collectors.toList()));
        int count = 0;
        for (List<Integer> group : groups.values()) {
            marking.ask(++count == 1 ? "" : Integer.toString(count), prompt(group), answer(group));
        }
    }

    /** The options of a gap, in an order that does not tell the key. */
    static String offer(Stream<String> options) {
        return options.distinct().sorted().collect(joining(" / ", " (", ")"));
    }

    private Text prompt(List<Integer> group) {
        return text.with(Text.GAP.matcher(text.source()).replaceAll(found -> {
            int index = Integer.parseInt(found.group(1));
            if (!group.contains(index)) {
                return "…";
            }
            Gap gap = gaps.get(index);
            if (gap.kind() == Kind.SEVERAL_OPTIONS) {
                return quoteReplacement(text.quote("_____"));
            }
            String options = offer(
                    gap.responses().stream().map(response -> response.text().words()));
            return Text.gap(group.indexOf(index)) + (gap.offered() ? quoteReplacement(text.quote(options)) : "");
        }));
    }

    private Expected answer(List<Integer> group) {
        List<List<Weighted>> responses =
                group.stream().map(i -> gaps.get(i).responses()).toList();
        Kind kind = gaps.get(group.get(0)).kind();
        return switch (kind) {
            case WORDS, EXACT_WORDS ->
                new Expected.Typed(responses.stream().map(marking::words).toList(), kind == Kind.EXACT_WORDS);
            case NUMBERS ->
                new Expected.Numeric(responses.stream().map(marking::numbers).toList());
            case SEVERAL_OPTIONS -> marking.choice(responses.get(0), false, false);
        };
    }

    private static Gap gap(MatchResult found, Text source) {
        List<Weighted> responses = BETWEEN_ANSWERS
                .splitAsStream(found.group(3))
                .filter(answer -> !answer.isBlank())
                .map(answer -> response(answer, source))
                .toList();
        boolean offered = Set.of("MULTICHOICE", "MC").contains(found.group(1));
        if (offered && responses.size() < 2) {
            throw new Unfit("One of its embedded choices has a single option.");
        }
        Kind kind = switch (found.group(1)) {
            case "NUMERICAL", "NM" -> Kind.NUMBERS;
            case "MULTIRESPONSE", "MR" -> Kind.SEVERAL_OPTIONS;
            default -> found.group(2).endsWith("C") ? Kind.EXACT_WORDS : Kind.WORDS;
        };
        return new Gap(kind, offered, responses);
    }

    private static Weighted response(String answer, Text source) {
        Matcher parts = ANSWER.matcher(answer);
        if (!parts.matches()) {
            throw new Unfit("\"" + answer + "\" is no embedded answer.");
        }
        double percent = parts.group(1) != null ? 100 : parts.group(2) == null ? 0 : Weighted.percent(parts.group(2));
        Function<String, Text> unescaped =
                part -> source.with(part.replaceAll("\\\\([}#~/\"\\\\])", "$1").strip());
        return new Weighted(
                unescaped.apply(parts.group(3)), percent, unescaped.apply(Strings.nullToEmpty(parts.group(4))));
    }
}
