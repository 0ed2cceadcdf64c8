package onbai.learning.reminders;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import onbai.platform.database.Database;
import onbai.platform.jobs.Jobs;
import onbai.platform.jobs.NewJob;
import onbai.platform.jobs.RecurringJob;
import onbai.platform.mail.Mailer;

/** Gives each learner one turn a day, at the first look after their hour has come. */
@Singleton
class QueueReminders implements RecurringJob {
    private record Wish(long account, int hour, ZonedDateTime now, LocalDate queuedOn) {
        boolean isDue() {
            return now.getHour() >= hour && queuedOn.isBefore(now.toLocalDate());
        }
    }

    private final Database database;
    private final Jobs jobs;
    private final Mailer mailer;
    private final Clock clock;

    QueueReminders(Database database, Jobs jobs, Mailer mailer, Clock clock) {
        this.database = database;
        this.jobs = jobs;
        this.mailer = mailer;
        this.clock = clock;
    }

    @Override
    public String kind() {
        return "queue-reminders";
    }

    /** Every zone's hour begins on a quarter of UTC's. */
    @Override
    public Duration every() {
        return Duration.ofMinutes(15);
    }

    @Override
    public void run(Instant quarter) {
        if (!mailer.isConfigured()) {
            return;
        }
        Instant now = clock.instant();
        database
                .list(
                        """
                        select id, hour, coalesce(zone, 'UTC') as zone, queued_on
                        from reminder join account on id = account_id where not locked""",
                        row -> new Wish(
                                row.asLong("id"),
                                row.asInt("hour"),
                                now.atZone(ZoneId.of(row.text("zone"))),
                                LocalDate.parse(row.text("queued_on"))))
                .stream()
                .filter(Wish::isDue)
                .forEach(this::queue);
    }

    private void queue(Wish wish) {
        LocalDate today = wish.now().toLocalDate();
        database.inTransaction(() -> {
            int taken = database.update(
                    "update reminder set queued_on = ? where account_id = ? and queued_on < ?",
                    today,
                    wish.account(),
                    today);
            if (taken == 1) {
                // The key outlives the row, so switching reminders off and on again brings no second one.
                jobs.enqueue(NewJob.of(MailReminder.KIND, new MailReminder.Order(wish.account(), today))
                        .once(wish.account() + " " + today));
            }
            return taken;
        });
    }
}
