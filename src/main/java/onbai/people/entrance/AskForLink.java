package onbai.people.entrance;

import jakarta.inject.Singleton;
import java.time.Duration;
import onbai.people.account.Account;
import onbai.people.account.AccountLinks;
import onbai.people.account.Fields;
import onbai.people.account.MailLink;
import onbai.people.account.Origin;
import onbai.people.account.Viewer;
import onbai.people.credential.Tokens;
import onbai.platform.mail.Mailer;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import org.jspecify.annotations.Nullable;

/** Requests for a mailed link. Each blocks, and none tells whether the address has an account. */
@Singleton
record AskForLink(RateLimiter limiter, Mailer mailer, MailLink mailLink, SignUpRules rules, SignUpByMail signUpByMail) {
    private static final Limit BY_SOURCE = new Limit("mail-link", 300, Duration.ofHours(1));
    private static final Limit BY_EMAIL = new Limit("mail-link-to", 5, Duration.ofHours(1));

    void reset(@Nullable String typedEmail, String next, Origin origin) {
        String email = Fields.email(typedEmail);
        admit(email, origin);
        long account =
                Account.withEmail(email).map(found -> found.viewer().id()).orElse(MailLink.NOBODY);
        mailLink.queue(new MailLink.Order(account, AccountLinks.Purpose.RESET, origin.language(), next));
    }

    void confirmation(Viewer viewer, Origin origin) {
        admit(Fields.email(viewer.email()), origin);
        mailLink.queue(viewer.id(), AccountLinks.Purpose.CONFIRM, origin.language());
    }

    void signUp(@Nullable String typedEmail, String next, Origin origin) {
        String email = Fields.email(typedEmail);
        rules.admitVerified(email, next);
        admit(email, origin);
        signUpByMail.queue(email, next, origin.language());
    }

    private void admit(String email, Origin origin) {
        mailer.require();
        limiter.require(BY_SOURCE, origin.address());
        limiter.require(BY_EMAIL, Tokens.hash(email).toString());
    }
}
