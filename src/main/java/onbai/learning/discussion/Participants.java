package onbai.learning.discussion;

import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.catalog.LiveCourse;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import org.jspecify.annotations.Nullable;

/** Finds where someone stands in a course's discussion. It never reads a cache. */
@Singleton
public record Participants(Sql sql) {
    private record Row(
            boolean instructor,
            boolean assistant,
            List<Long> assisted,
            boolean inClass,
            @Nullable Long cohortId,
            boolean muted,
            boolean quiet) {}

    public Participant of(Optional<Viewer> viewer, LiveCourse course) {
        Row row = sql.query("""
                select exists (select from course_staff where (account_id, course_id, role) = (:id, :course, 'instructor')) as instructor,
                       exists (select from course_staff where (account_id, course_id, role) = (:id, :course, 'assistant')) as assistant,
                       array(select cohort_id from assistant_cohort where account_id = :id) as assisted,
                       enrolment.account_id is not null as in_class, cohort_id,
                       exists (select from muted_person where (account_id, course_id) = (:id, :course)) as muted,
                       exists (select from quiet_course where course_id = :course) as quiet
                from (select) one left join enrolment on (account_id, course_id) = (:id, :course) and joined_at is not null and ended is null""")
                .bindMap(Map.of("id", viewer.map(Viewer::id).orElse(0L), "course", course.id()))
                .mapTo(Row.class)
                .one();
        boolean instructor = row.instructor() || viewer.filter(Viewer::admin).isPresent();
        return new Participant(
                viewer.orElse(null),
                course,
                instructor,
                instructor || row.assistant(),
                row.assistant() ? row.assisted() : new ArrayList<>(),
                row.inClass(),
                row.cohortId(),
                row.muted(),
                row.quiet());
    }
}
