package onbai.operating.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import onbai.authoring.publishing.Preview;
import onbai.platform.embedded.Addresses;
import onbai.platform.embedded.Servers;
import onbai.platform.embedded.Throwaway;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "preview",
        description = {
            "Show a folder as students will see it, refreshed on every save.",
            "Drafts and problems are shown too. It listens on loopback, and its data is thrown away when it stops."
        })
final class PreviewCommand implements Callable<Integer> {

    @Parameters(paramLabel = "DIR", description = Content.DESCRIPTION)
    Path folder;

    @Mixin
    PortOption port;

    @Override
    public Integer call() throws IOException {
        Content.requireFolder(folder);
        Listener listener = Listener.check(Listener.LOOPBACK, port.number);
        System.setProperty("onbai.preview", "true");
        // The settings are not read: a preview must never write into a real site's database.
        var site = new Site(Throwaway.folder("onbai-preview"), Servers.Use.THROWAWAY, Addresses.NONE);
        site.serve(
                listener,
                () -> Site.bean(Preview.class).watch(folder),
                () -> System.out.println("The preview is ready at " + listener.url()));
        return Main.DONE;
    }
}
