package onbai.platform.mail;

import com.google.common.base.Splitter;
import com.google.common.net.InternetDomainName;
import java.util.List;
import java.util.Locale;

/** The part of an address after the {@code @}, and lists of them as people type them. */
public final class Domains {
    private static final Splitter WORDS = Splitter.onPattern("[\\s,;]+@?|^@").omitEmptyStrings();

    private Domains() {}

    public static String of(String email) {
        return email.substring(email.lastIndexOf('@') + 1).toLowerCase(Locale.ROOT);
    }

    public static List<String> words(String typed) {
        return WORDS.splitToStream(typed.toLowerCase(Locale.ROOT)).distinct().toList();
    }

    public static boolean isValid(String word) {
        return InternetDomainName.isValid(word) && word.contains(".") && !word.endsWith(".");
    }
}
