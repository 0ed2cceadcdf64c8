package onbai.learning.reminders;

import static java.util.stream.Collectors.joining;

import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneId;
import onbai.learning.review.ReviewQueue;
import onbai.learning.review.Today;
import onbai.people.account.Viewer;
import onbai.platform.database.Database;
import onbai.platform.database.Row;
import onbai.platform.jobs.JobHandler;
import onbai.platform.mail.Letter;
import onbai.platform.mail.Mailer;
import onbai.platform.web.Language;

/** Tells one learner how many reviews are due, if any are. */
@Singleton
class MailReminder implements JobHandler<MailReminder.Order> {
    static final String KIND = "mail-reminder";

    record Order(long account, LocalDate day) {}

    private record Recipient(Viewer learner, Language language, String code) {}

    private final Database database;
    private final ReviewQueue queue;
    private final Mailer mailer;
    private final Clock clock;

    MailReminder(Database database, ReviewQueue queue, Mailer mailer, Clock clock) {
        this.database = database;
        this.queue = queue;
        this.mailer = mailer;
        this.clock = clock;
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public Class<Order> payloadType() {
        return Order.class;
    }

    @Override
    public int mostTries() {
        return Mailer.TRIES;
    }

    /** One that was held up past its day is dropped, since the new day has its own. */
    @Override
    public void run(Order order) {
        database.first("""
                        select id, email, name, admin, coalesce(zone, 'UTC') as zone, language, unsubscribe_code
                        from reminder join account on id = account_id where id = ? and not locked""", MailReminder::recipient, order.account())
                .filter(to -> LocalDate.ofInstant(clock.instant(), to.learner().zone())
                        .equals(order.day()))
                .ifPresent(this::remind);
    }

    private void remind(Recipient to) {
        Today today = queue.today(to.learner());
        if (today.due().isEmpty()) {
            return;
        }
        String courses = today.courses().stream()
                .map(course -> "- " + course.title() + ": " + today.dueIn(course))
                .collect(joining("\n"));
        String unsubscribe = mailer.link(ReminderPages.UNSUBSCRIBE + to.code());
        mailer.send(new Letter(
                to.learner().email(),
                to.language().text("reminders.subject", today.due().size()),
                to.language().text("reminders.text", to.learner().name(), courses, mailer.link("/review"), unsubscribe),
                unsubscribe));
    }

    private static Recipient recipient(Row row) throws SQLException {
        var learner = new Viewer(
                row.asLong("id"), row.text("email"), row.text("name"), row.is("admin"), ZoneId.of(row.text("zone")));
        return new Recipient(learner, Language.ofTag(row.text("language")), row.text("unsubscribe_code"));
    }
}
