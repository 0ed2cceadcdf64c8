package onbai.core.markdown.source;

import static java.util.Map.entry;

import java.util.Locale;
import java.util.Map;
import onbai.core.course.Course;

/** The words that may follow {@code :::} to open a note. */
public final class NoteKinds {
    public static final String DETAILS = "details";
    public static final String TAB = "tab";
    private static final String SOLUTION = "solution";
    private static final Map<String, String> VIETNAMESE_TITLES = Map.ofEntries(
            entry("note", "Ghi chú"),
            entry("tip", "Mẹo"),
            entry("important", "Quan trọng"),
            entry("warning", "Cảnh báo"),
            entry("caution", "Thận trọng"),
            entry("example", "Ví dụ"),
            entry(DETAILS, "Chi tiết"),
            entry(SOLUTION, "Lời giải"),
            entry(TAB, "Thẻ"));
    private static final Map<String, String> SYNONYMS = Map.ofEntries(
            entry("answer", SOLUTION),
            entry("spoiler", DETAILS),
            entry("info", "note"),
            entry("hint", "tip"),
            entry("success", "tip"),
            entry("danger", "caution"),
            entry("attention", "warning"),
            entry("error", "caution"));

    private NoteKinds() {}

    public static boolean has(String word) {
        return VIETNAMESE_TITLES.containsKey(of(word));
    }

    public static String of(String word) {
        String lower = word.toLowerCase(Locale.ROOT);
        return SYNONYMS.getOrDefault(lower, lower);
    }

    public static boolean folds(String kind) {
        return kind.equals(DETAILS) || kind.equals(TAB) || kind.equals(SOLUTION);
    }

    /** For a note that has none of its own. */
    public static String title(String kind, String lang) {
        return Course.isVietnamese(lang) ? VIETNAMESE_TITLES.getOrDefault(kind, "") : Names.title(kind);
    }

    public static void warnNeverClosed(int line, Problems.Report report) {
        report.warning(line, "This note is never closed. End it with a line of `:::`.");
    }
}
