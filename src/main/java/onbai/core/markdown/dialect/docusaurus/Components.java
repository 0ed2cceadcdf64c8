package onbai.core.markdown.dialect.docusaurus;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import onbai.core.markdown.dialect.Markup;
import onbai.core.markdown.source.CourseLimits;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.Names;
import onbai.core.markdown.source.NoteKinds;
import onbai.core.markdown.source.PastLimit;
import onbai.core.markdown.source.Problems;
import org.jsoup.parser.Tag;
import org.jspecify.annotations.Nullable;

/** Rewrites MDX's imports, and components that have a line to themselves, as Markdown and includes. */
final class Components {
    private static final Pattern IMPORT =
            Pattern.compile("import\\s++(?:(\\w++)|\\{[^}]*+}|\\* as \\w++)\\s++from\\s++['\"]([^'\"]++)['\"];?\\s*+$");
    private static final Pattern SCRIPT = Pattern.compile("export (?:const|default|function) .*[={(]|import \\{\\s*+$");
    private static final Pattern COMMENT = Pattern.compile("\\s*+\\{/\\*.*\\*/}\\s*+$");
    private static final Pattern TAG =
            Pattern.compile("\\s*+<(/?)([A-Z]\\w*+)((?:[^\"'<>]++|\"[^\"]*+\"|'[^']*+')*+)>\\s*+(.*)");
    private static final Pattern IMPORTED_CODE = Pattern.compile("\\{(\\w++)[\\w.]*+}\\s*+</CodeBlock>\\s*+");
    private static final Pattern ATTRIBUTE = Pattern.compile("([\\w-]++)=(?:\"([^\"]*+)\"|'([^']*+)')");

    /** @param closing the lines that end it */
    private record Open(String name, int indent, List<String> closing) {}

    private final List<Line> lines;
    private final Problems.Report report;
    private final Map<String, String> imports = new HashMap<>();
    private final Set<String> closedNames = new HashSet<>();
    private final Deque<Open> open = new ArrayDeque<>();
    private final List<Line> out = new ArrayList<>();

    /** How far the content of the innermost component is indented; -1 until its first line. */
    private int contentIndent;

    private Components(List<Line> lines, Problems.Report report) {
        this.lines = lines;
        this.report = report;
    }

    static List<Line> translate(List<Line> lines, Problems.Report report) {
        return lines.stream().anyMatch(Components::mayBeMdx) ? new Components(lines, report).translate() : lines;
    }

    private static boolean mayBeMdx(Line line) {
        String text = line.text().stripLeading();
        return !line.literal()
                && (text.startsWith("<")
                        || text.startsWith("{/*")
                        || text.startsWith("import ")
                        || text.startsWith("export "));
    }

    private List<Line> translate() {
        lines.stream()
                .map(Components::tag)
                .filter(tag -> tag != null && !tag.group(1).isEmpty())
                .forEach(tag -> closedNames.add(tag.group(2)));
        boolean inScript = false;
        for (Line line : lines) {
            boolean startsParagraph = out.isEmpty() || out.get(out.size() - 1).isBlank();
            inScript = (inScript && !line.isBlank()) || (startsParagraph && line.starts(SCRIPT));
            Matcher imported = IMPORT.matcher(line.text());
            Matcher tag = tag(line);
            if (startsParagraph && !line.literal() && imported.matches()) {
                // What precedes the last "!" names webpack's loaders.
                String path = imported.group(2).substring(imported.group(2).lastIndexOf('!') + 1);
                imports.put(Strings.nullToEmpty(imported.group(1)), path.replaceFirst("^@site", ""));
                out.add(line.with(""));
            } else if (inScript || line.starts(COMMENT)) {
                out.add(line.with(""));
            } else if (tag == null || !component(line, tag)) {
                content(line);
            }
        }
        return Line.rescan(out);
    }

    private static @Nullable Matcher tag(Line line) {
        Matcher tag = TAG.matcher(line.text());
        if (line.literal() || line.text().length() > CourseLimits.TAG_LENGTH || !tag.matches()) {
            return null;
        }
        String name = tag.group(2);
        return name.equals(name.toUpperCase(Locale.ROOT)) && Tag.isKnownTag(name.toLowerCase(Locale.ROOT)) ? null : tag;
    }

    private void content(Line line) {
        if (contentIndent < 0 && !line.text().isBlank()) {
            contentIndent = Math.max(0, line.indent() - margin());
        }
        out.add(open.isEmpty() || contentIndent <= 0 ? line : line.outdent(contentIndent));
    }

    /** Components are set flush with the outermost one. */
    private int margin() {
        return open.isEmpty() ? 0 : open.getLast().indent();
    }

    /** False if the line is left as it is. */
    private boolean component(Line line, Matcher tag) {
        String name = tag.group(2);
        Map<String, String> attributes = attributes(tag.group(3));
        Matcher code = IMPORTED_CODE.matcher(tag.group(4));
        if (name.equals("CodeBlock") && code.matches() && imports.containsKey(code.group(1))) {
            String language = attributes.getOrDefault("language", "");
            emit(line, List.of("````" + language, include(code.group(1)), "````"));
        } else if (!tag.group(4).isEmpty() || (line.indent() >= 4 && open.isEmpty() && imports.isEmpty())) {
            return false;
        } else if (!tag.group(1).isEmpty()) {
            if (open.isEmpty() || !open.getFirst().name().equals(name)) {
                return false;
            }
            emit(line, open.getFirst().closing());
            open.pop();
        } else if (tag.group(3).endsWith("/")) {
            emit(
                    line,
                    List.of(Names.isMarkdown(imports.getOrDefault(name, "")) ? include(name) : leaveOut(line, name)));
        } else if (closedNames.contains(name)) {
            start(line, name, attributes);
        } else {
            return false;
        }
        contentIndent = -1;
        return true;
    }

    private void start(Line line, String name, Map<String, String> attributes) {
        String title = Stream.of("title", "label", "file-name", "value")
                .map(attributes::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse("");
        String kind = name.equals("TabItem") ? "tab" : attributes.getOrDefault("type", name);
        List<String> closing = List.of();
        if (NoteKinds.has(kind)) {
            emit(line, List.of("::: " + kind + " " + title));
            closing = List.of(":::");
        } else {
            emit(line, title.isEmpty() ? List.of() : List.of("**" + title.strip() + "**"));
            if (attributes.containsKey("caption")) {
                String number = attributes.containsKey("number") ? name + " " + attributes.get("number") + ": " : "";
                closing = List.of("<small>" + number + attributes.get("caption") + "</small>");
            }
        }
        PastLimit.checkDepth(open.size() + 1, line);
        open.push(new Open(name, line.indent(), closing));
    }

    private String include(String name) {
        return Markup.include(requireNonNull(imports.get(name)), "");
    }

    private String leaveOut(Line line, String name) {
        report.warning(line.number(), "The component <" + name + "> is left out. Write what it shows as Markdown.");
        return "";
    }

    private void emit(Line line, List<String> texts) {
        String margin = " ".repeat(open.isEmpty() ? line.indent() : margin());
        out.add(line.with(""));
        texts.forEach(text -> out.add(line.with(margin + text)));
        out.add(line.with(""));
    }

    private static Map<String, String> attributes(String text) {
        Map<String, String> attributes = new HashMap<>();
        ATTRIBUTE
                .matcher(text)
                .results()
                .forEach(found -> attributes.put(found.group(1), found.group(found.group(2) != null ? 2 : 3)));
        return attributes;
    }
}
