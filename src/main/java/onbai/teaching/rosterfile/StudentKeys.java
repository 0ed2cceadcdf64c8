package onbai.teaching.rosterfile;

import java.util.Locale;
import onbai.platform.mail.Address;

/** What is compared to find a student in someone else's file. A key is empty where its value is. */
public final class StudentKeys {
    private StudentKeys() {}

    /** A spreadsheet drops a number's leading zeros, and may give it decimals. */
    public static String number(String number) {
        return number.toLowerCase(Locale.ROOT).replaceFirst("^0+(?=.)", "").replaceFirst("[.,]00?$", "");
    }

    public static String address(String email) {
        return Address.key(email.toLowerCase(Locale.ROOT));
    }
}
