package onbai.authoring.effects;

import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import onbai.authoring.effects.BeforeAndAfter.Kept;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.core.course.Course;
import onbai.core.course.Lesson;
import onbai.platform.web.Language;

/**
 * A value of front matter or of an item's opening line that changes, or a lesson's place.
 *
 * @param of the slug of the course or the lesson, with an item's id after it
 * @param before empty if it was not set, as {@code after} is if it no longer is
 */
public record SettingChange(String of, String name, String before, String after) {
    /** These are no keys that an author writes, so they are put in words. */
    private static final Set<String> DESCRIBED = Set.of("text", "place", "module", "items");
    /** Every key is compared, whatever it means. {@code excerpt} makes a text fit to print. */
    public static List<SettingChange> changed(LiveCourse before, LiveCourse after, UnaryOperator<String> excerpt) {
        var course = new BeforeAndAfter(before, after);
        List<SettingChange> all =
                new ArrayList<>(between(after.slug(), values(before.content()), values(after.content())));
        List<Kept<LiveLesson>> lessons = course.lessons();
        Set<Integer> inOrder = longestRise(
                lessons.stream().mapToInt(kept -> kept.before().position()).toArray());
        for (Kept<LiveLesson> kept : lessons) {
            String slug = kept.after().slug();
            boolean ownAccess = hasOwnAccess(kept.before()) || hasOwnAccess(kept.after());
            all.addAll(between(slug, values(kept.before(), ownAccess), values(kept.after(), ownAccess)));
            if (!inOrder.contains(kept.before().position())) {
                all.add(new SettingChange(slug, "place", place(kept.before()), place(kept.after())));
            }
            all.addAll(between(
                    slug,
                    Map.of("items", order(kept.before(), kept.after(), after)),
                    Map.of("items", order(kept.after(), kept.before(), after))));
        }
        for (Kept<LiveItem> kept : course.items()) {
            all.addAll(between(
                    kept.after().lesson().slug() + " #" + kept.after().publicId(),
                    kept.before().text().attributes(),
                    kept.after().text().attributes()));
        }
        return all.stream()
                .map(one -> new SettingChange(
                        one.of, excerpt.apply(one.name), excerpt.apply(one.before), excerpt.apply(one.after)))
                .toList();
    }

    public String text(Language language) {
        String unset = language.text("plan.unset");
        String label = DESCRIBED.contains(name) ? language.text("plan.setting_" + name) : name;
        return of + ": " + label + " " + (before.isEmpty() ? unset : before) + " → "
                + (after.isEmpty() ? unset : after);
    }

    private static List<SettingChange> between(String of, Map<String, String> before, Map<String, String> after) {
        return new TreeSet<>(Sets.union(before.keySet(), after.keySet()))
                .stream()
                        .filter(name -> !Objects.equals(before.get(name), after.get(name)))
                        .map(name -> new SettingChange(
                                of, name, before.getOrDefault(name, ""), after.getOrDefault(name, "")))
                        .toList();
    }

    private static Map<String, String> values(Course course) {
        Map<String, String> values = new TreeMap<>(course.settings());
        values.put("title", course.title());
        values.put("lang", course.lang());
        values.put("author", Objects.requireNonNullElse(course.author(), ""));
        values.put("access", course.access().label());
        values.put("text", course.description().markdown());
        return values;
    }

    private static Map<String, String> values(LiveLesson live, boolean withAccess) {
        Lesson lesson = live.content();
        Map<String, String> values = new TreeMap<>(lesson.settings());
        values.put("kind", lesson.kind().name().toLowerCase(Locale.ROOT));
        values.put("module", String.join(" › ", lesson.modules()));
        values.put("access", withAccess ? lesson.access().label() : "");
        return values;
    }

    private static boolean hasOwnAccess(LiveLesson lesson) {
        return lesson.content().access() != lesson.course().content().access();
    }

    private static String place(LiveLesson lesson) {
        return Integer.toString(lesson.position() + 1);
    }

    /** Of the items that {@code other} has too, by the ids that they have in {@code naming}. */
    private static String order(LiveLesson lesson, LiveLesson other, LiveCourse naming) {
        Set<Long> shared = other.items().stream().map(LiveItem::id).collect(Collectors.toSet());
        return lesson.items().stream()
                .filter(item -> shared.contains(item.id()))
                .map(item -> "#" + naming.findItem(item.id()).orElseThrow().publicId())
                .collect(Collectors.joining(" "));
    }

    /** The most of these different values that stand in rising order. The rest are the fewest that have moved. */
    private static Set<Integer> longestRise(int[] values) {
        int[] ends = new int[values.length];
        int[] lengths = new int[values.length];
        int longest = 0;
        for (int i = 0; i < values.length; i++) {
            int at = -Arrays.binarySearch(ends, 0, longest, values[i]) - 1;
            ends[at] = values[i];
            lengths[i] = at + 1;
            longest = Math.max(longest, at + 1);
        }
        Set<Integer> rise = new HashSet<>();
        for (int i = values.length - 1; i >= 0; i--) {
            if (lengths[i] == longest - rise.size()) {
                rise.add(values[i]);
            }
        }
        return rise;
    }
}
