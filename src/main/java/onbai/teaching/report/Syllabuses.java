package onbai.teaching.report;

import jakarta.inject.Singleton;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.learning.enrolment.Cohort;
import onbai.learning.grade.Grades;
import onbai.learning.schedule.StoredDates;
import org.jspecify.annotations.Nullable;

/** Works out a {@link Syllabus}. Reports and an LMS's gradebook are counted again when its digest changes. */
@Singleton
public record Syllabuses(Catalog catalog, Grades grades, StoredDates dates) {

    /** Only an archived cohort has one of its own. */
    public Syllabus of(LiveCourse course, @Nullable Cohort cohort) {
        Cohort archived = cohort != null && cohort.isArchived() ? cohort : null;
        return Syllabus.of(course, archived, grades.work(course, cohort), dates.version(course.id()));
    }

    /** Whether its course has a newer revision or newer dates. */
    boolean isOutdated(Syllabus syllabus) {
        LiveCourse course = syllabus.course();
        return catalog.find(course.id()).filter(course::equals).isEmpty()
                || dates.version(course.id()) != syllabus.datesVersion();
    }
}
