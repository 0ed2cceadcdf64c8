package onbai.learning.review;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.Optional;
import onbai.core.scheduling.Fsrs;
import onbai.learning.practice.ModelInForce;
import onbai.platform.database.Database;

/** The fitted models, of whole classes and of single learners. */
@Singleton
class MemoryModels {
    /** In place of an account, names the model of a course's whole class. */
    static final long CLASS = 0;

    private final Database database;
    private final Clock clock;

    MemoryModels(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    Fsrs of(long course, long account) {
        return database.one("select " + ModelInForce.column("?", "?"), ModelInForce::read, course, account);
    }

    /** With no model, it records that the fit was tried and that the one it started from is as good. */
    void save(long course, long account, Optional<Fsrs> model, long reviews) {
        database.update("""
                insert into memory_model (course_id, account_id, parameters, reviews, fitted_at)
                select ?, nullif(id, 0), ?, ?, ? from (values (?::bigint)) owner (id)
                where id = 0 or exists (select from account where account.id = owner.id)
                on conflict (course_id, coalesce(account_id, 0)) do update
                set (parameters, reviews, fitted_at) = (excluded.parameters, excluded.reviews, excluded.fitted_at)""", course, model.map(Fsrs::parameters).orElse(null), reviews, clock.instant(), account);
    }
}
