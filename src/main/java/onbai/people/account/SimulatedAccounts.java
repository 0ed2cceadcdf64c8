package onbai.people.account;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import onbai.platform.database.Sql;

/** The accounts of a simulated class. They have no password, and no mail can reach them. */
@Singleton
public record SimulatedAccounts(Sql sql, Clock clock) {
    /** Each account takes all its work along, and a statement must end well within the socket's deadline. */
    private static final int REMOVED_AT_ONCE = 200;

    /** Returns the ids, in the order of the names. */
    public List<Long> add(List<String> names) {
        return sql.query("""
                with person as (
                    select nextval(pg_get_serial_sequence('account', 'id')) as id, name, place
                    from unnest(:names) with ordinality as given (name, place)
                ), added as (
                    insert into account (id, email, name, created_at) overriding system value
                    select id, 'simulated-' || id || '@demo.invalid', name, :now from person
                ), marked as (
                    insert into simulated_account (account_id) select id from person
                )
                select id from person order by place""")
                .bindArray("names", String.class, names)
                .bind("now", clock.instant())
                .mapTo(Long.class)
                .list();
    }

    /** Returns how many there were. */
    public int removeAll() {
        int removed = 0;
        for (int batch = -1; batch != 0; removed += batch) {
            batch = sql.update("delete from account where id in (select account_id from simulated_account limit :most)")
                    .bind("most", REMOVED_AT_ONCE)
                    .execute();
        }
        return removed;
    }
}
