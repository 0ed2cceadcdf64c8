package onbai.core.markdown.page;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import com.google.common.base.Splitter;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.core.course.Prose;
import org.jsoup.parser.Parser;

/** What can be told of a Mermaid diagram without drawing it. Only the browser parses one, so these are guesses. */
public record Diagram(String source) {
    private static final Pattern IN_HTML = Pattern.compile("<pre class=\"mermaid[^>]*+>([^<]*+)</pre>");
    private static final Pattern SIDEWAYS = Pattern.compile("(?:flowchart|graph) (?:LR|RL)");
    private static final String ARROW = "[-=.<>]{2,}+";
    private static final Pattern LABEL =
            Pattern.compile("(?<![\\[({])[\\[({]++[^\\[\\](){}\\n]*+[])}]++|\\|[^|\\n]*+\\|");
    private static final Pattern LABELLED_NODE = Pattern.compile("(?<!\\w)\\w++(?=[\\[({])");
    private static final Pattern NODE = Pattern.compile("(?U)\\w++");
    private static final Pattern SYNTAX = Pattern.compile(String.join(
            "|",
            "^(?:%%|(?:classDef|class|style|linkStyle|click|direction|end)\\b).*",
            "^(?:subgraph|participant|actor|title|Note (?:over|\\w++ of))\\b",
            "</?\\w++ ?/?>",
            ARROW,
            "[\\[\\](){}|\":]"));
    private static final Splitter STATEMENTS =
            Splitter.onPattern("[;\\n]").trimResults().omitEmptyStrings();

    /** Its text, with each diagram's source cut down to the words that the drawing shows. */
    public static String withoutSyntax(Prose prose) {
        String text = prose.text();
        var shown = new StringBuilder();
        int done = 0;
        for (Matcher box = IN_HTML.matcher(prose.html()); box.find(); ) {
            String source = Parser.unescapeEntities(box.group(1), false).strip();
            int start = text.indexOf(source, done);
            if (start < 0) {
                break;
            }
            shown.append(text, done, start).append(new Diagram(source).words());
            done = start + source.length();
        }
        return done == 0 ? text : shown.append(text, done, text.length()).toString();
    }

    /** Whether it is one chain of nodes from side to side, with no branch or way back. */
    boolean isOneRow() {
        List<String> statements = STATEMENTS.splitToList(LABEL.matcher(source).replaceAll(""));
        if (statements.size() < 2 || !SIDEWAYS.matcher(statements.get(0)).matches()) {
            return false;
        }
        Set<String> seen = new HashSet<>();
        String last = "";
        for (String statement : statements.subList(1, statements.size())) {
            List<String> nodes = Splitter.onPattern(ARROW).trimResults().splitToList(statement);
            if (!last.isEmpty() && !nodes.get(0).equals(last)) {
                return false;
            }
            for (String node : nodes.subList(last.isEmpty() ? 0 : 1, nodes.size())) {
                if (!NODE.matcher(node).matches() || !seen.add(node)) {
                    return false;
                }
                last = node;
            }
        }
        return true;
    }

    private String words() {
        Set<String> ids =
                LABELLED_NODE.matcher(source).results().map(MatchResult::group).collect(toCollection(HashSet::new));
        // A node may be labelled with its own id.
        LABEL.matcher(source)
                .results()
                .flatMap(label -> SYNTAX.splitAsStream(label.group()))
                .forEach(ids::remove);
        return STATEMENTS
                .splitToStream(source)
                .skip(1)
                .flatMap(SYNTAX::splitAsStream)
                .map(String::strip)
                .filter(words -> !words.isEmpty() && !ids.contains(words))
                .distinct()
                .collect(joining(" · "));
    }
}
