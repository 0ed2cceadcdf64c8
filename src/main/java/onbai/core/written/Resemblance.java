package onbai.core.written;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import onbai.core.grading.text.TextForms;

/** Tells which written answers are the same, and which are alike. */
public final class Resemblance {
    private static final int BITS = 256;
    private static final int PIECE_LENGTH = 4;

    private Resemblance() {}

    /** Equal for answers to one version that a blank would not tell apart. No two with files are the same. */
    public static String sameness(long itemVersion, Writing writing) {
        String folded = itemVersion + " " + writing.files() + TextForms.canonical(writing.text());
        return Hashing.sha256().hashString(folded, UTF_8).toString().substring(0, 32);
    }

    /**
     * Charikar's SimHash of the text's four-letter pieces, which need no spaces between words, as zeros and ones. The more
     * pieces two texts share, the fewer bits differ.
     */
    public static String likeness(String text) {
        String padded = "  " + TextForms.fold(TextForms.canonical(text)) + "  ";
        int[] votes = new int[BITS];
        IntStream.rangeClosed(0, padded.length() - PIECE_LENGTH)
                .mapToObj(start -> padded.substring(start, start + PIECE_LENGTH))
                .distinct()
                .forEach(piece -> vote(piece, votes));
        var bits = new StringBuilder(BITS);
        IntStream.of(votes).forEach(sum -> bits.append(sum > 0 ? '1' : '0'));
        return bits.toString();
    }

    private static void vote(String piece, int[] votes) {
        var random = new SplittableRandom(
                Hashing.murmur3_128().hashUnencodedChars(piece).asLong());
        for (int bit = 0; bit < BITS; bit++) {
            votes[bit] += random.nextBoolean() ? 1 : -1;
        }
    }
}
