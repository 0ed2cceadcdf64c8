package onbai.people.account;

import jakarta.inject.Singleton;
import java.util.Locale;
import onbai.platform.database.Database;
import onbai.platform.jobs.JobHandler;
import onbai.platform.jobs.Jobs;
import onbai.platform.jobs.NewJob;
import onbai.platform.mail.Letter;
import onbai.platform.mail.Mailer;
import onbai.platform.web.Language;

/** Mails a link to an account's address. The link is made as the mail leaves, so no job ever holds one. */
@Singleton
class MailLink implements JobHandler<MailLink.Order> {
    /** Stands for an address without an account, whose request must take as long as any other. */
    static final long NOBODY = 0;

    record Order(long account, Links.Purpose purpose, Language language) {}

    private final Database database;
    private final Jobs jobs;
    private final Links links;
    private final Mailer mailer;

    MailLink(Database database, Jobs jobs, Links links, Mailer mailer) {
        this.database = database;
        this.jobs = jobs;
        this.links = links;
        this.mailer = mailer;
    }

    /** Joins the caller's transaction. On a site without mail it does nothing. */
    void queue(long account, Links.Purpose purpose, Language language) {
        if (mailer.isConfigured()) {
            jobs.enqueue(NewJob.of(kind(), new Order(account, purpose, language)));
        }
    }

    @Override
    public String kind() {
        return "mail-link";
    }

    @Override
    public Class<Order> payloadType() {
        return Order.class;
    }

    @Override
    public int mostTries() {
        return Mailer.TRIES;
    }

    /** The mail holds nothing that its requester typed, so the site cannot be made to carry a stranger's words. */
    @Override
    public void run(Order order) {
        database.first(
                        "select email from account where id = ? and not locked",
                        row -> row.text("email"),
                        order.account())
                .ifPresent(email -> {
                    String key = "mail." + order.purpose().name().toLowerCase(Locale.ROOT);
                    String link = mailer.link(links.issue(order.account(), order.purpose()));
                    mailer.send(new Letter(
                            email,
                            order.language().text(key + "Subject"),
                            order.language().text(key + "Text", link)));
                });
    }
}
