package onbai.teaching.lms;

import java.time.Instant;
import onbai.learning.enrolment.Cohort;
import org.jdbi.v3.core.mapper.Nested;
import org.jspecify.annotations.Nullable;

/**
 * A course of an LMS that is linked with a cohort.
 *
 * @param lmsName the LMS's host
 * @param failure why the last try to send grades failed
 * @param lookFailure why its roster or its columns could not be read
 */
public record LmsClass(
        long id,
        long lmsId,
        String issuer,
        String lmsName,
        String title,
        long courseId,
        @Nested("cohort") Cohort cohort,
        @Nullable String membersUrl,
        @Nullable String columnsUrl,
        @Nullable Instant lookedAt,
        Instant lookAt,
        long syllabus,
        @Nullable String failure,
        @Nullable String lookFailure) {}
