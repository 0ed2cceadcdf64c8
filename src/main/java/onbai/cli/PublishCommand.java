package onbai.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import onbai.course.Draft;
import onbai.platform.embedded.Servers;
import onbai.publishing.Plan;
import onbai.publishing.PublishCourse;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "publish",
        description = {
            "Publish content, and print what that does to learners.",
            "A running site needs no restart. If any file has an error, nothing is published."
        })
final class PublishCommand implements Callable<Integer> {

    @Parameters(paramLabel = "DIR", description = Content.DESCRIPTION)
    Path folder;

    @Option(names = "--dry-run", description = "Print what would change, and change nothing.")
    boolean dryRun;

    @Mixin
    DataOption data;

    @Override
    public Integer call() {
        Site site = data.site(Servers.Use.COMMAND);
        Content content = Content.read(folder);
        content.printProblems(System.err);
        if (content.hasErrors()) {
            Main.tell("Nothing was published, because of the errors above.");
            return Main.FAILED;
        }
        site.run(() -> content.drafts().forEach(this::publish));
        if (dryRun) {
            System.out.println("This was a dry run: nothing was published.");
        }
        return Main.DONE;
    }

    private void publish(Draft draft) {
        PublishCourse publishCourse = Site.bean(PublishCourse.class);
        Plan plan = dryRun ? publishCourse.plan(draft) : publishCourse.publish(draft);
        plan.lines().forEach(System.out::println);
    }
}
