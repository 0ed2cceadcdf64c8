package onbai.tables;

import static java.util.regex.Pattern.DOTALL;

import com.google.common.base.Splitter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A statement or a part of one, read just far enough to tell which names it uses as tables. */
final class SqlText {

    /** Stands for a part that is known only when the program runs. */
    static final String UNKNOWN = "?";

    private static final String NAME = "(?:only )?([\\w?]+)";

    private static final Pattern WRITE = Pattern.compile(String.join(
            "|",
            "\\b(?:insert into|merge into|delete from) " + NAME,
            "\\bupdate " + NAME + "(?: as)?(?: \\w+)? set\\b",
            "^copy " + NAME + " ?(?:\\([^)]*\\) )?from\\b",
            "^truncate (?:table )?(?:only )?([\\w?]+(?: ?, ?[\\w?]+)*)"));

    private static final Pattern COPY_OUT = Pattern.compile("^copy (\\w+) ?(?:\\([^)]*\\) )?to\\b");

    /** Prose also says "from", so a clause needs a second sign. */
    private static final Pattern CLAUSE = Pattern.compile(String.join(
            "|",
            "(?:^|[(,)] ?|\\bunion (?:all )?)select\\b",
            "\\bselect\\b.*\\bfrom\\b",
            "\\bfrom \\w+.* (?:where|join|group by|order by)\\b",
            "\\bjoin \\w+(?: \\w+)? (?:on|using)\\b",
            "^(?:where|and|or) .*[=<>]",
            "\\bon conflict\\b"));

    private static final Pattern QUOTED_OR_COMMENT = Pattern.compile("'[^']*'|--[^\\n]*|/\\*.*?\\*/", DOTALL);
    private static final Pattern TOKEN = Pattern.compile("[\\w.:?]+|[(),;]");
    private static final Pattern CTE = Pattern.compile(
            "(?:\\bwith(?: recursive)?|,) ?(\\w+) ?(?:\\([\\w, ]*\\) ?)?as (?:not )?(?:materialized )?\\(");

    private static final Set<String> AFTER_FROM = Set.of(
            "select values where group having window order limit offset for union except intersect set returning conflict when ;"
                    .split(" "));
    private static final Set<String> FUNCTIONS_WITH_FROM = Set.of("extract", "substring", "trim", "overlay");

    private final String text;
    private final boolean sentence;

    SqlText(String source) {
        sentence = source.matches("(?s)[A-Z][a-z]+ .*");
        text = QUOTED_OR_COMMENT
                .matcher(source)
                .replaceAll(" ")
                .toLowerCase(Locale.ROOT)
                .replaceAll("\"|\\bpublic\\.", "")
                .replace("%s", UNKNOWN)
                .replaceAll("\\s+", " ")
                .strip();
    }

    boolean isSql() {
        return !sentence
                && (WRITE.matcher(text).find()
                        || COPY_OUT.matcher(text).find()
                        || CLAUSE.matcher(text).find());
    }

    Set<String> writes() {
        Set<String> names = new TreeSet<>();
        WRITE.matcher(text).results().forEach(write -> {
            for (int group = 1; group <= write.groupCount(); group++) {
                if (write.group(group) != null) {
                    Splitter.on(',').trimResults().split(write.group(group)).forEach(names::add);
                }
            }
        });
        return names;
    }

    /** May include names that are no tables, such as those of functions, but none that a CTE hides. */
    Set<String> reads() {
        Set<String> names = new TreeSet<>();
        COPY_OUT.matcher(text).results().forEach(copy -> names.add(copy.group(1)));
        Map<String, Integer> hiddenFrom = ctes();
        List<MatchResult> tokens = TOKEN.matcher(text).results().toList();
        Deque<Scope> outer = new ArrayDeque<>();
        var scope = new Scope("");
        String previous = "";
        for (MatchResult match : tokens) {
            String token = match.group();
            if (token.equals("(")) {
                outer.push(scope);
                boolean ofTables = scope.expectsTable && !previous.equals("using");
                scope.expectsTable = false;
                scope = new Scope(previous);
                scope.expectsTable = ofTables;
            } else if (token.equals(")")) {
                scope = outer.isEmpty() ? new Scope("") : outer.pop();
            } else if (scope.isTable(previous, token)
                    && match.start() < hiddenFrom.getOrDefault(token, text.length())) {
                names.add(token);
            }
            previous = token;
        }
        return names;
    }

    /** Where each CTE starts to hide a table of its name: after its own body, unless that may recur. */
    private Map<String, Integer> ctes() {
        Map<String, Integer> starts = new HashMap<>();
        boolean recursive = text.contains("with recursive");
        CTE.matcher(text).results().forEach(cte -> {
            int end = cte.end();
            for (int depth = 1; !recursive && depth > 0 && end < text.length(); end++) {
                depth += text.charAt(end) == '(' ? 1 : text.charAt(end) == ')' ? -1 : 0;
            }
            starts.putIfAbsent(cte.group(1), end);
        });
        return starts;
    }

    /** What lies between one pair of brackets. */
    private static final class Scope {
        private final String function;
        private boolean inFrom;
        private boolean expectsTable;

        Scope(String function) {
            this.function = function;
        }

        /** Takes the next token. */
        boolean isTable(String previous, String token) {
            boolean expected = expectsTable;
            expectsTable = false;
            if (token.equals("from")) {
                expectsTable = !previous.equals("distinct") && !FUNCTIONS_WITH_FROM.contains(function);
                inFrom |= expectsTable;
            } else if (token.equals("join") || token.equals("using")) {
                inFrom = true;
                expectsTable = true;
            } else if (token.equals(",")) {
                expectsTable = inFrom;
            } else if (token.equals("only") || token.equals("lateral")) {
                expectsTable = expected;
            } else if (AFTER_FROM.contains(token)) {
                inFrom = false;
            } else {
                return expected;
            }
            return false;
        }
    }
}
