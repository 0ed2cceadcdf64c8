package onbai.core.scheduling;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;

/** A learner's day. It turns at 04:00 on their clock, so that a session past midnight stays in one day. */
public final class StudyDay {
    private static final LocalTime TURN = LocalTime.of(4, 0);

    private StudyDay() {}

    public static LocalDate of(Instant instant, ZoneId zone) {
        LocalDate date = LocalDate.ofInstant(instant, zone);
        return instant.isBefore(start(date, zone)) ? date.minusDays(1) : date;
    }

    public static Instant start(LocalDate day, ZoneId zone) {
        return day.atTime(TURN).atZone(zone).toInstant();
    }

    /** Of the day that is so many after the one that holds {@code now}. */
    public static Instant start(Instant now, int daysAhead, ZoneId zone) {
        return start(of(now, zone).plusDays(daysAhead), zone);
    }

    /** How often the day turned. Never negative, since one replica's clock may be behind another's. */
    public static long between(Instant from, Instant to, ZoneId zone) {
        return Math.max(0, ChronoUnit.DAYS.between(of(from, zone), of(to, zone)));
    }
}
