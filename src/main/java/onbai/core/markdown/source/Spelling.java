package onbai.core.markdown.source;

import com.google.common.base.Strings;
import java.util.Collection;
import java.util.Optional;

/** Finds the word that an author probably meant. */
public final class Spelling {
    private Spelling() {}

    /** The known word that is one slip away: a letter added, dropped or changed, or two letters swapped. */
    public static Optional<String> meant(String typed, Collection<String> known) {
        return known.stream().filter(word -> isSlip(typed, word)).sorted().findFirst();
    }

    private static boolean isSlip(String typed, String word) {
        int start = Strings.commonPrefix(typed, word).length();
        int end = Strings.commonSuffix(typed.substring(start), word.substring(start))
                .length();
        String was = typed.substring(start, typed.length() - end);
        String should = word.substring(start, word.length() - end);
        return Math.max(was.length(), should.length()) == 1
                || (was.length() == 2 && should.contentEquals(new StringBuilder(was).reverse()));
    }
}
