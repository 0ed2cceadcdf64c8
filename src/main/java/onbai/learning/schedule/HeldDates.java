package onbai.learning.schedule;

import com.google.common.collect.Lists;
import io.smallrye.mutiny.Uni;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.event.TransactionPhase;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.HashMap;
import java.util.Map;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveLesson;
import onbai.core.dates.Dates;
import onbai.core.dates.Place;
import onbai.core.dates.Timetable;
import onbai.learning.enrolment.PlacesChanged;
import onbai.platform.cache.Cache;

/**
 * This replica's copy of all dates, which it renews as it does its courses. It spares a lesson view the database: it says
 * which lessons have opened for all, and what dates to print. No work is taken or refused by it.
 */
@Singleton
public class HeldDates {
    private record Held(long version, Timetable timetable) {}

    private final StoredDates stored;
    private final Schedules schedules;
    private final Cache cache;
    private final Clock clock;
    private volatile Map<Long, Held> byCourse = Map.of();

    HeldDates(StoredDates stored, Schedules schedules, Cache cache, Clock clock) {
        this.stored = stored;
        this.schedules = schedules;
        this.cache = cache;
        this.clock = clock;
    }

    /** It does not block. */
    public boolean mayBeShut(LiveLesson lesson) {
        return of(lesson.course()).mayBeShut(lesson.id(), clock.instant());
    }

    public boolean hasDates(LiveCourse course) {
        return !of(course).all().isEmpty();
    }

    /** For display only. It does not block. */
    public Uni<Dates> cached(long account, LiveLesson lesson) {
        Timetable timetable = of(lesson.course());
        long course = lesson.course().id();
        return timetable.of(lesson.id()).isEmpty()
                ? Uni.createFrom().item(Dates.NONE)
                : cache.get(key(account, course), Place.class, () -> schedules.place(account, course))
                        .map(place -> new StudentDates(timetable, place, 1).of(lesson));
    }

    void follow(@Observes Catalog.Refreshed event) {
        refresh();
    }

    synchronized void refresh() {
        Map<Long, Held> renewed = new HashMap<>();
        stored.versions().forEach((course, version) -> {
            Held held = byCourse.get(course);
            renewed.put(
                    course, held != null && held.version() == version ? held : new Held(version, stored.whole(course)));
        });
        byCourse = Map.copyOf(renewed);
    }

    void forgetPlaces(@Observes(during = TransactionPhase.AFTER_COMPLETION) PlacesChanged change) {
        cache.invalidateAll(Lists.transform(change.accounts(), account -> key(account, change.courseId())));
    }

    private Timetable of(LiveCourse course) {
        Held held = byCourse.get(course.id());
        return held == null ? Timetable.EMPTY : held.timetable();
    }

    private static String key(long account, long course) {
        return "place:" + account + ":" + course;
    }
}
