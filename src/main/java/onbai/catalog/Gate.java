package onbai.catalog;

import com.google.common.base.Suppliers;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.function.Supplier;
import onbai.account.Caller;
import onbai.account.Viewer;
import onbai.course.Access;
import onbai.platform.web.Refusal;
import onbai.platform.web.Worker;

/** The one access check. Every way to a lesson's text, items or files asks it, and it never reads a cache. */
@Singleton
public class Gate {
    private final Staff staff;

    Gate(Staff staff) {
        this.staff = staff;
    }

    /** For routes on the event loop. A public lesson costs nothing, not even a look at the session. */
    public Uni<LiveLesson> admit(Caller caller, LiveLesson lesson) {
        if (isPublic(lesson)) {
            return Uni.createFrom().item(lesson);
        }
        return caller.find().chain(viewer -> {
            Supplier<LiveLesson> check = () -> pass(viewer, lesson.course()).admit(lesson);
            return needsDatabase(lesson) ? Worker.call(check) : Uni.createFrom().item(check);
        });
    }

    public Pass pass(Optional<Viewer> viewer, LiveCourse course) {
        return new Pass(viewer, course);
    }

    public static boolean isPublic(LiveLesson lesson) {
        return !needsDatabase(lesson) && lesson.content().access() == Access.OPEN;
    }

    private static boolean needsDatabase(LiveLesson lesson) {
        return !lesson.isListed() || lesson.content().access() == Access.PREMIUM;
    }

    /** What one reader may see of one course, for one request. It blocks when it first needs their roles. */
    public final class Pass {
        private final boolean signedIn;
        private final Supplier<Boolean> isStaff;

        private Pass(Optional<Viewer> viewer, LiveCourse course) {
            signedIn = viewer.isPresent();
            isStaff = Suppliers.memoize(() ->
                    viewer.isPresent() && !staff.roles(viewer.get(), course).isEmpty());
        }

        public boolean allows(LiveLesson lesson) {
            return refusal(lesson).isEmpty();
        }

        public LiveLesson admit(LiveLesson lesson) {
            Optional<Refusal> refusal = refusal(lesson);
            if (refusal.isPresent()) {
                throw refusal.get();
            }
            return lesson;
        }

        private Optional<Refusal> refusal(LiveLesson lesson) {
            if (isPublic(lesson) || (needsDatabase(lesson) && isStaff.get())) {
                return Optional.empty();
            } else if (!lesson.isListed()) {
                return Optional.of(Refusal.notFound());
            } else if (!signedIn) {
                return Optional.of(Refusal.signInFirst());
            } else if (lesson.content().access() == Access.PREMIUM) {
                return Optional.of(new Refusal(403, "catalog.premium"));
            }
            return Optional.empty();
        }
    }
}
