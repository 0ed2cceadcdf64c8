package onbai.authoring.exchange.bank;

import com.google.common.base.Ascii;

/** Something that did not carry over, with its place in the source. */
public record Remark(String where, String reason) {
    /** As much of the source's own text as a remark quotes. */
    public static String excerpt(String text) {
        return Ascii.truncate(text, 60, "…");
    }
}
