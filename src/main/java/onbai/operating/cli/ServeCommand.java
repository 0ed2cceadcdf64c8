package onbai.operating.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import onbai.authoring.publishing.FolderStamp;
import onbai.authoring.publishing.SeedContent;
import onbai.core.course.Draft;
import onbai.operating.warmup.WarmUp;
import onbai.people.entrance.FirstAdmin;
import onbai.platform.database.SocketDeadline;
import onbai.platform.embedded.Servers;
import onbai.platform.web.SiteUrl;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "serve",
        description = {
            "Run the site until it is interrupted.",
            "On the embedded database it first publishes each course whose files have changed;"
                    + " on an external one, only if the site has no course yet."
        })
final class ServeCommand implements Callable<Integer> {
    static final String READY = "Onbai is ready at ";

    /** For the requests under way at a signal. A code answer may wait 20 s for its verdict. */
    private static final Duration TIME_TO_FINISH = Duration.ofSeconds(22);

    @Option(
            names = "--content",
            paramLabel = "DIR",
            description = "One course, or a folder of courses (default: the bundled ones).")
    Path folder = Path.of(System.getProperty("onbai.home", ""), "content");

    @Mixin
    DataOption data;

    @Option(names = "--host", paramLabel = "H", description = "The address to listen on (default: ${DEFAULT-VALUE}).")
    String host = Listener.LOOPBACK;

    @Mixin
    PortOption port;

    @Option(
            names = "--replicas",
            paramLabel = "N",
            description = "Run this many processes behind the installed HAProxy.")
    @Nullable
    Integer replicas;

    /** With {@link #number}, how {@link Replicas} starts each of them. */
    @Option(names = "--behind", hidden = true)
    @Nullable
    String balancerUrl;

    @Option(names = "--replica-number", hidden = true)
    int number = 1;

    @Override
    public Integer call() throws IOException {
        Content.requireFolder(folder);
        var settings = new Settings(System.getenv());
        Site site = data.site(balancerUrl == null ? Servers.Use.SITE : Servers.Use.COMMAND);
        Listener listener = Listener.check(host, port.number);
        if (replicas == null) {
            serve(site, listener, settings.drain(balancerUrl != null || !site.hasEmbeddedDatabase()));
        } else {
            new Replicas(replicas, listener, settings, List.of("--content=" + folder, "--data=" + data.folder))
                    .serve(site);
        }
        return Main.DONE;
    }

    private void serve(Site site, Listener listener, Duration drain) {
        System.setProperty("quarkus.shutdown.delay", drain.toString());
        System.setProperty("quarkus.shutdown.timeout", TIME_TO_FINISH.toString());
        CompletableFuture<String> stamp = CompletableFuture.supplyAsync(() -> FolderStamp.of(folder));
        Runnable prepare = () -> {
            publish(stamp.join(), site.hasEmbeddedDatabase());
            Site.bean(SocketDeadline.class).enforce();
            if (!drain.isZero()) {
                Site.bean(WarmUp.class).expect();
            }
        };
        site.serve(listener, prepare, () -> {
            Site.bean(WarmUp.class).run(listener.url(), () -> announce(listener.url()));
        });
    }

    private void publish(String folderStamp, boolean embedded) {
        Site.bean(SeedContent.class)
                .runIfDue(folderStamp, embedded, this::readContent)
                .forEach(plan -> plan.lines().forEach(System.out::println));
    }

    private List<Draft> readContent() {
        Content content = Content.read(folder);
        content.printProblems(System.err);
        content.drafts().stream()
                .filter(Draft::hasErrors)
                .forEach(draft ->
                        Main.tell(draft.course().slug() + " has errors, so the site keeps what it had of it."));
        return content.drafts();
    }

    private void announce(String url) {
        String site = Site.bean(SiteUrl.class).configured().orElse(Objects.requireNonNullElse(balancerUrl, url));
        if (number == 1) {
            Site.bean(FirstAdmin.class)
                    .link()
                    .ifPresent(path ->
                            System.out.println("Create the admin account with this one-time link: " + site + path));
        }
        System.out.println(READY + url);
    }
}
