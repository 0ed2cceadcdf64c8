package onbai.core.markdown.dialect.myst;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.core.markdown.dialect.Markup;
import onbai.core.markdown.dialect.Translation;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.Names;
import onbai.core.markdown.source.Surroundings;

/** Rewrites roles, such as {@code {ref}`label`}, and links that aim at a label. */
final class Roles {
    private static final Pattern ROLE = Pattern.compile("\\{([a-z][\\w:-]{0,30}+)}(`{1,3}+)([^`]++)\\2");
    private static final Pattern UNFINISHED = Pattern.compile("(?<!`)\\{[a-z][\\w:-]{0,30}+}`[^`]++$");
    private static final Pattern ENDING = Pattern.compile("[^`]++`(?!`)");
    private static final Pattern TITLED = Pattern.compile("([^<>]*+)<([^<>]++)>");
    private static final Pattern LINK = Pattern.compile("(?<!!)\\[([^\\[\\]]{0,300}+)]\\(#?([\\w:./-]{1,200}+)\\)");
    private static final Pattern SUBSTITUTION = Pattern.compile("\\{\\{ *+([A-Za-z_]\\w*+) *+}}");
    private static final Set<String> REFERENCES = Set.of("ref", "numref", "eq", "any", "prf:ref", "doc", "download");
    private static final Set<String> CODE = Set.of("code", "literal", "file", "command", "samp", "program", "envvar");
    private static final Set<String> WORDS = Set.of("index", "term", "abbr", "guilabel", "menuselection", "dfn");
    private static final Map<String, String> TAGS = Map.of(
            "sub", "sub", "subscript", "sub", "sup", "sup", "superscript", "sup", "kbd", "kbd", "u", "u", "del", "del");

    private final Translation page;

    Roles(Translation page) {
        this.page = page;
    }

    static boolean areIn(Line line) {
        if (line.literal() || !line.text().contains("}`")) {
            return line.text().contains(")=") && line.starts(Labels.TARGET);
        }
        String outsideCode = line.outsideCode();
        return ROLE.matcher(line.text())
                .results()
                .anyMatch(role -> outsideCode.charAt(role.start()) != '`'
                        && (REFERENCES.contains(role.group(1))
                                || TAGS.containsKey(role.group(1))
                                || Set.of("math", "term", "abbr", "cite").contains(role.group(1))));
    }

    /** An editor may have wrapped a role, in a directive's fence too. */
    static List<Line> onOneLine(List<Line> lines) {
        List<Line> out = new ArrayList<>(lines.size());
        int next = 0;
        while (next < lines.size()) {
            Line line = lines.get(next++);
            if (line.text().contains("}`")
                    && next < lines.size()
                    && UNFINISHED.matcher(line.text()).find()
                    && ENDING.matcher(lines.get(next).text()).lookingAt()) {
                line = line.with(line.text() + " " + lines.get(next++).text().stripLeading());
            }
            out.add(line);
        }
        return out;
    }

    Line translate(Line line) {
        Line linked = page.replace(line, LINK, this::link);
        return page.replace(page.replace(linked, ROLE, role -> role(role, line)), SUBSTITUTION, name -> {
            Optional<String> value = page.front()
                    .inner("myst.substitutions." + name.group(1))
                    .or(() -> page.front().inner("substitutions." + name.group(1)));
            return value.map(text -> text.replace('\n', ' ')).orElse(name.group());
        });
    }

    private String link(MatchResult link) {
        String name = link.group(2);
        Optional<Labels.Label> label = Labels.find(page, name);
        if (label.isPresent() && lesson(name).isEmpty()) {
            return toLabel(link.group(1), name, label.get());
        }
        return link.group(1).isEmpty() ? toLesson("", name).orElse(link.group()) : link.group();
    }

    private String role(MatchResult role, Line line) {
        String name = role.group(1);
        String content = role.group(3);
        String code = role.group(2) + content + role.group(2);
        Matcher titled = TITLED.matcher(content);
        String title = titled.matches() ? titled.group(1).strip() : "";
        String target = titled.matches() ? titled.group(2).strip() : content;
        if (name.equals("math")) {
            return "$" + content.strip() + "$";
        } else if (TAGS.containsKey(name)) {
            return "<" + TAGS.get(name) + ">" + Markup.text(content) + "</" + TAGS.get(name) + ">";
        } else if (WORDS.contains(name)) {
            return Markup.text(title.isEmpty() ? content : title);
        } else if (CODE.contains(name) || name.matches("(?:py:)?(?:func|class|meth|mod|attr|obj|exc|data)")) {
            return code;
        } else if (name.equals("download")) {
            return Markup.link(title.isEmpty() ? Markup.text(Names.last(target)) : title, target);
        } else if (REFERENCES.contains(name)) {
            return reference(name, title, target);
        }
        page.report()
                .warning(
                        line.number(),
                        "The role `{%s}` is not understood, so its text is shown as code. Write it as Markdown."
                                .formatted(name));
        return code;
    }

    /** One that leads nowhere is left for the check of links to report. */
    private String reference(String role, String title, String target) {
        Optional<Labels.Label> label = role.equals("doc") ? Optional.empty() : Labels.find(page, target);
        return label.map(found -> toLabel(title, target, found))
                .or(() -> toLesson(title, target))
                .orElseGet(() -> Markup.link(title.isEmpty() ? Markup.text(target) : title, target));
    }

    private String toLabel(String title, String name, Labels.Label label) {
        String words = title.isEmpty()
                ? new Captions(page).ofLabel(name).orElse(name)
                : title.replace("%s", "" + label.number()).replace("{number}", "" + label.number());
        return Markup.link(words, Markup.address(label.file()) + "#" + Names.encode(name));
    }

    private Optional<String> toLesson(String title, String path) {
        return lesson(path)
                .map(file -> Markup.link(title.isEmpty() ? Labels.titleOf(page, file) : title, Markup.address(file)));
    }

    private Optional<String> lesson(String path) {
        String from = Names.parent(page.file());
        return page.ask(course -> course.page(
                        path.startsWith("/")
                                ? Names.resolve(course.book().folder(), path.substring(1))
                                : Names.resolve(from, path))
                .map(Surroundings.Target::file));
    }
}
