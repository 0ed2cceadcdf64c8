package onbai.operating.cli;

import java.util.List;
import java.util.concurrent.Callable;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.operating.demo.SimulateClass;
import onbai.platform.embedded.Servers;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "demo",
        description = {
            "Fill a site that has no real students with a simulated class.",
            "It replaces any earlier one. Simulated students are named as such, and cannot sign in."
        })
final class DemoCommand implements Callable<Integer> {
    private static final int USUAL_STUDENTS = 200;
    private static final int MOST_STUDENTS = 1_000_000;

    @Option(names = "--students", paramLabel = "N", description = "How many, shared among the courses (default: 200).")
    @Nullable
    Integer students;

    @Option(names = "--course", paramLabel = "SLUG", description = "Put them all in this course.")
    @Nullable
    String course;

    @Option(names = "--remove", description = "Take the simulated class out.")
    boolean remove;

    @Mixin
    DataOption data;

    @Override
    public Integer call() {
        int count = students == null ? USUAL_STUDENTS : students;
        if (remove && (students != null || course != null)) {
            throw Failure.wrongUsage("--remove takes neither --students nor --course.");
        } else if (count < 1 || count > MOST_STUDENTS) {
            throw Failure.wrongUsage("--students takes a number from 1 to " + MOST_STUDENTS + ".");
        }
        data.site(Servers.Use.COMMAND).run(remove ? DemoCommand::remove : () -> fill(count));
        return Main.DONE;
    }

    private static void remove() {
        System.out.println(
                "Simulated students removed: " + Site.bean(SimulateClass.class).remove() + ".");
    }

    private void fill(int count) {
        SimulateClass simulation = Site.bean(SimulateClass.class);
        List<LiveCourse> courses = Site.bean(Catalog.class).courses().stream()
                .filter(live -> !live.lessons().isEmpty()
                        && (course == null || live.slug().equals(course)))
                .toList();
        if (courses.isEmpty()) {
            throw Failure.badInput("The site has no course" + (course == null ? "" : " " + course)
                    + ". Run `onbai serve` or `onbai publish` first.");
        } else if (simulation.realStudents() > 0) {
            throw Failure.badInput("This site has real students, and a simulated class would blur their reports. "
                    + "Give another folder with --data.");
        }
        simulation.remove();
        int added = 0;
        for (int i = 0; i < courses.size() && added < count; i++) {
            LiveCourse live = courses.get(i);
            int share = (int) Math.ceil((count - added) / (double) (courses.size() - i));
            simulation.add(live, added + 1, share);
            added += share;
            System.out.println("Simulated students in /teach/" + live.segment() + ": " + share + ".");
        }
    }
}
