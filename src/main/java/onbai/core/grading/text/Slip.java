package onbai.core.grading.text;

import com.google.common.base.Strings;
import java.util.Optional;

/** A word that was typed with one letter added, dropped, replaced, or swapped with the next. */
public record Slip(String meant, String typed) {
    private static final int SHORTEST_WORD = 5;

    /** The slip that is the only difference between two unequal canonical texts, if there is one. */
    public static Optional<Slip> between(String key, String answer) {
        int head = Strings.commonPrefix(key, answer).length();
        int tail = Strings.commonSuffix(key.substring(head), answer.substring(head))
                .length();
        if (!isOneKeystroke(cut(key, head, tail), cut(answer, head, tail))) {
            return Optional.empty();
        }
        while (head > 0 && Character.isLetterOrDigit(key.charAt(head - 1))) {
            head--;
        }
        while (tail > 0 && Character.isLetterOrDigit(key.charAt(key.length() - tail))) {
            tail--;
        }
        String meant = cut(key, head, tail);
        String typed = cut(answer, head, tail);
        // A changed beginning is often the opposite word: synchronous, asynchronous.
        boolean slipped = canOccurIn(meant) && isLetters(typed) && meant.charAt(0) == typed.charAt(0);
        return slipped ? Optional.of(new Slip(meant, typed)) : Optional.empty();
    }

    private static boolean canOccurIn(String word) {
        return word.length() >= SHORTEST_WORD && isLetters(word);
    }

    private static boolean isOneKeystroke(String lost, String gained) {
        if (lost.length() == 2 && gained.length() == 2) {
            return lost.charAt(0) == gained.charAt(1) && lost.charAt(1) == gained.charAt(0);
        }
        // Accents are typed on purpose, and another accented letter makes another word.
        String changed = lost + gained;
        return lost.length() <= 1 && gained.length() <= 1 && changed.equals(TextForms.fold(changed));
    }

    private static boolean isLetters(String word) {
        return word.chars().allMatch(Character::isLetter);
    }

    private static String cut(String text, int head, int tail) {
        return text.substring(head, text.length() - tail);
    }
}
