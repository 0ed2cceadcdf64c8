package onbai.platform.web;

import io.vertx.core.http.Cookie;
import io.vertx.core.http.HttpServerRequest;
import java.math.BigDecimal;
import java.text.MessageFormat;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.stream.Stream;

/** A language of the interface. Courses may be in any language. */
public enum Language {
    EN,
    VI;

    static final String COOKIE = "onbai-language";

    private final String tag = name().toLowerCase(Locale.ROOT);
    private final Locale locale = Locale.forLanguageTag(tag);

    public String tag() {
        return tag;
    }

    public Locale locale() {
        return locale;
    }

    public Language other() {
        return this == EN ? VI : EN;
    }

    /** The reader's own choice, else their browser's first. */
    public static Language of(HttpServerRequest request) {
        Cookie chosen = request.getCookie(COOKIE);
        String wanted = chosen != null ? chosen.getValue() : request.getHeader("accept-language");
        return wanted == null ? EN : ofTag(wanted);
    }

    public static Language ofTag(String tag) {
        return tag.regionMatches(true, 0, VI.tag, 0, 2) ? VI : EN;
    }

    /** The message under {@code key}, such as {@code account.signIn} in {@code messages/vi/account.properties}. */
    public String text(String key, Object... arguments) {
        String bundle = "messages." + tag + "." + key.substring(0, key.indexOf('.'));
        String pattern = ResourceBundle.getBundle(bundle, Locale.ROOT).getString(key);
        return arguments.length == 0
                ? pattern
                : new MessageFormat(pattern, locale)
                        .format(Stream.of(arguments)
                                .map(argument -> argument instanceof ZonedDateTime time ? time(time) : argument)
                                .toArray());
    }

    /** With this language's decimal mark. It is quick enough for every cell of a large table. */
    public String decimal(BigDecimal number) {
        return number.toPlainString().replace('.', this == VI ? ',' : '.');
    }

    /** The day comes before the month, as it does in {@link #time}. */
    public String date(LocalDate day, FormatStyle style) {
        return DateTimeFormatter.ofLocalizedDate(style)
                .withLocale(this == EN ? Locale.UK : locale)
                .format(day);
    }

    /** To the minute, with its offset from GMT. It is also how a message prints such an argument. */
    public String time(ZonedDateTime time) {
        return DateTimeFormatter.ofPattern(text("web.timePattern"), locale).format(time);
    }
}
