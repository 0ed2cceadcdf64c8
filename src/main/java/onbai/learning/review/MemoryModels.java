package onbai.learning.review;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.Map;
import java.util.Optional;
import onbai.core.scheduling.Fsrs;
import onbai.platform.database.Sql;

/** The fitted models, of whole classes and of single learners. */
@Singleton
public record MemoryModels(Sql sql, Clock clock) {
    /** In place of an account, names the model of a course's whole class. */
    static final long CLASS = 0;

    /** In place of a course, names the model of a learner's own cards. */
    static final long OWN_CARDS = 0;

    public Fsrs of(long course, long account) {
        return Fsrs.of(sql.query("select unnest(parameters) from model_in_force(:course, :account)")
                .bindMap(Map.of("course", course, "account", account))
                .mapTo(Double.class)
                .list());
    }

    /** With no model, it records that the fit was tried and that the one it started from is as good. */
    void save(long course, long account, Optional<Fsrs> model, long reviews) {
        sql.update("""
                insert into memory_model (course_id, account_id, parameters, reviews, fitted_at)
                select nullif(:course, 0), nullif(:account, 0), :parameters, :reviews, :now
                where :account = 0 or exists (select from account where id = :account)
                on conflict (coalesce(course_id, 0), coalesce(account_id, 0)) do update
                set (parameters, reviews, fitted_at) = (excluded.parameters, excluded.reviews, excluded.fitted_at)""")
                .bindMap(Map.of("course", course, "account", account, "reviews", reviews, "now", clock.instant()))
                .bindByType("parameters", model.map(Fsrs::parameters).orElse(null), double[].class)
                .execute();
    }
}
