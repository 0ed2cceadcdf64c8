package onbai.learning.schedule;

import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import onbai.core.dates.Dates;
import onbai.core.standing.Percent;
import onbai.platform.web.Language;

/** A student's dates for one lesson, in words and in their own zone. */
public record DateLine(Dates dates, ZoneId zone, Instant now) {

    public boolean isEmpty() {
        return dates.hasOpened(now) && dates.expectedBy() == null;
    }

    public boolean isClosed() {
        return dates.hasClosed(now);
    }

    /** All that is still of use, one to a line. */
    public String text(Language language) {
        return String.join("\n", parts(language));
    }

    /** The one date that matters most now. */
    public String brief(Language language) {
        return isEmpty() ? "" : parts(language).get(0);
    }

    private List<String> parts(Language language) {
        List<String> parts = new ArrayList<>();
        Instant opens = dates.opens();
        Instant due = dates.due();
        Instant closes = dates.closes();
        if (closes != null && dates.hasClosed(now)) {
            return List.of(language.text("schedule.closedAt", closes.atZone(zone)));
        }
        if (opens != null && !dates.hasOpened(now)) {
            parts.add(language.text("schedule.opensAt", opens.atZone(zone)));
        }
        if (due != null && !due.equals(closes)) {
            parts.add(language.text(dates.isLate(now) ? "schedule.wasDueAt" : "schedule.dueAt", due.atZone(zone)));
            if (dates.latePenalty() > 0) {
                parts.add(language.text("schedule.lateLoses", Percent.of(dates.latePenalty())));
            }
        }
        if (closes != null) {
            parts.add(language.text("schedule.closesAt", closes.atZone(zone)));
        }
        return parts;
    }
}
