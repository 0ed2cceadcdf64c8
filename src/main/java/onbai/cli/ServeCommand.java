package onbai.cli;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import onbai.account.FirstAdmin;
import onbai.course.Draft;
import onbai.platform.embedded.Servers;
import onbai.publishing.SeedContent;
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
final class ServeCommand implements Runnable {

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

    @Override
    public void run() {
        Content.requireFolder(folder);
        Site site = data.site(Servers.Use.SITE);
        Listener listener = Listener.check(host, port.number);
        CompletableFuture<Content> content = CompletableFuture.supplyAsync(() -> Content.read(folder));
        site.serve(listener, () -> publish(content.join(), site.hasEmbeddedDatabase()), () -> announce(listener.url()));
    }

    private static void publish(Content content, boolean embedded) {
        content.printProblems(System.err);
        content.drafts().stream()
                .filter(Draft::hasErrors)
                .forEach(draft ->
                        Main.tell(draft.course().slug() + " has errors, so the site keeps what it had of it."));
        Site.bean(SeedContent.class)
                .run(content.drafts(), embedded)
                .forEach(plan -> plan.lines().forEach(System.out::println));
    }

    private static void announce(String url) {
        Site.bean(FirstAdmin.class)
                .link()
                .ifPresent(
                        path -> System.out.println("Create the admin account with this one-time link: " + url + path));
        System.out.println("Onbai is ready at " + url);
    }
}
