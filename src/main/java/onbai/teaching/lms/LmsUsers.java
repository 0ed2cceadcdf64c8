package onbai.teaching.lms;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Optional;
import onbai.people.account.AccessEnded;
import onbai.platform.database.Sql;
import onbai.platform.lti.Launch;
import onbai.platform.web.Refusal;

/** Which account each person of an LMS is. An address never decides that, since no LMS vouches for one. */
@Singleton
record LmsUsers(Sql sql) {
    /** Unless it {@code signsIn}, only the account's own session lets a launch through. */
    record User(long accountId, boolean signsIn, boolean admin) {}

    /** Until the transaction ends, no other launch makes an account for this person. */
    Optional<User> lock(Launch launch) {
        sql.lock(launch.issuer() + " " + launch.person().subject());
        return sql.query("""
                select account_id, signs_in, admin from lms_user join account on id = account_id
                where issuer = :issuer and subject = :person.subject""").bindMethods(launch).mapTo(User.class).findOne();
    }

    /** Whether the account is another person's of the same LMS. */
    boolean isTaken(long account, Launch launch) {
        return sql.query("""
                select exists (select from lms_user
                               where account_id = :account and issuer = :issuer and subject <> :person.subject and signs_in)""")
                .bindMethods(launch)
                .bind("account", account)
                .mapTo(Boolean.class)
                .one();
    }

    /** On the word of the account's owner. */
    void join(long account, Launch launch) {
        if (isTaken(account, launch)) {
            throw new Refusal(409, "lms.accountTaken");
        }
        sql.update("delete from lms_user where account_id = :account and issuer = :issuer")
                .bindMethods(launch)
                .bind("account", account)
                .execute();
        sql.update("insert into lms_user (issuer, subject, account_id) values (:issuer, :person.subject, :account)")
                .bindMethods(launch)
                .bind("account", account)
                .execute();
    }

    /** Whoever held the account before must not get back in through an LMS. Grades still go there. */
    void doubt(@Observes AccessEnded ended) {
        sql.update("update lms_user set signs_in = false where account_id = :account")
                .bindMethods(ended)
                .execute();
    }
}
