package onbai.operating.cli;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import onbai.authoring.publishing.Revisions;
import onbai.authoring.source.Pull;
import onbai.authoring.source.Source;
import onbai.authoring.source.Sources;
import onbai.core.markdown.source.Names;
import onbai.platform.embedded.Servers;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "pull",
        description = {
            "Bring what was edited in the browser into a course's folder.",
            "An empty or new folder gets the whole source. Your own changes stay."
        })
final class PullCommand implements Callable<Integer> {
    @Parameters(paramLabel = "DIR", description = "The course's own folder, which is named as the course is.")
    Path folder;

    @Option(
            names = "--course",
            paramLabel = "COURSE",
            description = "The course's slug, if the folder has another name.")
    @Nullable
    String course;

    @Option(
            names = "--url",
            paramLabel = "URL",
            description = "Pull from this site, with the token in " + RemoteSite.TOKEN_VARIABLE + ".")
    @Nullable
    URI url;

    @Mixin
    DataOption data;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (Files.exists(folder)) {
            Content.requireFolder(folder);
        }
        String slug = course != null
                ? course
                : Names.slug(Names.of(folder.toAbsolutePath().normalize()));
        if (url != null) {
            var site = new RemoteSite(url, System.getenv(RemoteSite.TOKEN_VARIABLE));
            report(Pull.into(folder, site.offer(slug), site.versions(slug)));
        } else {
            data.site(Servers.Use.COMMAND).run(() -> {
                Sources sources = Site.bean(Sources.class);
                Source source = sources.require(Site.bean(Revisions.class).course(slug));
                report(Uncheck.get(() -> Pull.into(folder, new Pull.Offer(source, sources.edits(source)), sources)));
            });
        }
        return Main.DONE;
    }

    private void report(Pull pull) {
        pull.done().forEach(System.out::println);
        if (!pull.conflicts().isEmpty()) {
            throw Failure.inLines("These files were changed on both sides, and are left as they were.\n"
                    + String.join("\n", pull.conflicts())
                    + "\nMake them as you want them, and publish with --overwrite.");
        } else if (pull.done().isEmpty()) {
            System.out.println(folder + " has every edit that was made in the browser.");
        }
    }
}
