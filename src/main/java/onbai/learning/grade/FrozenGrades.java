package onbai.learning.grade;

import com.google.common.collect.Lists;
import jakarta.inject.Singleton;
import java.util.List;
import onbai.catalog.LiveCourse;
import onbai.learning.enrolment.Cohort;
import onbai.learning.enrolment.Cohorts;
import onbai.platform.database.Sql;

/** Keeps a cohort's grades as they are on the day that it is archived. Call it in that transaction. */
@Singleton
public record FrozenGrades(Sql sql, Cohorts cohorts, Grades grades, FrozenSheets sheets) {
    private static final int BATCH = 500;

    /**
     * Before the cohort is marked as archived. It takes in those who have left, since they may come back. Those who went
     * on to another cohort after an earlier archiving keep the marks that they had.
     */
    public void freeze(LiveCourse course, long cohort) {
        sheets.replaceWork(cohort, grades.work(course, null));
        Lists.partition(cohorts.members(cohort), BATCH)
                .forEach(batch -> sheets.storeMarks(cohort, grades.of(batch, course)));
        sql.update("""
                insert into frozen_student select cohort_id, account_id from student where cohort_id = :cohort
                on conflict do nothing""").bind("cohort", cohort).execute();
    }

    /** The archived cohorts that keep the grade of a student who has since gone elsewhere, the latest first. */
    public List<Cohort> earlierTerms(long student, LiveCourse course) {
        return sql.query("""
                select cohort.id, name, join_code, archived_at
                from frozen_student kept join cohort on cohort.id = kept.cohort_id join enrolment using (account_id, course_id)
                where (account_id, course_id) = (:student, :course) and archived_at is not null
                  and enrolment.cohort_id is distinct from cohort.id
                order by archived_at desc""")
                .bind("student", student)
                .bind("course", course.id())
                .mapTo(Cohort.class)
                .list();
    }

    /** Keeps what it holds of those who are no longer its students, for when it is archived again. */
    public void thaw(long cohort) {
        sql.update("""
                with present as (
                    delete from frozen_student
                    where cohort_id = :cohort and account_id in (select account_id from student where cohort_id = :cohort)),
                gone as (
                    select account_id from frozen_student where cohort_id = :cohort
                    except select account_id from enrolment where cohort_id = :cohort)
                delete from frozen_mark where cohort_id = :cohort and account_id not in (select account_id from gone)""").bind("cohort", cohort).execute();
    }
}
