package onbai.core.markdown.dialect.myst;

import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import onbai.core.markdown.dialect.Markup;
import onbai.core.markdown.dialect.Translation;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.NoteKinds;

/** Rewrites the directives that show code or another file. */
final class Listings {
    private static final Pattern RANGE = Pattern.compile("([0-9]{0,9})(?:(-)([0-9]{0,9}))?");

    private Listings() {}

    static List<Line> code(Directive directive, List<Line> source) {
        if (source.isEmpty() || directive.isTagged("remove-input")) {
            return List.of(directive.at().with(""));
        }
        List<Line> code = Markup.fence(directive.at(), info(directive.argument(), directive), Line.trim(source));
        return directive.isTagged("hide-input") || directive.isTagged("hide-cell")
                ? Markup.note(directive.at(), NoteKinds.DETAILS, "", code)
                : code;
    }

    /** Where the part that is meant cannot be told, nothing is shown: the rest of the file may be a solution. */
    static List<Line> include(Directive directive, Translation page) {
        Line at = directive.at();
        Optional<String> range = range(directive, page);
        if (range.isEmpty()) {
            page.warnLeftOut(at, "{" + directive.name() + "} " + directive.argument());
            return List.of(at.with(""));
        }
        String include = Markup.include(directive.argument(), range.get());
        if (directive.name().equals("include")
                && Stream.of("literal", "code").noneMatch(directive.options()::containsKey)) {
            return Markup.block(at, include);
        }
        String extension = com.google.common.io.Files.getFileExtension(directive.argument());
        String language = directive.options().getOrDefault("language", extension);
        return Markup.fence(at, info(language, directive), List.of(at.with(include)));
    }

    private static Optional<String> range(Directive directive, Translation page) {
        Matcher lines = RANGE.matcher(directive.option("lines").replace(" ", ""));
        if (!lines.matches()
                || Stream.of("pyobject", "start-line", "end-line").anyMatch(directive.options()::containsKey)) {
            return Optional.empty();
        }
        String from = directive.option("start-after") + directive.option("start-at");
        String to = directive.option("end-before") + directive.option("end-at");
        if (from.isEmpty() && to.isEmpty()) {
            return Optional.of(lines.group().replace('-', ':'));
        }
        List<String> whole = page.linesOf(directive.argument());
        int start = Iterables.indexOf(whole, line -> line.contains(from));
        int first = start + (directive.option("start-after").isEmpty() ? 0 : 1);
        int length = to.isEmpty()
                ? whole.size()
                : Iterables.indexOf(whole.subList(Math.max(0, first), whole.size()), line -> line.contains(to));
        int last = first + length + (directive.option("end-at").isEmpty() ? 0 : 1);
        return start < 0 || length < 0 || !lines.group().isEmpty()
                ? Optional.empty()
                : Optional.of((first + 1) + ":" + last);
    }

    private static String info(String language, Directive directive) {
        String caption = directive.option("caption").replace('"', '\'');
        return language.replaceFirst("^i?python[23]?$", "python")
                + (caption.isEmpty() ? "" : " title=\"" + caption + "\"");
    }
}
