package onbai.learning.reminders;

import static java.util.stream.Collectors.joining;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.LocalDate;
import onbai.learning.review.ReviewQueue;
import onbai.learning.review.Today;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import onbai.platform.jobs.JobKind;
import onbai.platform.mail.Letter;
import onbai.platform.mail.MailJob;
import onbai.platform.mail.Mailer;
import onbai.platform.web.Language;
import org.jdbi.v3.core.mapper.Nested;

/** Tells one learner how many reviews are due, if any are. */
@Singleton
@JobKind("mail-reminder")
record MailReminder(Sql sql, ReviewQueue queue, Mailer mailer, Clock clock) implements MailJob<MailReminder.Order> {

    record Order(long account, LocalDate day) {}

    record Recipient(@Nested Viewer learner, String language, String unsubscribeCode) {}

    /** One that was held up past its day is dropped, since the new day has its own. */
    @Override
    public void run(Order order) {
        sql.query("""
                        select id, email, name, admin, coalesce(zone, 'UTC') as zone, language, unsubscribe_code
                        from reminder join account on id = account_id where id = :id and hour is not null and not locked""")
                .bind("id", order.account())
                .mapTo(Recipient.class)
                .findOne()
                .filter(to -> LocalDate.ofInstant(clock.instant(), to.learner().zone())
                        .equals(order.day()))
                .ifPresent(this::remind);
    }

    private void remind(Recipient to) {
        Today today = queue.today(to.learner());
        if (today.due().isEmpty()) {
            return;
        }
        Language language = Language.ofTag(to.language());
        String courses = today.sources().stream()
                .map(source -> "- " + source.title(language) + ": " + today.dueIn(source))
                .collect(joining("\n"));
        String unsubscribe = mailer.link(ReminderResource.UNSUBSCRIBE + to.unsubscribeCode());
        mailer.send(new Letter(
                to.learner().email(),
                language.text("reminders.subject", today.due().size()),
                language.text("reminders.text", to.learner().name(), courses, mailer.link("/review"), unsubscribe),
                unsubscribe));
    }
}
