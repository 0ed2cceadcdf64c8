package onbai.teaching.schedule;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import onbai.core.dates.Place;
import onbai.core.dates.Timetable;
import onbai.learning.enrolment.Cohort;
import onbai.platform.web.Language;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Paging;
import onbai.teaching.classes.Classroom;
import org.jspecify.annotations.Nullable;

/**
 * The Schedule page: for everyone, for the cohort in view, or for one student.
 *
 * @param zone in which its times are shown and typed
 * @param notFound what was typed to find a student, if it found none
 * @param exceptions the students in view who have dates of their own or extra time
 */
public record ScheduleView(
        Classroom room,
        @Nullable Learner student,
        ZoneId zone,
        Paging paging,
        List<ScheduleRow> rows,
        boolean hasDates,
        List<Learner> exceptions,
        String notFound) {
    private static final int MOST_NAMED = 5;

    /** {@code lessons} counts those that have dates for them alone. */
    public record Learner(
            long id,
            String name,
            String listName,
            String email,
            @Nullable Long cohortId,
            double factor,
            int lessons) {
        /** Their name on the class list, if it differs from their account's. */
        public String otherName() {
            return listName.equalsIgnoreCase(name) ? "" : listName;
        }
    }

    /** Keeps the audience and the zone. */
    public String url(String below) {
        return url(below, student);
    }

    public String urlFor(Learner other) {
        return url("", other);
    }

    public String lessonUrl(ScheduleRow row) {
        return url("/lessons/" + LocalPath.segment(row.lesson().slug())) + "&page=" + paging.page();
    }

    /** The cohorts that this one's dates can be copied to. */
    public List<Cohort> targets() {
        return room.openCohorts().stream()
                .filter(cohort -> !cohort.equals(room.cohort()))
                .toList();
    }

    public List<String> zones() {
        return Stream.concat(
                        Stream.of("UTC", zone.getId()),
                        ZoneId.getAvailableZoneIds().stream()
                                .filter(name -> name.contains("/") && !name.matches("(Etc|SystemV|US)/.*")))
                .distinct()
                .sorted()
                .toList();
    }

    /** Whose dates would not follow a change of everyone's. */
    public String narrower(ScheduleRow row, Language language) {
        List<Long> cohorts = row.narrower().stream()
                .flatMap(one -> Stream.ofNullable(one.cohortId()))
                .toList();
        int students = row.narrower().size() - cohorts.size();
        return language.text(
                "schedule.narrower",
                Stream.of(
                                cohorts.size() > MOST_NAMED
                                        ? language.text("schedule.cohorts", cohorts.size())
                                        : room.cohortNames(cohorts),
                                students == 0 ? "" : language.text("schedule.students", students))
                        .filter(part -> !part.isEmpty())
                        .collect(joining(", ")));
    }

    /** When the row's keys are due, or who holds them up. */
    public String keys(ScheduleRow row, Language language) {
        Timetable.LastClosing last = requireNonNull(row.lastClosing());
        Instant at = last.at();
        Place open = last.openFor();
        if (at != null) {
            return language.text("schedule.keysAt", at.atZone(zone));
        } else if (open == null) {
            return language.text("schedule.keysNeedClosing");
        }
        return room.cohorts().stream()
                .filter(cohort -> Objects.equals(open.cohortId(), cohort.id()))
                .findFirst()
                .map(cohort -> language.text("schedule.keysWaitForCohort", cohort.name()))
                .orElseGet(() -> language.text("schedule.keysWaitForRest"));
    }

    private String url(String below, @Nullable Learner one) {
        return room.url("/schedule" + below + "?zone=" + LocalPath.parameter(zone.getId())
                + (one == null ? "" : "&student=" + one.id()));
    }
}
