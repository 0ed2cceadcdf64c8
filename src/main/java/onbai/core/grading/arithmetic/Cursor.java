package onbai.core.grading.arithmetic;

import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A place in a text whose spaces stand singly. Each look at what comes next passes over one. */
final class Cursor {
    static final String OPENING = "([{";
    static final String CLOSING = ")]}";

    private final String text;
    private int at;

    Cursor(String text) {
        this.text = text;
    }

    boolean atSpace() {
        return text.startsWith(" ", at);
    }

    boolean afterDigit() {
        return at > 0 && Character.isDigit(text.charAt(at - 1));
    }

    /** Whether what came last shows where it ends, by a bracket or by being raised. */
    boolean afterBracket() {
        return at > 0 && (CLOSING + Keyboards.RAISED).indexOf(text.charAt(at - 1)) >= 0;
    }

    /** 0 at the end. */
    char peek() {
        return next() < text.length() ? text.charAt(next()) : 0;
    }

    boolean sees(String anyOf) {
        return anyOf.indexOf(peek()) >= 0;
    }

    Optional<MatchResult> sees(Pattern pattern) {
        Matcher matcher = pattern.matcher(text).region(next(), text.length());
        return matcher.lookingAt() ? Optional.of(matcher) : Optional.empty();
    }

    boolean take(String token) {
        boolean found = text.startsWith(token, next());
        at = found ? next() + token.length() : at;
        return found;
    }

    Optional<MatchResult> take(Pattern pattern) {
        Optional<MatchResult> found = sees(pattern);
        found.ifPresent(match -> at = match.end());
        return found;
    }

    void skip(int characters) {
        at = next() + characters;
    }

    /** With the space before it, if there is one. */
    String rest() {
        return text.substring(at);
    }

    Misread unexpected() {
        String rest = rest().strip();
        return rest.isEmpty()
                ? new Misread(Misread.Reason.UNFINISHED, "")
                : new Misread(Misread.Reason.UNEXPECTED, Character.toString(rest.codePointAt(0)));
    }

    private int next() {
        return atSpace() ? at + 1 : at;
    }
}
