package onbai.platform.mail;

import org.jspecify.annotations.Nullable;

/**
 * A mail in plain text, to one address.
 *
 * @param unsubscribeUrl takes a POST with no session, as mail programs send it (RFC 8058)
 */
public record Letter(
        String to, String subject, String text, @Nullable String unsubscribeUrl) {

    public Letter(String to, String subject, String text) {
        this(to, subject, text, null);
    }
}
