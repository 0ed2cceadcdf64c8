package onbai.people.account;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.Optional;
import onbai.platform.database.Database;
import onbai.platform.oidc.Identity;
import onbai.platform.web.Refusal;

/** Turns the provider's word into a session of our own. */
@Singleton
class SignInByProvider {
    private record Entry(long account, boolean handedOver) {}

    private final Database database;
    private final CreateAccount createAccount;
    private final SignUpRules rules;
    private final ProveAddress proveAddress;
    private final Revocations revocations;
    private final SignIn signIn;

    SignInByProvider(
            Database database,
            CreateAccount createAccount,
            SignUpRules rules,
            ProveAddress proveAddress,
            Revocations revocations,
            SignIn signIn) {
        this.database = database;
        this.createAccount = createAccount;
        this.rules = rules;
        this.proveAddress = proveAddress;
        this.revocations = revocations;
        this.signIn = signIn;
    }

    /** Blocks for the writes. */
    Uni<SignedIn> run(Identity person, Origin origin, String next) {
        Entry entry = database.inTransaction(() -> known(person).orElseGet(() -> link(person, origin, next)));
        Uni<SignedIn> session = Uni.createFrom()
                .item(database.inTransaction(
                        () -> signIn.as(requireNonNull(Account.<Account>findById(entry.account())), origin)));
        return entry.handedOver() ? session.call(revocations::inForce) : session;
    }

    private Optional<Entry> known(Identity person) {
        return database.first(
                "select account_id from external_identity where issuer = ? and subject = ?",
                row -> new Entry(row.asLong("account_id"), false),
                person.issuer(),
                person.subject());
    }

    /** The address counts only now, at the first sign-in. From then on the subject does. */
    private Entry link(Identity person, Origin origin, String next) {
        if (!person.emailVerified() || person.email().isEmpty()) {
            throw new Refusal(403, "sso.unverified");
        }
        String email = Fields.email(person.email());
        boolean existed = createAccount.existing(email).isPresent();
        if (!existed) {
            rules.admitVerified(email, next);
        }
        Account account = createAccount.findOrOpen(email, name(person, email), origin);
        database.update(
                "insert into external_identity (issuer, subject, account_id) values (?, ?, ?) on conflict do nothing",
                person.issuer(),
                person.subject(),
                account.id);
        if (known(person).isEmpty()) {
            // Schools give a leaver's address to a newcomer, who must not get the leaver's account with it.
            throw new Refusal(409, "sso.otherPerson");
        }
        if (!account.confirmed) {
            proveAddress.handOver(account.id, null);
        }
        return new Entry(account.id, existed && !account.confirmed);
    }

    private static String name(Identity person, String email) {
        try {
            return Fields.name(person.name());
        } catch (Refusal unusable) {
            return Ascii.truncate(email.substring(0, email.indexOf('@')), Fields.LONGEST_NAME, "");
        }
    }
}
