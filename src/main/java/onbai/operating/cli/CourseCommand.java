package onbai.operating.cli;

import static java.util.stream.Collectors.joining;

import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.function.Consumer;
import onbai.authoring.publishing.Plan;
import onbai.authoring.publishing.Publisher;
import onbai.authoring.publishing.Revisions;
import onbai.catalog.store.CourseRow;
import onbai.platform.embedded.Servers;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "course", description = "List a course's revisions, roll it back, or take it off the site.")
final class CourseCommand {

    /** A published course, and where its site keeps its data. */
    static final class Named {
        @Parameters(index = "0", paramLabel = "COURSE", description = "The course's slug.")
        String slug;

        @Mixin
        DataOption data;

        void run(Consumer<CourseRow> work) {
            data.site(Servers.Use.COMMAND).run(() -> work.accept(revisions().course(slug)));
        }
    }

    @Command(description = "List the revisions, newest first. A star marks the current one.")
    void history(@Mixin Named named) {
        named.run(course -> {
            System.out.println(course.slug() + ": " + (course.withdrawn() ? "off the site" : "on the site"));
            for (Revisions.Listed one : revisions().history(course, Integer.MAX_VALUE, Integer.MAX_VALUE)) {
                System.out.printf(
                        "%s %3d  %s  %s%s%s%n",
                        one.number() == course.number() ? "*" : " ",
                        one.number(),
                        one.publishedAt().truncatedTo(ChronoUnit.SECONDS),
                        publisher(one),
                        counts("lessons", one.summary().lessons()),
                        counts("items", one.summary().items()));
            }
        });
    }

    @Command(description = "Put another revision on the site, and print what that does to learners.")
    void rollback(
            @Mixin Named named,
            @Option(names = "--to", paramLabel = "N", description = "Default: the one that the current one replaced.")
                    @Nullable
                    Integer number,
            @Option(names = "--dry-run", description = "Print what would change, and change nothing.") boolean dryRun) {
        named.run(course -> {
            Revisions.Rollback rollback = revisions().rollBack(null, course.slug(), number, dryRun);
            PublishCommand.print(rollback.plan(), dryRun);
            System.out.println(
                    dryRun
                            ? "This was a dry run for revision " + rollback.number() + ": nothing was changed."
                            : course.slug() + " is at revision " + rollback.number() + ".");
        });
    }

    @Command(description = "Take the course off the site. Nothing is deleted.")
    void withdraw(@Mixin Named named) {
        named.run(course -> {
            revisions().setWithdrawn(null, course, true);
            System.out.println(course.slug() + " is off the site. To undo: onbai course reinstate " + course.slug());
        });
    }

    @Command(description = "Bring a withdrawn course back.")
    void reinstate(@Mixin Named named) {
        named.run(course -> {
            revisions().setWithdrawn(null, course, false);
            System.out.println(course.slug() + " is on the site, at revision " + course.number() + ".");
        });
    }

    static String publisher(Revisions.Listed revision) {
        return switch (revision.by()) {
            case "" -> "on the server";
            case Publisher.BROWSER -> "in the browser";
            default -> "token " + revision.by();
        };
    }

    private static Revisions revisions() {
        return Site.bean(Revisions.class);
    }

    private static String counts(String what, Map<Plan.Change, Integer> counts) {
        return counts.isEmpty()
                ? ""
                : counts.entrySet().stream()
                        .map(count -> count.getValue() + " " + count.getKey().label())
                        .collect(joining(", ", "; " + what + ": ", ""));
    }
}
