package onbai.people.entrance;

import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import onbai.people.account.CreateAccount;
import onbai.people.account.NewAccount;
import onbai.people.account.Origin;
import onbai.people.account.SignIn;
import onbai.people.account.SignedIn;
import onbai.people.account.Viewer;
import onbai.people.credential.Passwords;
import onbai.people.credential.Tokens;
import onbai.platform.database.Sql;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** A site has no default password. Until it has an admin, whoever reads its console gets a link that makes one. */
@Singleton
public record FirstAdmin(
        Sql sql, Tokens tokens, Passwords passwords, CreateAccount createAccount, SignIn signIn, Clock clock) {
    static final String PATH = "/first-admin/";
    private static final Duration LINK_LIFE = Duration.ofDays(1);

    /** A new path on this site, unless it has an admin.  */
    public Optional<String> link() {
        String token = tokens.create();
        int stored = sql.update(
                        "insert into admin_link select :hash, :now where not exists (select from account where admin)")
                .bind("hash", Tokens.hash(token).asBytes())
                .bind("now", clock.instant())
                .execute();
        return stored == 0 ? Optional.empty() : Optional.of(PATH + token);
    }

    void requireOpen(String token) {
        boolean open = tokens.isOurs(token)
                && sql.query("""
                select exists (select from admin_link where token_hash = :hash and created_at > :oldest)
                   and not exists (select from account where admin)""")
                        .bind("hash", Tokens.hash(token).asBytes())
                        .bind("oldest", clock.instant().minus(LINK_LIFE))
                        .mapTo(Boolean.class)
                        .one();
        if (!open) {
            throw new Refusal(404, "account.linkSpent");
        }
    }

    Uni<SignedIn> claimInTurn(@Nullable Viewer actor, String token, NewAccount fields, Origin origin) {
        return passwords.inTurn(() -> claim(actor, token, fields, origin));
    }

    /** {@code actor} is whoever was signed in as they used the link. */
    SignedIn claim(@Nullable Viewer actor, String token, NewAccount fields, Origin origin) {
        return sql.inTransaction(() -> {
            // Of two claims at once, the second waits here and then finds no link.
            sql.update("lock table admin_link in exclusive mode").execute();
            requireOpen(token);
            sql.update("delete from admin_link").execute();
            return signIn.as(createAccount.vouched(actor, fields, true, origin.zone(), origin.language()), origin);
        });
    }
}
