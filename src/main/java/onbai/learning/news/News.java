package onbai.learning.news;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;

/** The table {@code news}. It checks no access. */
@Singleton
public record News(Sql sql, Clock clock) {
    private static final String ADD = """
            insert into news select id, :kind, :subject, :course, :now, 'new' from account where id = any (:accounts) order by id
            on conflict (account_id, kind, subject_id) do""";

    record Entry(String kind, long subjectId, long courseId, Instant happenedAt, String state) {
        boolean isSeen() {
            return state.equals("seen");
        }
    }

    /** Makes it new again for those who have had it. */
    public void tell(Collection<Long> accounts, String kind, long course, long subject) {
        add(ADD + " update set (happened_at, state) = (excluded.happened_at, 'new')", accounts, kind, course, subject);
    }

    /** Passes over those who have had it. */
    public void tellOnce(Collection<Long> accounts, String kind, long course, long subject) {
        add(ADD + " nothing", accounts, kind, course, subject);
    }

    /** They have met its subject by themselves. */
    public void see(Viewer reader, String kind, long subject) {
        sql.update(
                        "update news set state = 'seen' where (account_id, kind, subject_id) = (:reader, :kind, :subject) and state <> 'seen'")
                .bindMap(Map.of("reader", reader.id(), "kind", kind, "subject", subject))
                .execute();
    }

    /** Newest first. */
    List<Entry> of(long account, List<String> states, int most) {
        return sql.query(
                        "select * from news where account_id = :account and state = any (:states) order by happened_at desc limit :most")
                .bindMap(Map.of("account", account, "most", most))
                .bindArray("states", String.class, states)
                .mapTo(Entry.class)
                .list();
    }

    /** What happened later stays as it is, and what was seen stays seen. */
    void mark(long account, String state, Instant upTo) {
        sql.update(
                        "update news set state = :state where account_id = :account and state <> 'seen' and happened_at <= :upTo")
                .bindMap(Map.of("account", account, "state", state, "upTo", upTo))
                .execute();
    }

    void forget(Instant before) {
        sql.update("delete from news where happened_at < :before")
                .bind("before", before)
                .execute();
    }

    private void add(String statement, Collection<Long> accounts, String kind, long course, long subject) {
        if (!accounts.isEmpty()) {
            sql.update(statement)
                    .bindArray("accounts", Long.class, accounts)
                    .bindMap(Map.of("kind", kind, "subject", subject, "course", course, "now", clock.instant()))
                    .execute();
        }
    }
}
