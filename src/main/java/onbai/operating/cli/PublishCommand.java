package onbai.operating.cli;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import onbai.authoring.publishing.Plan;
import onbai.authoring.publishing.PublishCourse;
import onbai.authoring.publishing.PublishUpload;
import onbai.authoring.publishing.Publisher;
import onbai.authoring.source.UndoesEdits;
import onbai.core.course.Draft;
import onbai.core.course.Problem;
import onbai.platform.embedded.Servers;
import org.jspecify.annotations.Nullable;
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

    @Option(names = "--overwrite", description = "Publish even if that undoes edits that were made in the browser.")
    boolean overwrite;

    @Option(
            names = "--url",
            paramLabel = "URL",
            description = "Publish one course to this site, with the token in " + RemoteSite.TOKEN_VARIABLE + ".")
    @Nullable
    URI url;

    @Mixin
    DataOption data;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (url == null) {
            publishHere(data.site(Servers.Use.COMMAND));
        } else {
            publishTo(new RemoteSite(url, System.getenv(RemoteSite.TOKEN_VARIABLE)));
        }
        if (dryRun) {
            System.out.println("This was a dry run: nothing was published.");
        }
        return Main.DONE;
    }

    private void publishHere(Site site) {
        List<Draft> drafts = read();
        site.run(() -> {
            PublishCourse publishCourse = Site.bean(PublishCourse.class);
            Publisher by = Publisher.folder("", overwrite);
            try {
                (dryRun
                                ? drafts.stream()
                                        .map(draft -> publishCourse.plan(draft, by))
                                        .toList()
                                : publishCourse.publishAll(drafts, by))
                        .forEach(plan -> print(plan, dryRun));
            } catch (UndoesEdits undoes) {
                throw Failure.inLines(undoes.text());
            }
        });
    }

    private void publishTo(RemoteSite site) throws IOException, InterruptedException {
        List<Draft> drafts = read();
        if (drafts.size() > 1) {
            throw Failure.wrongUsage("A token is for one course. Name that course's own folder, such as "
                    + folder.resolve(drafts.get(0).folder()) + ".");
        }
        PublishUpload.Result result = site.publish(drafts.get(0), dryRun, overwrite);
        Plan plan = result.plan();
        if (plan == null) {
            result.problems().stream()
                    .filter(Problem::isError)
                    .forEach(error ->
                            System.err.println(error.file() + ":" + error.line() + ": error: " + error.message()));
            throw Failure.badInput(
                    "Nothing was published: the site found the errors above. It may run another version of Onbai.");
        }
        print(plan, dryRun);
    }

    private List<Draft> read() {
        Content content = Content.read(folder).proved();
        content.printProblems(System.err);
        if (content.hasErrors()) {
            throw Failure.badInput("Nothing was published, because of the errors above.");
        }
        return content.drafts();
    }

    static void print(Plan plan, boolean inFull) {
        (inFull ? plan.allLines() : plan.lines()).forEach(System.out::println);
    }
}
