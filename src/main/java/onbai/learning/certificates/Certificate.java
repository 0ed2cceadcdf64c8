package onbai.learning.certificates;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import onbai.platform.web.Language;

/** What was true on the day when it was issued. */
public record Certificate(
        String code, String holder, String courseTitle, String courseLang, int lessons, LocalDate issuedOn) {

    public String url() {
        return "/certificates/" + code;
    }

    public String date(Language language) {
        return DateTimeFormatter.ofLocalizedDate(FormatStyle.LONG)
                .withLocale(language.locale())
                .format(issuedOn);
    }
}
