package onbai.people.account;

import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.util.Locale;
import onbai.platform.database.Sql;
import onbai.platform.jobs.JobKind;
import onbai.platform.jobs.Jobs;
import onbai.platform.jobs.NewJob;
import onbai.platform.mail.Letter;
import onbai.platform.mail.MailJob;
import onbai.platform.mail.Mailer;
import onbai.platform.web.Language;
import onbai.platform.web.LocalPath;
import org.jspecify.annotations.Nullable;

/** Mails a link to an account's address. The link is made as the mail leaves, so no job ever holds one. */
@Singleton
@JobKind("mail-link")
public record MailLink(Sql sql, Jobs jobs, AccountLinks links, Mailer mailer) implements MailJob<MailLink.Order> {
    /** Stands for an address without an account, whose request must take as long as any other. */
    public static final long NOBODY = 0;

    /** {@code next} is the page that the link leads on to. */
    public record Order(
            long account,
            AccountLinks.Purpose purpose,
            Language language,
            @Nullable String next) {}

    /** Sends at once, for a caller that is a job already. */
    public void sendReset(Viewer owner, Language language, String next) {
        run(new Order(owner.id(), AccountLinks.Purpose.RESET, language, next));
    }

    /** Joins the caller's transaction. On a site without mail it does nothing. */
    public void queue(long account, AccountLinks.Purpose purpose, Language language) {
        queue(new Order(account, purpose, language, null));
    }

    public void queue(Order order) {
        if (mailer.isConfigured()) {
            jobs.enqueue(NewJob.of(kind(), order));
        }
    }

    /** The row lock keeps a link for the old address from being made just after a change of address. */
    @Override
    public void run(Order order) {
        sql.inTransaction(() -> Account.<Account>findByIdOptional(order.account(), LockModeType.PESSIMISTIC_READ)
                        .filter(account -> !account.locked && account.viewer().hasAddress())
                        .map(account -> write(account.email, order)))
                .ifPresent(mailer::send);
    }

    /** The mail holds nothing that its requester typed, so the site cannot be made to carry a stranger's words. */
    private Letter write(String email, Order order) {
        String key = "mail." + order.purpose().name().toLowerCase(Locale.ROOT);
        String link = mailer.link(links.issue(order.account(), order.purpose(), LocalPath.orHome(order.next())));
        return new Letter(
                email, order.language().text(key + "Subject"), order.language().text(key + "Text", link));
    }
}
