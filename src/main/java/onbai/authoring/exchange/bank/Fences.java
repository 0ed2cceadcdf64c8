package onbai.authoring.exchange.bank;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells the fenced code of a Markdown text from its other lines. */
public final class Fences {
    private static final Pattern OPENER = Pattern.compile("([ \\t>]*+)(`{3,}+(?!.*`)|~{3,}+)(.*)");

    /** The margin is the indentation and quote marks before the opening fence. */
    public record Code(String margin, String fence, String info, List<String> lines) {

        public String markdown() {
            return Stream.of(List.of(margin + fence + info), lines, List.of(margin + fence))
                    .flatMap(List::stream)
                    .collect(joining("\n"));
        }
    }

    private Fences() {}

    /** Code that the text leaves open is closed. */
    public static String rewrite(String markdown, UnaryOperator<String> line, Function<Code, String> code) {
        List<String> out = new ArrayList<>();
        Iterator<String> lines = markdown.lines().iterator();
        while (lines.hasNext()) {
            String next = lines.next();
            Matcher opener = OPENER.matcher(next);
            out.add(opener.matches() ? code.apply(code(opener, lines)) : line.apply(next));
        }
        return String.join("\n", out);
    }

    /** A fence that nothing in the code can close. */
    public static String around(String code, String language) {
        String fence = "```";
        while (code.contains(fence)) {
            fence += fence;
        }
        return fence + language + "\n" + code + "\n" + fence;
    }

    private static Code code(Matcher opener, Iterator<String> lines) {
        List<String> inside = new ArrayList<>();
        while (lines.hasNext()) {
            String line = lines.next();
            Matcher closer = OPENER.matcher(line);
            if (closer.matches()
                    && closer.group(2).startsWith(opener.group(2))
                    && closer.group(3).isBlank()) {
                break;
            }
            inside.add(line);
        }
        return new Code(opener.group(1), opener.group(2), opener.group(3), inside);
    }
}
