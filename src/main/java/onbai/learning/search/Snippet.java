package onbai.learning.search;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.stream.Stream;
import onbai.core.grading.PlainTex;
import onbai.platform.web.LocalPath;

/** A stretch of a text around a match, in pieces so that a page can mark the words that were found. */
public record Snippet(List<Piece> pieces) {
    private static final int WORDS_BEFORE = 8;
    private static final int WORDS = 32;
    private static final int LONGEST_LINKED_WORD = 64;
    private static final int REACH_CHARACTERS = 1_000;

    public record Piece(String text, boolean found) {}

    /** Shows the text around word number {@code match}, but nothing before word number {@code first}. */
    static Snippet of(String text, int first, int match, Predicate<Word> isFound) {
        int from = Math.max(first, match - WORDS_BEFORE);
        List<MatchResult> words = within(
                Words.WORD.matcher(text).results().skip(from).limit(WORDS).toList(), Math.max(0, match - from));
        List<Piece> pieces = new ArrayList<>();
        if (words.isEmpty()) {
            return new Snippet(pieces);
        }
        String lead = from > first ? "… " : "";
        int shown = words.get(0).start();
        for (MatchResult word : words) {
            if (isFound.test(Word.of(word.group()))) {
                pieces.add(new Piece(lead + text.substring(shown, word.start()), false));
                pieces.add(new Piece(word.group(), true));
                lead = "";
                shown = word.end();
            }
        }
        String rest = text.substring(shown, words.get(words.size() - 1).end());
        pieces.add(new Piece(lead + rest + (words.size() == WORDS ? " …" : ""), false));
        return new Snippet(pieces);
    }

    /** A word, or what stands between two, may be as long as the lesson. */
    private static List<MatchResult> within(List<MatchResult> words, int match) {
        int middle = match < words.size() ? words.get(match).start() : 0;
        return words.stream()
                .filter(word -> word.start() >= middle - REACH_CHARACTERS && word.end() <= middle + REACH_CHARACTERS)
                .toList();
    }

    /** A lesson's text does not say where its formulas are, so any piece with a command is taken to hold one. */
    Snippet withPlainFormulas() {
        return new Snippet(pieces.stream()
                .map(piece -> piece.text().contains("\\") ? new Piece(PlainTex.of(piece.text()), piece.found()) : piece)
                .toList());
    }

    public String text() {
        return String.join("", pieces.stream().map(Piece::text).toList()).replaceAll("\\s+", " ");
    }

    /** The fragment of an address by which a lesson's page finds this passage, and marks the words in it. */
    String fragment() {
        Stream<String> found = pieces.stream().filter(Piece::found).map(Piece::text);
        Stream<String> near =
                Words.WORD.matcher(text()).results().limit(2 * WORDS_BEFORE).map(MatchResult::group);
        return "#Found=" + joined(found) + "&Near=" + joined(near);
    }

    private static String joined(Stream<String> words) {
        return LocalPath.parameter(words.filter(word -> word.length() <= LONGEST_LINKED_WORD)
                .distinct()
                .collect(joining(" ")));
    }
}
