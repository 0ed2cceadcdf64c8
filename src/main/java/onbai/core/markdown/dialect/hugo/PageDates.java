package onbai.core.markdown.dialect.hugo;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoField;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import onbai.core.markdown.dialect.Arrangement;
import onbai.core.markdown.source.FrontMatter;
import onbai.core.markdown.source.Source;

/** The dates between which Hugo builds a page. As there, they count at the time of reading, and in UTC by default. */
record PageDates(Arrangement lessons, boolean isSite) {
    static final List<String> SETTINGS = List.of("buildfuture", "buildexpired");
    private static final List<String> STARTS = List.of("publishdate", "pubdate");
    private static final List<String> ENDS = List.of("expirydate", "unpublishdate");

    /** These stand in for a start, but may also hold what is no date. */
    private static final List<String> LOOSE_STARTS = List.of("published", "date");

    private static final DateTimeFormatter FORMAT = new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .appendPattern("[uuuu-M-d][d MMM uuuu][['T'][ ]H:mm[:ss]]")
            .optionalStart()
            .appendFraction(ChronoField.NANO_OF_SECOND, 1, 9, true)
            .optionalEnd()
            .appendPattern("[ ][XXX][XX]")
            .parseDefaulting(ChronoField.HOUR_OF_DAY, 0)
            .toFormatter(Locale.ENGLISH)
            .withZone(ZoneOffset.UTC);

    /** {@code message} takes the key. */
    private record Effect(String key, boolean holdsBack, String message) {}

    static boolean areIn(FrontMatter front) {
        return Stream.concat(STARTS.stream(), ENDS.stream())
                .anyMatch(key -> front.text(key).isPresent());
    }

    boolean holdBack(FrontMatter front) {
        return effect(front::text).filter(Effect::holdsBack).isPresent();
    }

    boolean holdBackBelow(FrontMatter section) {
        return cascading(section).filter(Effect::holdsBack).isPresent();
    }

    void report(Source lesson) {
        FrontMatter front = lesson.front();
        effect(front::text).ifPresent(effect -> warn(lesson, effect.key(), effect));
        cascading(front).ifPresent(effect -> warn(lesson, "cascade", effect));
    }

    private void warn(Source lesson, String at, Effect effect) {
        lessons.report(lesson).warning(lesson.front().line(at), effect.message().formatted(effect.key()));
    }

    private Optional<Effect> cascading(FrontMatter section) {
        return effect(key -> section.inner("cascade." + key));
    }

    private Optional<Effect> effect(Function<String, Optional<String>> values) {
        Optional<String> start = STARTS.stream()
                .filter(key -> values.apply(key).isPresent())
                .findFirst()
                .or(() -> LOOSE_STARTS.stream()
                        .filter(key -> isSite
                                && values.apply(key).flatMap(PageDates::parse).isPresent())
                        .findFirst())
                .filter(key -> !isOn("buildfuture"));
        Optional<String> end = ENDS.stream()
                .filter(key -> values.apply(key).isPresent() && !isOn("buildexpired"))
                .findFirst();
        return Stream.concat(start.stream(), end.stream())
                .flatMap(key -> effect(key, values.apply(key).flatMap(PageDates::parse)).stream())
                .findFirst();
    }

    private Optional<Effect> effect(String key, Optional<Instant> date) {
        if (date.isEmpty()) {
            return Optional.of(
                    new Effect(key, true, "`%s` is not a date, so this lesson is a draft. Write it as 2030-01-31."));
        }
        boolean isAhead = date.get().isAfter(lessons.now());
        if (ENDS.contains(key)) {
            return Optional.of(
                    isAhead
                            ? new Effect(key, false, "This lesson stays on the site until a publish after its `%s`.")
                            : new Effect(key, true, "This lesson is a draft, as its `%s` has passed."));
        }
        return isAhead
                ? Optional.of(new Effect(key, true, "This lesson is a draft until a publish after its `%s`."))
                : Optional.empty();
    }

    private boolean isOn(String setting) {
        return lessons.book().fact(setting).orElse("").equalsIgnoreCase("true");
    }

    private static Optional<Instant> parse(String written) {
        try {
            return Optional.of(FORMAT.parse(written, Instant::from));
        } catch (DateTimeException noDate) {
            return Optional.empty();
        }
    }
}
