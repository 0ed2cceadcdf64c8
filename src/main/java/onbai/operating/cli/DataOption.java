package onbai.operating.cli;

import java.nio.file.Path;
import onbai.platform.embedded.Servers;
import picocli.CommandLine.Option;

/** The option of every command that needs the database. */
final class DataOption {

    @Option(names = "--data", paramLabel = "DIR", description = "The embedded servers' folder (default: ~/.onbai).")
    Path folder = Path.of(System.getProperty("user.home"), ".onbai");

    Site site(Servers.Use use) {
        return new Site(folder, use, new Settings(System.getenv()).externalServers());
    }
}
