package onbai.platform.mail;

import io.quarkus.qute.TemplateExtension;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import onbai.platform.web.LinkCode;

/** The one rule for an address that mail can be sent to. SMTP carries ASCII, and a client may mangle anything else. */
public final class Address {
    public static final int LONGEST = 254;

    private static final String ATOM = "[a-zA-Z0-9!#$%&'*+/=?^_`{|}~-]++";
    private static final Pattern MAILBOX = Pattern.compile(ATOM + "(?:\\." + ATOM + ")*+");

    private static final String NOWHERE = "@no-address.invalid";

    private Address() {}

    /** What an account without an address has in its place, since each needs one of its own. */
    public static String standIn() {
        return LinkCode.create() + NOWHERE;
    }

    /** Empty for a {@link #standIn}. */
    @TemplateExtension(namespace = "address")
    public static String shown(String email) {
        return email.endsWith(NOWHERE) ? "" : email;
    }

    /** In lower case and ASCII, with an international domain as {@code xn--…}. Nothing if it has no such form. */
    public static Optional<String> of(String email) {
        int at = email.indexOf('@');
        if (at < 0
                || email.length() > LONGEST
                || !MAILBOX.matcher(email.substring(0, at)).matches()) {
            return Optional.empty();
        }
        return Domains.inAscii(email.substring(at + 1))
                .map(domain -> email.substring(0, at + 1).toLowerCase(Locale.ROOT) + domain)
                .filter(address -> address.length() <= LONGEST);
    }

    /** The same for every spelling of one address. */
    public static String key(String email) {
        return of(email).orElse(email);
    }

    /** The forms in which an address may be stored, its own first: format 1 kept a domain as it was typed. */
    public static List<String> spellings(String email) {
        String key = key(email);
        return List.of(email, key, key.substring(0, key.lastIndexOf('@') + 1) + Domains.inUnicode(Domains.of(key)));
    }
}
