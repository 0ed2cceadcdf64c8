package onbai.core.markdown.dialect.myst;

import java.util.Set;
import java.util.stream.Stream;
import onbai.core.markdown.source.NoteKinds;

/** The directives that are understood, by what becomes of them. */
final class DirectiveNames {
    static final Set<String> CODE = Set.of("code", "code-block", "code-cell", "sourcecode");
    private static final Set<String> TITLED_NOTES = words(
            "admonition topic sidebar margin aside card grid-item-card seealso exercise objectives questions keypoints"
                    + " discussion challenge prereq callout demo versionadded versionchanged deprecated");
    static final Set<String> FOLDED = words("dropdown toggle solution");
    static final Set<String> WRAPPERS = words("tab-set tabs grid grid-item container div glossary table only");
    static final Set<String> QUOTES = words("epigraph pull-quote highlights blockquote");

    /** They make what the site has of its own, or nothing that is read. */
    static final Set<String> SILENT = words("index toctree tableofcontents contents meta todo");

    private static final Set<String> OTHERS = words(
            "figure image math mermaid include literalinclude list-table raw"
                    + " tab-item tabbed group-tab youtube video iframe rubric exercise-start exercise-end solution-start solution-end");

    private DirectiveNames() {}

    static boolean isKnown(String name) {
        return NoteKinds.has(name)
                || name.startsWith("prf:")
                || Stream.of(CODE, TITLED_NOTES, FOLDED, WRAPPERS, QUOTES, SILENT, OTHERS)
                        .anyMatch(names -> names.contains(name));
    }

    private static Set<String> words(String words) {
        return Set.of(words.split(" ", -1));
    }
}
