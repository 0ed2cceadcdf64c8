package onbai.people.account;

import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import onbai.platform.database.Database;
import onbai.platform.jobs.JobHandler;
import onbai.platform.jobs.Jobs;
import onbai.platform.jobs.NewJob;
import onbai.platform.mail.Letter;
import onbai.platform.mail.Mailer;
import onbai.platform.web.Language;
import onbai.platform.web.Refusal;

/** Sign-up by domain. No account exists until someone who reads the address's mail opens the link and makes it. */
@Singleton
class SignUpByMail implements JobHandler<SignUpByMail.Order> {
    static final String PATH = "/sign-up/by-mail/";
    private static final Duration LINK_LIFE = Duration.ofDays(3);

    record Order(long request, Language language) {}

    private final Database database;
    private final Jobs jobs;
    private final Mailer mailer;
    private final MailLink mailLink;
    private final Tokens tokens;
    private final Passwords passwords;
    private final SignUpRules rules;
    private final CreateAccount createAccount;
    private final SignIn signIn;
    private final Clock clock;

    SignUpByMail(
            Database database,
            Jobs jobs,
            Mailer mailer,
            MailLink mailLink,
            Tokens tokens,
            Passwords passwords,
            SignUpRules rules,
            CreateAccount createAccount,
            SignIn signIn,
            Clock clock) {
        this.database = database;
        this.jobs = jobs;
        this.mailer = mailer;
        this.mailLink = mailLink;
        this.tokens = tokens;
        this.passwords = passwords;
        this.rules = rules;
        this.createAccount = createAccount;
        this.signIn = signIn;
        this.clock = clock;
    }

    /** Blocks, for as long whether or not the address has an account. {@code next} is where the visitor is heading. */
    void queue(String email, String next, Language language) {
        database.inTransaction(() -> {
            long request = database.one(
                    "insert into sign_up_link (email, next, expires_at) values (?, ?, ?) returning id",
                    row -> row.asLong("id"),
                    email,
                    next,
                    clock.instant().plus(LINK_LIFE));
            return jobs.enqueue(NewJob.of(kind(), new Order(request, language)));
        });
    }

    /** The form that a link leads to. Blocks. */
    Form open(String token) {
        return database.first(
                        "select email, next from sign_up_link where token_hash = ? and expires_at > ?",
                        row -> Form.of(null, row.text("email"), row.text("next")),
                        Tokens.hash(token).asBytes(),
                        clock.instant())
                .orElseThrow(() -> new Refusal(404, "mail.linkSpent").leadingTo("/sign-up", "mail.newLink"));
    }

    /** For the address of an open link. */
    Uni<SignedIn> finish(NewAccount fields, Origin origin, String next) {
        return passwords.inTurn(() -> {
            rules.admitVerified(fields.email(), next);
            Account account = createAccount.confirmed(fields, origin);
            forget(fields.email());
            return signIn.as(account, origin);
        });
    }

    @Override
    public String kind() {
        return "mail-sign-up";
    }

    @Override
    public Class<Order> payloadType() {
        return Order.class;
    }

    @Override
    public int mostTries() {
        return Mailer.TRIES;
    }

    /** Someone who has an account already gets a link that sets its password. */
    @Override
    public void run(Order order) {
        database.first("select email from sign_up_link where id = ?", row -> row.text("email"), order.request())
                .ifPresent(email -> createAccount
                        .existing(email)
                        .ifPresentOrElse(owner -> reset(owner, order), () -> invite(email, order)));
    }

    private void reset(Viewer owner, Order order) {
        mailLink.run(new MailLink.Order(owner.id(), Links.Purpose.RESET, order.language()));
        forget(owner.email());
    }

    private void invite(String email, Order order) {
        String token = tokens.create();
        database.update(
                "update sign_up_link set token_hash = ?, expires_at = ? where id = ?",
                Tokens.hash(token).asBytes(),
                clock.instant().plus(LINK_LIFE),
                order.request());
        Language language = order.language();
        mailer.send(new Letter(
                email,
                language.text("mail.welcomeSubject"),
                language.text("mail.signUpText", mailer.link(PATH + token))));
    }

    private void forget(String email) {
        database.update("delete from sign_up_link where email = ?", email);
    }
}
