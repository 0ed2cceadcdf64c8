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
        var course = new BeforeAndAfter(before, after);
        Set<Long> reshaped = Set.copyOf(course.reshaped());
        access.run(course, learners, findings);
        work.run(course, reshaped, learners, findings);
        progress.run(course, reshaped, learners, findings);
        return findings;
    }
}
