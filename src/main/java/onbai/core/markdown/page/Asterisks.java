package onbai.core.markdown.page;

import com.vladsch.flexmark.parser.core.delimiter.AsteriskDelimiterProcessor;
import java.util.regex.Pattern;

/**
 * CommonMark wants a space outside an asterisk that has punctuation inside, as in {@code **Note:** text}. Chinese,
 * Japanese and Korean put none there, so beside their characters none is needed.
 */
final class Asterisks extends AsteriskDelimiterProcessor {
    private static final Pattern EAST_ASIAN = Pattern.compile(
            "[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsHangul}\\u3001-\\u303f\\u30fc\\uff01-\\uff65]");

    Asterisks() {
        super(false);
    }

    @Override
    public boolean canBeOpener(
            String before,
            String after,
            boolean leftFlanking,
            boolean rightFlanking,
            boolean beforeIsPunctuation,
            boolean afterIsPunctuation,
            boolean beforeIsWhitespace,
            boolean afterIsWhiteSpace) {
        return leftFlanking
                || (!afterIsWhiteSpace && EAST_ASIAN.matcher(before + after).find());
    }

    @Override
    public boolean canBeCloser(
            String before,
            String after,
            boolean leftFlanking,
            boolean rightFlanking,
            boolean beforeIsPunctuation,
            boolean afterIsPunctuation,
            boolean beforeIsWhitespace,
            boolean afterIsWhiteSpace) {
        return rightFlanking
                || (!beforeIsWhitespace && EAST_ASIAN.matcher(before + after).find());
    }
}
