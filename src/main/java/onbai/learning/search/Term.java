package onbai.learning.search;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.Strings;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import onbai.core.grading.text.TextForms;

/** A word of a query, and the words of a text that it finds. */
final class Term {
    private static final int SHORTEST_NOUN = 3;
    private static final int SHORTEST_STEM = 4;
    private static final int LONGEST_ENDING = 3;

    /** The regular plurals of English, which also cover most of French and Spanish. */
    private static final List<Plural> PLURALS = List.of(
            new Plural(Pattern.compile(".*[^s]"), "", "s"),
            new Plural(Pattern.compile(".*([osxz]|[cs]h)"), "", "es"),
            new Plural(Pattern.compile(".*[^aeiou]"), "y", "ies"));

    private record Plural(Pattern stem, String one, String many) {
        Stream<String> otherNumbers(String word) {
            Stream<String> singular = swap(word, many, one).filter(noun -> noun.length() >= SHORTEST_NOUN);
            return word.length() < SHORTEST_NOUN ? Stream.empty() : Stream.concat(singular, swap(word, one, many));
        }

        private Stream<String> swap(String word, String ending, String other) {
            return Stream.of(word)
                    .filter(whole -> whole.endsWith(ending))
                    .map(whole -> whole.substring(0, whole.length() - ending.length()))
                    .filter(stem.asMatchPredicate())
                    .map(rest -> rest + other);
        }
    }

    private final Word typed;

    /** Compared with their accents, or "caches" would find "cách". */
    private final Set<String> otherNumbers;

    private Term(Word typed) {
        this.typed = typed;
        otherNumbers = PLURALS.stream()
                .flatMap(plural -> plural.otherNumbers(typed.spelled()))
                .collect(toSet());
    }

    static List<Term> of(String query) {
        return Words.of(query).stream().map(Term::new).toList();
    }

    /** How every word that it finds starts, once folded. */
    String start() {
        return otherNumbers.stream().map(TextForms::fold).reduce(typed.folded(), Strings::commonPrefix);
    }

    /** If not, every word that it finds is its {@link #start}, once folded. */
    boolean takesEndings() {
        return typed.folded().length() >= SHORTEST_STEM || !otherNumbers.isEmpty();
    }

    boolean finds(Word word) {
        return isFormOf(typed.folded(), word.folded()) || otherNumbers.contains(word.spelled());
    }

    /** Whether a word that it finds has the accents that were typed. Whoever types none means any. */
    boolean accentsAgree(Word word) {
        return typed.spelled().equals(typed.folded())
                || isFormOf(typed.spelled(), word.spelled())
                || otherNumbers.contains(word.spelled());
    }

    /** "load" finds "loading". Vietnamese syllables take no endings, and most are too short to get one here. */
    private static boolean isFormOf(String stem, String word) {
        return word.equals(stem)
                || (stem.length() >= SHORTEST_STEM
                        && word.length() <= stem.length() + LONGEST_ENDING
                        && word.startsWith(stem));
    }

    @Override
    public String toString() {
        return typed.spelled();
    }
}
