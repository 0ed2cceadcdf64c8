package onbai.people.account;

import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import onbai.platform.database.Database;
import onbai.platform.web.Refusal;

/** A site has no default password. Until it has an admin, whoever reads its console gets a link that makes one. */
@Singleton
public class FirstAdmin {
    static final String PATH = "/first-admin/";
    private static final Duration LINK_LIFE = Duration.ofDays(1);

    private final Database database;
    private final Tokens tokens;
    private final Passwords passwords;
    private final CreateAccount createAccount;
    private final SignIn signIn;
    private final Clock clock;

    FirstAdmin(
            Database database,
            Tokens tokens,
            Passwords passwords,
            CreateAccount createAccount,
            SignIn signIn,
            Clock clock) {
        this.database = database;
        this.tokens = tokens;
        this.passwords = passwords;
        this.createAccount = createAccount;
        this.signIn = signIn;
        this.clock = clock;
    }

    /** A new path on this site, unless it has an admin. Blocks. */
    public Optional<String> link() {
        String token = tokens.create();
        int stored = database.update(
                "insert into admin_link select ?, ? where not exists (select from account where admin)",
                Tokens.hash(token).asBytes(),
                clock.instant());
        return stored == 0 ? Optional.empty() : Optional.of(PATH + token);
    }

    /** Blocks. */
    void requireOpen(String token) {
        boolean open = tokens.isOurs(token)
                && database.first(
                                """
                        select from admin_link
                        where token_hash = ? and created_at > ? and not exists (select from account where admin)
                        """,
                                row -> true,
                                Tokens.hash(token).asBytes(),
                                clock.instant().minus(LINK_LIFE))
                        .isPresent();
        if (!open) {
            throw new Refusal(404, "account.linkSpent");
        }
    }

    Uni<SignedIn> claim(String token, NewAccount fields, Origin origin) {
        return passwords.inTurn(() -> database.inTransaction(() -> {
            // Of two claims at once, the second waits here and then finds no link.
            database.update("lock table admin_link in exclusive mode");
            requireOpen(token);
            database.update("delete from admin_link");
            return signIn.as(createAccount.vouched(fields, true, origin.zone(), origin.language()), origin);
        }));
    }
}
