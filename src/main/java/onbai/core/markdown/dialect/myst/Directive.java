package onbai.core.markdown.dialect.myst;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import onbai.core.markdown.source.CourseLimits;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.NoteKinds;

/** One directive, such as a fence that starts {@code {figure} cell.png}. */
record Directive(Line at, String name, String argument, Map<String, String> options, List<Line> body) {
    private static final Pattern OPTION = Pattern.compile(":([\\w-]++):(?: ++(.*))?");
    private static final Pattern YAML_OPTION = Pattern.compile("([\\w-]++):(.*)");

    /** Options stand first: a line each as {@code :name: value}, or as YAML between two rules. */
    static Directive of(Line at, String name, String argument, List<Line> inside) {
        List<Line> lines =
                inside.stream().map(line -> line.outdent(at.indent())).toList();
        Map<String, String> options = new HashMap<>();
        boolean isYaml = !lines.isEmpty() && lines.get(0).text().strip().equals("---");
        int next = isYaml ? 1 : 0;
        String last = "";
        while (next < lines.size()) {
            String text = lines.get(next).text().strip();
            Matcher option = (isYaml ? YAML_OPTION : OPTION).matcher(text);
            if (!isYaml && !option.matches()) {
                break;
            }
            next++;
            if (text.equals("---")) {
                break;
            } else if (option.matches()) {
                last = option.group(1);
                options.put(last, CharMatcher.anyOf("\"' ").trimFrom(Strings.nullToEmpty(option.group(2))));
            } else if (options.getOrDefault(last, "").length() < CourseLimits.TAG_LENGTH) {
                options.merge(last, text, (first, more) -> first + " " + more);
            }
        }
        return new Directive(at, name, argument.strip(), options, Line.rescan(lines.subList(next, lines.size())));
    }

    String option(String key) {
        return options.getOrDefault(key, "");
    }

    /** The name that references aim at, or nothing. */
    String label() {
        return options.getOrDefault("label", option("name"));
    }

    boolean isTagged(String tag) {
        return List.of(option("tags").toLowerCase(Locale.ROOT).replace('_', '-').split("[^\\w-]++", -1))
                .contains(tag);
    }

    /** Of the note that it becomes. */
    String noteKind() {
        String bare = name.replace("-start", "");
        if (DirectiveNames.FOLDED.contains(bare) || isFolded()) {
            return NoteKinds.DETAILS;
        } else if (bare.contains("tab")) {
            return NoteKinds.TAB;
        }
        return Stream.concat(Stream.of(bare), Stream.of(option("class").split(" ", -1)))
                .filter(NoteKinds::has)
                .findFirst()
                .orElse(bare.equals("exercise") ? "example" : "note");
    }

    private boolean isFolded() {
        return option("class").contains("dropdown")
                || option("class").contains("toggle")
                || options.containsKey("collapsible");
    }
}
