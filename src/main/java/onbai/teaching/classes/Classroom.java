package onbai.teaching.classes;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.core.standing.Answer;
import onbai.learning.enrolment.Cohort;
import onbai.learning.enrolment.Cohorts;
import onbai.people.account.Viewer;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;

/**
 * A course as one of its instructors or assistants is looking at it.
 *
 * @param cohorts those that they may see, with the archived ones last
 * @param cohort the one that they have filtered to. An assistant always has one
 * @param deletedAccounts how many {@link DeletionNotices} wait for them
 */
public record Classroom(
        LiveCourse course,
        Viewer viewer,
        boolean assistant,
        List<Cohort> cohorts,
        @Nullable Cohort cohort,
        int deletedAccounts) {

    /**
     * The condition on the view {@code student} for those in view whose term has not ended. It takes {@link #bindRunning}.
     * With a coalesce of the cohort, the planner would expect a hundredth of the class.
     */
    public static final String RUNNING =
            " course_id = :course and (cohort_id = any (:cohorts) or cohort_id is null and 0 = any (:cohorts)) ";

    public @Nullable Long cohortId() {
        return cohort == null ? null : cohort.id();
    }

    /** Those that are not archived. */
    public List<Cohort> openCohorts() {
        return cohorts.stream().filter(one -> !one.isArchived()).toList();
    }

    public List<Cohort> archivedCohorts() {
        return cohorts.stream().filter(Cohort::isArchived).toList();
    }

    /** Empty for one that has been deleted. */
    public String cohortName(long id) {
        return cohortNames(List.of(id));
    }

    public String cohortNames(List<Long> ids) {
        return cohorts.stream()
                .filter(one -> ids.contains(one.id()))
                .map(Cohort::name)
                .collect(joining(", "));
    }

    /** Whether the cohort in view is archived. */
    public boolean isArchived() {
        return cohort != null && cohort.isArchived();
    }

    public boolean isArchived(long cohortId) {
        return archivedCohorts().stream().anyMatch(one -> one.id() == cohortId);
    }

    /** Whether the course has work that a person marks. */
    public boolean hasWrittenWork() {
        return items(Answer.Kind.WRITTEN).findAny().isPresent();
    }

    /** In reading order, without drafts. */
    public Stream<LiveItem> items(Answer.Kind kind) {
        return course.lessons().stream()
                .flatMap(lesson -> lesson.items().stream())
                .filter(item -> item.kind() == kind);
    }

    /** Binds {@code course}, and {@code cohorts} with 0 for the students who are in none. */
    public Query bindRunning(Query query) {
        Stream<Long> open = openCohorts().stream()
                .filter(one -> cohort == null || one.equals(cohort))
                .map(Cohort::id);
        Stream<Long> none = cohort == null && !assistant ? Stream.of(0L) : Stream.empty();
        return query.bind("course", course.id())
                .bindArray("cohorts", Long.class, Stream.concat(open, none).toList());
    }

    /** A regrade is an instructor's, and covers every cohort but the archived ones. */
    public boolean mayRegrade() {
        return !assistant && !isArchived();
    }

    public Classroom narrowedTo(@Nullable Cohort one) {
        return new Classroom(course, viewer, assistant, cohorts, one, deletedAccounts);
    }

    /** The address of an instructor's page, such as {@code /gradebook}, without the filter. */
    public String path(String page) {
        return path(course, page);
    }

    static String path(LiveCourse course, String page) {
        return "/teach/" + course.segment() + page;
    }

    /** As {@link #path}, with the filter kept. The page may have a query. */
    public String url(String page) {
        return filtered(path(page));
    }

    /** Any address, with the filter added to its query. */
    public String filtered(String url) {
        return cohort == null ? url : url + (url.contains("?") ? "&" : "?") + "cohort=" + cohort.id();
    }

    /** By its id as a form or a query gives it. No text means no cohort. */
    public @Nullable Cohort findCohort(@Nullable String id) {
        if (id == null || id.isEmpty()) {
            return null;
        }
        return cohorts.stream()
                .filter(one -> Long.toString(one.id()).equals(id))
                .findFirst()
                .orElseThrow(Cohorts::noSuchCohort);
    }
}
