package onbai.platform.web;

import com.ibm.icu.util.ULocale;
import io.quarkus.qute.TemplateExtension;
import io.quarkus.qute.TemplateExtension.TemplateAttribute;
import java.text.NumberFormat;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Locale;

/** What templates may call as {@code ui:...}. */
@TemplateExtension(namespace = "ui")
final class Ui {
    private static final double DAYS_PER_MONTH = 30.4;
    private static final double DAYS_PER_YEAR = 365;

    private Ui() {}

    static Frame frame(@TemplateAttribute(Frame.ATTRIBUTE) Object frame) {
        return (Frame) frame;
    }

    static String t(@TemplateAttribute(Frame.ATTRIBUTE) Object frame, String key) {
        return language(frame).text(key);
    }

    static String t(@TemplateAttribute(Frame.ATTRIBUTE) Object frame, String key, Object first) {
        return language(frame).text(key, first);
    }

    static String t(@TemplateAttribute(Frame.ATTRIBUTE) Object frame, String key, Object first, Object second) {
        return language(frame).text(key, first, second);
    }

    static String t(
            @TemplateAttribute(Frame.ATTRIBUTE) Object frame, String key, Object first, Object second, Object third) {
        return language(frame).text(key, first, second, third);
    }

    static String asset(String path) {
        return Assets.url(path);
    }

    static String parameter(String text) {
        return LocalPath.parameter(text);
    }

    /** A language's, as HTML's {@code dir} takes it. */
    static String direction(String tag) {
        return ULocale.forLanguageTag(tag).isRightToLeft() ? "rtl" : "ltr";
    }

    /** A language's name for itself. */
    static String languageName(String tag) {
        Locale locale = Locale.forLanguageTag(tag);
        return locale.getDisplayLanguage(locale);
    }

    /** A share from 0 to 1, as a whole percentage. */
    static String percent(@TemplateAttribute(Frame.ATTRIBUTE) Object frame, Number share) {
        return NumberFormat.getPercentInstance(language(frame).locale()).format(share);
    }

    /** A length of time in its one largest unit, such as "10 min" or "3 days". */
    static String span(@TemplateAttribute(Frame.ATTRIBUTE) Object frame, Duration span) {
        Language language = language(frame);
        long minutes = Math.max(1, Math.round(span.toSeconds() / 60.0));
        long hours = Math.round(minutes / 60.0);
        long days = Math.round(hours / 24.0);
        if (minutes < 60) {
            return language.text("web.minutes", minutes);
        } else if (hours < 24) {
            return language.text("web.hours", hours);
        } else if (days < 60) {
            return language.text("web.days", days);
        }
        return days < DAYS_PER_YEAR
                ? language.text("web.months", days / DAYS_PER_MONTH)
                : language.text("web.years", days / DAYS_PER_YEAR);
    }

    /** With the reader's separator of thousands. */
    static String count(@TemplateAttribute(Frame.ATTRIBUTE) Object frame, Number count) {
        return NumberFormat.getIntegerInstance(language(frame).locale()).format(count);
    }

    /** With up to three decimals. */
    static String number(@TemplateAttribute(Frame.ATTRIBUTE) Object frame, Number number) {
        return NumberFormat.getInstance(language(frame).locale()).format(number);
    }

    static String time(@TemplateAttribute(Frame.ATTRIBUTE) Object frame, Instant at, ZoneId zone) {
        return language(frame).time(at.atZone(zone));
    }

    private static Language language(Object frame) {
        return ((Frame) frame).language();
    }
}
