package onbai.people.account;

import jakarta.inject.Singleton;
import java.util.Locale;
import onbai.platform.jobs.JobKind;
import onbai.platform.jobs.Jobs;
import onbai.platform.jobs.NewJob;
import onbai.platform.mail.Letter;
import onbai.platform.mail.MailJob;
import onbai.platform.mail.Mailer;
import onbai.platform.web.Language;

/** Mails a link to an account's address. The link is made as the mail leaves, so no job ever holds one. */
@Singleton
@JobKind("mail-link")
public record MailLink(Jobs jobs, Links links, Mailer mailer) implements MailJob<MailLink.Order> {
    /** Stands for an address without an account, whose request must take as long as any other. */
    public static final long NOBODY = 0;

    public record Order(long account, Links.Purpose purpose, Language language) {}

    /** Sends at once, for a caller that is a job already. */
    public void sendReset(Viewer owner, Language language) {
        run(new Order(owner.id(), Links.Purpose.RESET, language));
    }

    /** Joins the caller's transaction. On a site without mail it does nothing. */
    public void queue(long account, Links.Purpose purpose, Language language) {
        if (mailer.isConfigured()) {
            jobs.enqueue(NewJob.of(kind(), new Order(account, purpose, language)));
        }
    }

    /** The mail holds nothing that its requester typed, so the site cannot be made to carry a stranger's words. */
    @Override
    public void run(Order order) {
        Account.withId(order.account()).filter(account -> !account.locked).ifPresent(account -> {
            String key = "mail." + order.purpose().name().toLowerCase(Locale.ROOT);
            String link = mailer.link(links.issue(order.account(), order.purpose()));
            mailer.send(new Letter(
                    account.email,
                    order.language().text(key + "Subject"),
                    order.language().text(key + "Text", link)));
        });
    }
}
