package onbai.learning.review;

import jakarta.inject.Singleton;
import java.util.Map;
import onbai.core.scheduling.Scheduler;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import onbai.platform.web.Refusal;

/** The two things that a learner may choose. Neither needs choosing. */
@Singleton
public record ReviewSettings(Sql sql) {

    /** {@code retention} is the chance of recall at which an item falls due. */
    public record Choice(int dailyCap, double retention) {
        static final Choice DEFAULT = new Choice(200, Scheduler.DEFAULT_RETENTION);
        static final int MAX_CAP = 2_000;

        public long retentionPercent() {
            return Math.round(retention * 100);
        }
    }

    private static final int LOWEST_PERCENT = 70;
    private static final int HIGHEST_PERCENT = 97;

    public Choice of(Viewer learner) {
        return sql.query("select * from review_setting where account_id = :id")
                .bindMethods(learner)
                .mapTo(Choice.class)
                .findOne()
                .orElse(Choice.DEFAULT);
    }

    void save(Viewer learner, int dailyCap, int retentionPercent) {
        if (dailyCap < 1 || dailyCap > Choice.MAX_CAP) {
            throw Refusal.invalid("review.capRange", Choice.MAX_CAP);
        } else if (retentionPercent < LOWEST_PERCENT || retentionPercent > HIGHEST_PERCENT) {
            throw Refusal.invalid("review.retentionRange", LOWEST_PERCENT, HIGHEST_PERCENT);
        }
        sql.update("""
                insert into review_setting (account_id, daily_cap, retention) values (:learner, :cap, :retention)
                on conflict (account_id) do update set daily_cap = excluded.daily_cap, retention = excluded.retention""")
                .bindMap(Map.of("learner", learner.id(), "cap", dailyCap, "retention", retentionPercent / 100.0))
                .execute();
    }
}
