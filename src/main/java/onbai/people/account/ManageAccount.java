package onbai.people.account;

import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.util.List;
import java.util.Map;
import onbai.people.credential.Revocations;
import onbai.platform.database.Sql;
import onbai.platform.web.Language;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** What admins do to accounts. Callers check who is asking. */
@Singleton
public record ManageAccount(
        Sql sql,
        CreateAccount createAccount,
        Sessions sessions,
        Revocations revocations,
        AccountLinks links,
        MailLink mailLink,
        AuditLog audit,
        Event<DeletingAccount> deleting,
        Event<DismissingAdmin> dismissing) {
    /** Makes an account without a password, and mails it a link to choose one if the site sends mail. */
    public long invite(Viewer actor, @Nullable String email, @Nullable String name, Language language) {
        return sql.inTransaction(() -> {
            long id = createAccount.withoutPassword(Fields.email(email), Fields.name(name), null, language).id;
            audit.onAccount(actor, AuditLog.Action.CREATED, id, "");
            mailLink.queue(id, AccountLinks.Purpose.WELCOME, language);
            return id;
        });
    }

    /** A path that sets the password. Its use confirms the address, so the admin vouches for whoever gets it. */
    public String resetLink(Viewer actor, long id) {
        return sql.inTransaction(() -> {
            if (find(id).locked) {
                throw new Refusal(409, "admin.unlockFirst");
            }
            audit.onAccount(actor, AuditLog.Action.RESET_LINK, id, "");
            return links.issue(id, AccountLinks.Purpose.WELCOME, "/");
        });
    }

    public void setLocked(Viewer actor, long id, boolean locked) {
        change(id, locked, () -> {
            if (Account.update(
                            "locked = :locked where id = :id and locked <> :locked", Map.of("id", id, "locked", locked))
                    == 1) {
                audit.onAccount(actor, locked ? AuditLog.Action.LOCKED : AuditLog.Action.UNLOCKED, id, "");
            }
            if (locked) {
                sessions.endAccess(id);
            }
        });
    }

    public void setAdmin(Viewer actor, long id, boolean admin) {
        change(id, !admin, () -> {
            if (admin) {
                requireConfirmed(id);
            } else if (find(id).admin) {
                dismissing.fire(new DismissingAdmin(id));
            }
            if (Account.update("admin = :admin where id = :id and admin <> :admin", Map.of("id", id, "admin", admin))
                    == 1) {
                audit.onAccount(actor, admin ? AuditLog.Action.ROLE_GIVEN : AuditLog.Action.ROLE_TAKEN, id, "admin");
            }
        });
    }

    /** The foreign keys take every row about the person along, and take their name off what they did to others. */
    public void delete(Viewer actor, long id) {
        change(id, true, () -> {
            audit.onAccount(actor, AuditLog.Action.DELETED, id, "#" + id);
            deleting.fire(new DeletingAccount(id));
            Account.delete("id", id);
        });
    }

    /** Anyone can sign up with any address, so a role that is given by address waits until it is confirmed. */
    public void requireConfirmed(long id) {
        Account account = find(id);
        if (!account.confirmed) {
            throw new Refusal(409, "admin.confirmFirst", account.email);
        }
    }

    private void change(long id, boolean endsAdmin, Runnable write) {
        sql.useTransaction(() -> {
            // Two admins who remove each other at once take turns here, and the second is refused.
            List<Long> admins = sql.query(
                            "select id from account where admin and not locked order by id for no key update")
                    .mapTo(Long.class)
                    .list();
            if (endsAdmin && admins.equals(List.of(id))) {
                throw new Refusal(409, "admin.lastAdmin");
            }
            // Whatever writes a learner's work locks this row first too, so neither can deadlock with a cascade.
            if (Account.findByIdOptional(id, LockModeType.PESSIMISTIC_WRITE).isEmpty()) {
                throw Refusal.notFound();
            }
            write.run();
            revocations.raise(id);
        });
        revocations.waitOutLease();
    }

    private static Account find(long id) {
        return Account.withId(id).orElseThrow(Refusal::notFound);
    }
}
