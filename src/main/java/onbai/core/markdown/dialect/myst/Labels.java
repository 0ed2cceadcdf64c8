package onbai.core.markdown.dialect.myst;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.core.markdown.dialect.Translation;
import onbai.core.markdown.source.CourseLimits;
import onbai.core.markdown.source.Names;
import onbai.core.markdown.source.Surroundings;

/** The places that a course's pages name, for references from any page. */
final class Labels {
    static final Pattern TARGET = Pattern.compile("\\s*+\\(([^()]{1,200}+)\\)=\\s*+$");
    static final Pattern NUMBERED_FORMULA = Pattern.compile("\\$\\$ *+\\(([\\w:.-]{1,200}+)\\)\\s*+$");
    private static final Pattern DIRECTIVE = Pattern.compile("\\s*+[`~:]{3,}+ *+\\{(?:prf:)?([a-z]++)");
    private static final Pattern OPTION = Pattern.compile("\\s*+:?(?:label|name): *+(\\S{1,200}+)\\s*+$");
    private static final Pattern HEADING = Pattern.compile("#{1,6} ++(.{1,500})");
    private static final Pattern ROLE = Pattern.compile("\\{[a-z]++}`([^`<]*+)[^`]*+`");

    /**
     * @param kind of its directive; empty for a heading or a paragraph
     * @param number among those of its kind in its file
     */
    record Label(String file, String kind, int number, String title) {}

    private final Map<String, Label> byName = new HashMap<>();
    private final Map<String, String> titles = new HashMap<>();

    private Labels(Surroundings course) {
        for (String file : course.slugs().keySet()) {
            String text = Names.isMarkdown(file) ? course.files().peek(file) : "";
            // A draft's headings are not for readers.
            boolean isOpen = !course.guarded().contains(file);
            title(isOpen ? text : "").ifPresent(title -> titles.put(file, title));
            read(file, text.lines().toList(), isOpen);
        }
    }

    static Optional<Label> find(Translation page, String name) {
        String key = name.toLowerCase(Locale.ROOT);
        return page.ask(course -> Optional.ofNullable(of(course).byName.get(key)));
    }

    static String titleOf(Translation page, String file) {
        return page.ask(course -> of(course).titles.getOrDefault(file, Names.title(Names.last(file))));
    }

    static Optional<String> title(String markdown) {
        return markdown.lines()
                .filter(line -> line.startsWith("# "))
                .findFirst()
                .flatMap(Labels::heading);
    }

    private static Labels of(Surroundings course) {
        return course.files().once(Labels.class, () -> new Labels(course));
    }

    private void read(String file, List<String> lines, boolean isOpen) {
        Multiset<String> counts = HashMultiset.create();
        String directive = "";
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            Matcher opener = DIRECTIVE.matcher(line);
            Matcher target = TARGET.matcher(line);
            Matcher option = OPTION.matcher(line);
            Matcher formula = NUMBERED_FORMULA.matcher(line);
            if (opener.lookingAt() || line.isBlank()) {
                directive = line.isBlank() ? "" : opener.group(1);
            } else if (target.matches()) {
                Optional<String> heading = lines.subList(i + 1, Math.min(lines.size(), i + 4)).stream()
                        .filter(below -> isOpen && !below.isBlank())
                        .findFirst()
                        .flatMap(Labels::heading);
                add(target.group(1), new Label(file, "", 0, heading.orElse("")));
            } else if (!directive.isEmpty() && option.matches()) {
                add(option.group(1), new Label(file, directive, counts.add(directive, 1) + 1, ""));
            } else if (formula.find()) {
                add(formula.group(1), new Label(file, "math", counts.add("math", 1) + 1, ""));
            }
        }
    }

    private void add(String name, Label label) {
        if (byName.size() < CourseLimits.LABELS) {
            byName.putIfAbsent(name.toLowerCase(Locale.ROOT), label);
        }
    }

    private static Optional<String> heading(String line) {
        Matcher heading = HEADING.matcher(line);
        return heading.matches()
                ? Optional.of(ROLE.matcher(heading.group(1)).replaceAll("$1").strip())
                : Optional.empty();
    }
}
