package onbai.core.grading.text;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import onbai.core.course.Course;
import onbai.core.course.Typos;

/**
 * One accepted spelling of a blank.
 *
 * @param spelling as the author wrote it
 * @param exact whether case, a full stop and spaces beside signs count, and nothing is a near miss
 */
public record Key(String spelling, boolean exact) {
    private static final Pattern WORD_HYPHEN = Pattern.compile("(?<=\\p{L}{2})-(?=\\p{L}{2})");
    private static final Pattern SENTENCE_MARKS = Pattern.compile("[¿¡]|(?<=\\p{L}{2})[?!]\\z");
    private static final CharMatcher ESSES = CharMatcher.anyOf("sSßẞ");

    public enum Likeness {
        SAME,
        /** A near miss that this course credits. */
        FORGIVEN,
        NEAR,
        OTHER
    }

    /** Equal for all answers that a key may take for the same. */
    public static String form(String text, boolean exact) {
        return exact ? TextForms.keyboard(text) : TextForms.canonical(text);
    }

    /** Without its markup. */
    public String shown() {
        return KeyMarkup.strip(spelling);
    }

    /** {@code lang} is the course's. */
    public Likeness compare(String answer, String lang, Vocabulary vocabulary) {
        String plain = shown();
        String typed = form(answer, exact);
        String form = form(plain, exact);
        if (!plain.equals(spelling) && typed.equals(form(spelling, exact))) {
            return Likeness.SAME;
        } else if (exact) {
            return typed.equals(form) ? Likeness.SAME : Likeness.OTHER;
        } else if (typed.length() > 2 * form.length() + 2) {
            return Likeness.OTHER;
        } else if (typed.equals(form) || Notation.spells(plain, answer)) {
            // CO is not Co.
            return spelling.contains("\\ce{") && !letters(plain).equals(letters(answer))
                    ? Likeness.OTHER
                    : agree(plain, answer) ? Likeness.SAME : near(vocabulary);
        }
        boolean vietnamese = Course.isVietnamese(lang);
        if (vietnamese && Accents.leftOffWords(form, typed)) {
            return vocabulary.hasInPlaceOf(form, typed)
                    ? Likeness.OTHER
                    : vocabulary.typos() == Typos.STRICT ? Likeness.NEAR : Likeness.FORGIVEN;
        }
        return isNear(unhyphenated(form), unhyphenated(typed), vietnamese, vocabulary)
                ? near(vocabulary)
                : Likeness.OTHER;
    }

    private boolean isNear(String form, String typed, boolean vietnamese, Vocabulary vocabulary) {
        return SENTENCE_MARKS
                        .matcher(typed)
                        .replaceAll("")
                        .equals(SENTENCE_MARKS.matcher(form).replaceAll(""))
                || (vietnamese ? Accents.leftOffWords(form, typed) : Accents.leftOffLetters(form, typed))
                || Slip.between(form, typed)
                        .filter(slip -> !vocabulary.contains(slip.typed()) && !isAcronym(slip.meant()))
                        .isPresent();
    }

    private static String letters(String text) {
        return TextForms.keyboard(text).replaceAll("[^A-Za-z]", "");
    }

    private static Likeness near(Vocabulary vocabulary) {
        return vocabulary.typos() == Typos.FORGIVE ? Likeness.FORGIVEN : Likeness.NEAR;
    }

    /** Two texts of one form may still be two words: Maße and Masse, or two sets of vowel marks. */
    private static boolean agree(String key, String answer) {
        if (TextForms.isAscii(key) && TextForms.isAscii(answer)) {
            return true;
        }
        String one = TextForms.keyboard(key);
        String other = TextForms.keyboard(answer);
        return Streams.zip(esses(one), esses(other), (a, b) -> a.equals(b) || a == 'S' || b == 'S')
                        .allMatch(fits -> fits)
                && Accents.vowelsAgree(one, other);
    }

    /** Only capitals spell ß as SS. */
    private static Stream<Character> esses(String text) {
        return Lists.charactersOf(ESSES.retainFrom(text).replaceAll("[ßẞ]", "ßß")).stream();
    }

    /** {@code HTTP} is not a slip for {@code HTTPS}. */
    private boolean isAcronym(String canonicalWord) {
        return TextForms.WORD
                .matcher(TextForms.keyboard(spelling))
                .results()
                .map(MatchResult::group)
                .anyMatch(word -> word.equals(word.toUpperCase(Locale.ROOT))
                        && TextForms.canonical(word).equals(canonicalWord));
    }

    private static String unhyphenated(String text) {
        return text.indexOf('-') < 0 ? text : WORD_HYPHEN.matcher(text).replaceAll(" ");
    }
}
