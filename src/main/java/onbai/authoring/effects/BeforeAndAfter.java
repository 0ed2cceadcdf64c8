package onbai.authoring.effects;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.core.course.Lesson;
import org.jspecify.annotations.Nullable;

/** A course before and after a publish, as its learners have it: to them a draft is as good as gone. */
record BeforeAndAfter(LiveCourse before, LiveCourse after) {
    /** A lesson or an item that is in both. */
    record Kept<T>(T before, T after) {}

    /** All of a lesson but its words and its place. No rule can tell two lessons of the same shape apart. */
    private record Shape(Lesson.Kind kind, Map<String, String> settings, Map<Long, List<Object>> items) {
        static @Nullable Shape of(Optional<LiveLesson> listed) {
            return listed.map(lesson -> new Shape(
                            lesson.content().kind(),
                            lesson.content().settings(),
                            lesson.items().stream()
                                    .collect(Collectors.toMap(
                                            LiveItem::id,
                                            item -> List.of(
                                                    item.text().type(),
                                                    item.text().attributes())))))
                    .orElse(null);
        }
    }

    List<Kept<LiveLesson>> lessons() {
        return after.lessons().stream()
                .flatMap(lesson -> listed(before, lesson.id()).map(old -> new Kept<>(old, lesson)).stream())
                .toList();
    }

    List<Kept<LiveItem>> items() {
        return after.lessons().stream()
                .flatMap(lesson -> lesson.items().stream())
                .flatMap(
                        item -> before
                                .findItem(item.id())
                                .filter(old -> old.lesson().isListed())
                                .map(old -> new Kept<>(old, item))
                                .stream())
                .toList();
    }

    /** The ids of the lessons that come, go or change their shape. */
    List<Long> reshaped() {
        return Stream.concat(before.lessons().stream(), after.lessons().stream())
                .map(LiveLesson::id)
                .distinct()
                .filter(id -> !Objects.equals(Shape.of(listed(before, id)), Shape.of(listed(after, id))))
                .toList();
    }

    static Optional<LiveLesson> listed(LiveCourse course, long lesson) {
        return course.findLesson(lesson).filter(LiveLesson::isListed);
    }
}
