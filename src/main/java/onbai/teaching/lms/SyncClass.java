package onbai.teaching.lms;

import io.quarkus.logging.Log;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.platform.jobs.JobHandler;
import onbai.platform.jobs.JobKind;
import onbai.platform.lti.Lms;
import onbai.platform.lti.LmsFailure;
import onbai.platform.lti.Person;
import onbai.platform.lti.Registrations;
import onbai.platform.lti.Services;
import onbai.teaching.report.Syllabuses;
import org.jspecify.annotations.Nullable;

/** Brings one class and its LMS up to date with each other. What it leaves undone, {@link WatchClasses} queues again. */
@Singleton
@JobKind(SyncTimes.JOB)
record SyncClass(
        Catalog catalog,
        Registrations registrations,
        Services services,
        LmsClasses classes,
        LmsColumns columns,
        LmsMembers members,
        LmsScores scores,
        SyncTimes times,
        Syllabuses syllabuses,
        Clock clock)
        implements JobHandler<Long> {
    /** Then other classes have their turn. */
    private static final Duration LONGEST_SENDING = Duration.ofSeconds(30);

    /** So that an LMS which hangs does not hold up the others. */
    @Override
    public int concurrency() {
        return 3;
    }

    @Override
    public void run(Long id) {
        classes.find(id)
                .ifPresent(linked -> catalog.findOrFail(linked.courseId())
                        .ifPresent(course ->
                                registrations.find(linked.lmsId()).ifPresent(lms -> sync(lms, linked, course))));
    }

    @Override
    public void gaveUp(Long id) {
        classes.find(id)
                .ifPresent(linked -> times.failed(linked, "A fault of this site, which its admin finds under Jobs"));
    }

    private void sync(Lms lms, LmsClass linked, LiveCourse course) {
        boolean looking = !linked.lookAt().isAfter(clock.instant());
        if (looking) {
            times.looked(linked, linked.cohort().isArchived() ? null : look(lms, linked, course));
        }
        long syllabus = syllabuses.of(course, null).digest();
        // A due date that passes changes no record, so each look has everyone counted again.
        if (looking || syllabus != linked.syllabus()) {
            classes.useTurn(linked, () -> {
                scores.doubtAll(linked);
                times.counting(linked, syllabus);
            });
        }
        for (boolean more = true; more; ) {
            more = scores.recount(linked, course, () -> columns.of(linked));
        }
        try {
            sendDue(lms, linked);
            times.succeeded(linked);
        } catch (LmsFailure failure) {
            Log.warnf("Grades did not reach %s, and will be sent again: %s", lms.name(), failure.reason());
            times.failed(linked, failure.reason());
        }
    }

    /** Returns why it failed. An LMS may grant either service without the other. */
    private @Nullable String look(Lms lms, LmsClass linked, LiveCourse course) {
        Instant asked = clock.instant();
        List<String> failures = new ArrayList<>();
        read(linked.columnsUrl(), failures, url -> columns.follow(linked, services.columns(lms, url), asked));
        read(linked.membersUrl(), failures, url -> {
            List<Person> students = services.members(lms, url).stream()
                    .filter(Person::isStudent)
                    .toList();
            if (!classes.inTurn(linked, () -> members.follow(linked, course, students, asked))
                    .orElse(true)) {
                failures.add("The roster lists no students, so nobody was taken out of the class");
            }
        });
        return failures.isEmpty() ? null : String.join("; ", new LinkedHashSet<>(failures));
    }

    private static void read(@Nullable String url, List<String> failures, Consumer<String> follow) {
        try {
            Optional.ofNullable(url).ifPresent(follow);
        } catch (LmsFailure failure) {
            failures.add(failure.reason());
        }
    }

    private void sendDue(Lms lms, LmsClass linked) {
        Instant end = clock.instant().plus(LONGEST_SENDING);
        for (List<LmsScores.Due> batch = scores.due(linked); !batch.isEmpty(); batch = scores.due(linked)) {
            for (LmsScores.Due due : batch) {
                if (clock.instant().isAfter(end)) {
                    return;
                }
                scores.stamp(due).ifPresent(score -> send(lms, due, score));
            }
        }
    }

    private void send(Lms lms, LmsScores.Due due, Services.Score score) {
        try {
            services.send(lms, due.url(), score);
            scores.taken(due, score);
        } catch (LmsFailure failure) {
            if (!failure.isRefusal()) {
                throw failure;
            }
            scores.refused(due, score, failure.status());
        }
    }
}
