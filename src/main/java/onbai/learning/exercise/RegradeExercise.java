package onbai.learning.exercise;

import jakarta.inject.Singleton;
import java.util.List;
import onbai.catalog.LiveItem;
import onbai.people.account.AuditLog;
import onbai.people.account.Viewer;
import onbai.platform.database.Database;

/** Runs earlier work on an exercise's current cases. A mark keeps its best score, so this can only raise one. */
@Singleton
public class RegradeExercise {
    static final int PRIORITY = -SendProgram.MOST_WAITING;

    private final Database database;
    private final Runs runs;
    private final AuditLog audit;

    RegradeExercise(Database database, Runs runs, AuditLog audit) {
        this.database = database;
        this.runs = runs;
        this.audit = audit;
    }

    /** Queues the best submission of each learner who has not passed, once for each version. Returns how many. */
    public int run(Viewer instructor, LiveItem item) {
        List<Run> best = database.list("""
                select distinct on (account_id) * from code_run own
                where item_id = ? and purpose = 'submission' and report is not null and item_version_id <> ?
                  and not exists (select from code_run where account_id = own.account_id and item_id = own.item_id
                                  and purpose <> 'trial' and passed = total)
                order by account_id, passed::real / total desc, id desc""", Runs::read, item.id(), item.version());
        int queued = 0;
        for (Run run : best) {
            String key = "regrade:" + item.version();
            if (runs.add(run.account(), item, Run.Purpose.REGRADE, run.program(), PRIORITY, key)
                    .isPresent()) {
                queued++;
            }
        }
        if (queued > 0) {
            audit.inCourse(instructor, AuditLog.Action.REGRADE, item.course().id(), item.publicId() + ": " + queued);
        }
        return queued;
    }
}
