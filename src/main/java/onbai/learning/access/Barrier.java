package onbai.learning.access;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.List;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveLesson;
import onbai.core.course.Lesson;
import onbai.core.grading.CheckpointRules;

/** A checkpoint with {@code gate: true}. It locks the lessons after its own module, but never a cheatsheet. */
record Barrier(long checkpoint, int position, List<String> modules) {
    /** A barrier names its lesson by id, since a value that held the course would keep a replaced revision alive. */
    private static final LoadingCache<LiveCourse, List<Barrier>> BY_COURSE =
            Caffeine.newBuilder().weakKeys().build(Barrier::in);

    static List<Barrier> before(LiveLesson lesson) {
        List<Barrier> all = BY_COURSE.get(lesson.course());
        return all.isEmpty()
                ? all
                : all.stream().filter(barrier -> barrier.locks(lesson)).toList();
    }

    private static List<Barrier> in(LiveCourse course) {
        return course.lessons().stream()
                .filter(lesson -> lesson.isCheckpoint()
                        && CheckpointRules.of(lesson.content()).gate())
                .map(lesson -> new Barrier(
                        lesson.id(), lesson.position(), lesson.content().modules()))
                .toList();
    }

    private boolean locks(LiveLesson lesson) {
        List<String> around = lesson.content().modules();
        boolean sameModule = !modules.isEmpty()
                && around.size() >= modules.size()
                && around.subList(0, modules.size()).equals(modules);
        return lesson.position() > position && !sameModule && lesson.content().kind() != Lesson.Kind.CHEATSHEET;
    }
}
