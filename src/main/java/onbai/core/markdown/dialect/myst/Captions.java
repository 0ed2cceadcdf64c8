package onbai.core.markdown.dialect.myst;

import static java.util.Map.entry;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import onbai.core.markdown.dialect.Translation;
import onbai.core.markdown.source.Names;
import onbai.core.markdown.source.NoteKinds;

/** What the things that directives make are called, with their numbers, in the course's language. */
record Captions(Translation page) {
    private static final Map<String, String> VIETNAMESE = Map.ofEntries(
            entry("figure", "Hình"),
            entry("table", "Bảng"),
            entry("exercise", "Bài tập"),
            entry("theorem", "Định lý"),
            entry("definition", "Định nghĩa"),
            entry("example", "Ví dụ"),
            entry("proof", "Chứng minh"),
            entry("lemma", "Bổ đề"),
            entry("solution", "Lời giải"),
            entry("seealso", "Xem thêm"));

    /** Such as "Figure 2", "(3)" or a heading's words; none for a name that labels nothing. */
    Optional<String> ofLabel(String name) {
        return Labels.find(page, name).map(label -> switch (label.kind()) {
            case "" -> label.title().isEmpty() ? name : label.title();
            case "math" -> "(" + label.number() + ")";
            default -> word(label.kind().equals("list") ? "table" : label.kind()) + " " + label.number();
        });
    }

    /** The title of the note that it becomes. */
    String ofNote(Directive directive, String argument) {
        String name = directive.name().replace("-start", "").replace("prf:", "");
        if (name.equals("solution")) {
            return word(name)
                    + ofLabel(argument).map(exercise -> ": " + exercise).orElse("");
        } else if (name.equals("exercise") && directive.label().isEmpty() && argument.startsWith(word(name))) {
            return argument;
        } else if (name.equals("exercise") || directive.name().startsWith("prf:")) {
            return ofLabel(directive.label()).orElse(word(name)) + (argument.isEmpty() ? "" : ": " + argument);
        } else if (!argument.isEmpty()
                || Set.of("dropdown", "toggle", "margin", "aside").contains(name)) {
            return argument;
        }
        return name.equals(directive.noteKind()) && !name.equals("hint")
                ? ""
                : page.say(word(name), NoteKinds.has(name) ? "" : word(name));
    }

    /** The TeX that numbers a formula; empty without a label. */
    String formulaTag(String label) {
        return label.isEmpty()
                ? ""
                : Labels.find(page, label)
                        .map(found -> " \\tag{" + found.number() + "}")
                        .orElse("");
    }

    /** What a kind of directive is called. */
    private String word(String kind) {
        String english = kind.equals("seealso") ? "See also" : Names.title(kind);
        return page.say(english, VIETNAMESE.getOrDefault(kind, english));
    }
}
