package onbai.learning.reading;

import java.util.ArrayList;
import java.util.List;
import onbai.catalog.LiveLesson;

/** A run of lessons that share their modules. {@code title} is empty outside any module. */
public record Contents(String title, List<LiveLesson> lessons) {
    /** A lesson's page lists only this many neighbours on each side, so its size does not grow with the course. */
    private static final int NEIGHBOURS = 15;

    static List<Contents> of(List<LiveLesson> lessons) {
        List<Contents> runs = new ArrayList<>();
        for (LiveLesson lesson : lessons) {
            String title = String.join(" › ", lesson.content().modules());
            if (runs.isEmpty() || !runs.get(runs.size() - 1).title().equals(title)) {
                runs.add(new Contents(title, new ArrayList<>()));
            }
            runs.get(runs.size() - 1).lessons().add(lesson);
        }
        return runs;
    }

    static List<LiveLesson> around(LiveLesson lesson) {
        List<LiveLesson> all = lesson.course().lessons();
        int from = Math.max(0, lesson.position() - NEIGHBOURS);
        return all.subList(from, Math.min(all.size(), lesson.position() + NEIGHBOURS + 1));
    }
}
