package onbai.core.markdown.source;

import java.util.List;
import java.util.function.ToLongFunction;

/**
 * Counts the characters by which a course that names no language is known as Vietnamese, or as written right to left.
 *
 * @param persian those of the Arabic script that Persian and Urdu add, as {@code urdu} are Urdu's alone
 */
public record LanguageSigns(long all, long vietnamese, long hebrew, long arabic, long persian, long urdu) {
    static LanguageSigns in(List<Line> body) {
        long all = 0;
        long vietnamese = 0;
        long hebrew = 0;
        long arabic = 0;
        long persian = 0;
        long urdu = 0;
        for (Line line : body) {
            for (int i = 0; !line.literal() && i < line.text().length(); i++) {
                char letter = line.text().charAt(i);
                all++;
                if ((letter >= 'Ạ' && letter <= 'ỹ') || letter == 'ơ' || letter == 'ư') {
                    vietnamese++;
                } else if (letter >= '\u0590' && letter <= '\u05ff') {
                    hebrew++;
                } else if (letter >= '\u0600' && letter <= '\u06ff') {
                    arabic++;
                    persian += letter == '\u06cc' || letter == '\u06a9' ? 1 : 0; // Its yeh and kaf.
                    urdu += letter == '\u06d2' || letter == '\u06c1' ? 1 : 0; // Its final yeh and its heh.
                }
            }
        }
        return new LanguageSigns(all, vietnamese, hebrew, arabic, persian, urdu);
    }

    /** About one character in eight of Vietnamese prose is such a letter; a few quoted words stay far below one in 40. */
    public static String guess(List<LanguageSigns> pages) {
        long all = sum(pages, LanguageSigns::all);
        long arabic = sum(pages, LanguageSigns::arabic);
        if (40 * sum(pages, LanguageSigns::vietnamese) > all) {
            return "vi";
        } else if (3 * sum(pages, LanguageSigns::hebrew) > all) {
            return "he";
        } else if (3 * arabic <= all) {
            return "en";
        } else if (40 * sum(pages, LanguageSigns::urdu) > arabic) {
            return "ur";
        }
        return 40 * sum(pages, LanguageSigns::persian) > arabic ? "fa" : "ar";
    }

    public boolean isRightToLeft() {
        return 3 * Math.max(hebrew, arabic) > all;
    }

    private static long sum(List<LanguageSigns> pages, ToLongFunction<LanguageSigns> count) {
        return pages.stream().mapToLong(count).sum();
    }
}
