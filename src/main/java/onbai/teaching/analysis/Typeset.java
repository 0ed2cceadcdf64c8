package onbai.teaching.analysis;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import onbai.core.course.Prose;
import onbai.core.grading.Option;
import onbai.core.grading.PlainTex;
import onbai.core.grading.QuestionType;
import onbai.core.grading.QuestionTypes;
import onbai.core.grading.Showing;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;

/** A line of plain text about a question, in which that question's formulas are marked for the browser to typeset. */
public record Typeset(List<Run> runs) {
    /** A formula with none of these reads well as it is, and may be a part of any word. */
    private static final Pattern TEX = Pattern.compile("[\\\\^_{]");

    public record Run(String text, boolean math) {
        /** KaTeX sets an environment such as {@code align} only on a line of its own. */
        public String classes() {
            return text.startsWith("\\begin") ? "math display" : "math";
        }
    }

    public static Typeset verbatim(String text) {
        return new Typeset(List.of(new Run(text, false)));
    }

    /** For a text that quotes its options. What is typed into a blank stays text. */
    public static Typeset quoting(Showing asked, String text) {
        return asked.item().blanks().isEmpty() ? of(asked, text) : verbatim(text);
    }

    public static Typeset of(Showing asked, String text) {
        String formulas = TEX.matcher(text).find() ? formulas(asked) : "";
        List<Run> runs = new ArrayList<>();
        int done = 0;
        for (Matcher formula = Pattern.compile(formulas).matcher(text); !formulas.isEmpty() && formula.find(); ) {
            runs.add(new Run(text.substring(done, formula.start()), false));
            runs.add(new Run(formula.group(), true));
            done = formula.end();
        }
        runs.add(new Run(text.substring(done), false));
        return new Typeset(runs);
    }

    /** As a pattern, the longest first. */
    private static String formulas(Showing showing) {
        QuestionType type = QuestionTypes.of(showing.item());
        return Stream.of(
                        List.of(showing.item().prompt()),
                        type.options(showing).stream().map(Option::label).toList(),
                        type.rows(showing.item()))
                .flatMap(List::stream)
                .map(Prose::html)
                .flatMap(html -> Jsoup.parseBodyFragment(showing.fill(html)).getElementsByClass("math").stream())
                .map(Element::text)
                .filter(TEX.asPredicate())
                .sorted(Comparator.comparingInt(String::length).reversed())
                .map(Pattern::quote)
                .collect(joining("|"));
    }

    /** To about {@code most} characters, since a formula is never cut. */
    Typeset cut(int most) {
        List<Run> kept = new ArrayList<>();
        int room = most;
        for (Run run : runs) {
            String text = run.text();
            int length = text.codePointCount(0, text.length());
            if (run.math() ? room == 0 : length > room) {
                kept.add(new Run(text.substring(0, text.offsetByCodePoints(0, room)) + "…", false));
                break;
            }
            kept.add(run);
            room = Math.max(0, room - length);
        }
        return new Typeset(kept);
    }

    /** For where nothing can be typeset, as in a page's title. */
    public String plain() {
        return runs.stream()
                .map(run -> run.math() ? PlainTex.of(run.text()) : run.text())
                .collect(joining());
    }
}
