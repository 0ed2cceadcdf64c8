package onbai.people.account;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.CharMatcher;
import java.text.Normalizer;
import java.time.ZoneId;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import onbai.platform.mail.Address;
import onbai.platform.text.OneLine;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** What people type about themselves, checked and put in one form. Lengths are in characters. */
public final class Fields {
    public static final int LONGEST_NAME = OneLine.LONGEST;
    static final int SHORTEST_PASSWORD = 8;
    static final int LONGEST_PASSWORD = 256;

    private static final Pattern EMAIL = Pattern.compile("[^@\\p{Z}\\p{C}<>,;\"]+@[\\p{L}\\p{M}\\p{N}.-]+");
    private static final Set<String> ZONES = ZoneId.getAvailableZoneIds();

    /** Normalising takes quadratic time on a long run of accents, so what is far past every limit is left as it is. */
    private static final int LONGEST_NORMALISED = 2_000;

    private Fields() {}

    /** An address to store or to mail. */
    public static String email(@Nullable String typed) {
        return Address.of(soughtEmail(typed)).orElseThrow(() -> Refusal.invalid("account.emailUnmailable"));
    }

    /** An address to find an account by. An account of format 1 may have one that no mail can reach. */
    static String soughtEmail(@Nullable String typed) {
        String email = CharMatcher.whitespace().trimFrom(composed(typed)).toLowerCase(Locale.ROOT);
        if (length(email) > Address.LONGEST) {
            throw Refusal.invalid("account.emailTooLong", Address.LONGEST);
        } else if (!EMAIL.matcher(email).matches()) {
            throw Refusal.invalid("account.emailMalformed");
        }
        return email;
    }

    public static String name(@Nullable String typed) {
        String name = CharMatcher.whitespace().trimAndCollapseFrom(composed(typed), ' ');
        if (length(name) > LONGEST_NAME) {
            throw Refusal.invalid("account.nameTooLong", LONGEST_NAME);
        } else if (!OneLine.isPrintable(name)) {
            throw Refusal.invalid("account.nameUnprintable");
        } else if (!OneLine.isVisible(name)) {
            throw Refusal.invalid("account.nameMissing");
        }
        return name;
    }

    /** Keyboards differ in how they encode an accent, so passwords are compared composed. */
    static String password(@Nullable String typed) {
        return composed(typed);
    }

    static String newPassword(@Nullable String typed) {
        String password = password(typed);
        if (length(password) < SHORTEST_PASSWORD) {
            throw Refusal.invalid("account.passwordTooShort", SHORTEST_PASSWORD);
        } else if (length(password) > LONGEST_PASSWORD) {
            throw Refusal.invalid("account.passwordTooLong", LONGEST_PASSWORD);
        }
        return password;
    }

    public static Optional<String> zone(@Nullable String typed) {
        return Optional.ofNullable(typed).filter(ZONES::contains);
    }

    private static String composed(@Nullable String typed) {
        String text = requireNonNullElse(typed, "");
        return text.length() > LONGEST_NORMALISED ? text : Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    private static int length(String text) {
        return text.codePointCount(0, text.length());
    }
}
