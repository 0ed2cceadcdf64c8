package onbai.authoring.effects;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Set;
import onbai.catalog.LiveCourse;
import onbai.platform.database.Sql;

/** Asks what each learner may do and has done under two revisions. It holds no rule of its own, and writes nothing. */
@Singleton
public record CompareLearners(Sql sql, CompareAccess access, CompareWork work, CompareProgress progress) {
    /** Of learners whose records are in memory at once. */
    public static final int BATCH = 2_000;

    public Findings run(LiveCourse before, LiveCourse after) {
        List<Long> learners = sql.report(
                        "select account_id from participant where course_id = (select :course) order by 1")
                .bind("course", before.id())
                .mapTo(Long.class)
                .list();
        var findings = new Findings(learners);
        var versions = new Versions(before, after);
        Set<Long> reshaped = Set.copyOf(versions.reshaped());
        access.run(versions, learners, findings);
        work.run(versions, reshaped, learners, findings);
        progress.run(versions, reshaped, learners, findings);
        return findings;
    }
}
