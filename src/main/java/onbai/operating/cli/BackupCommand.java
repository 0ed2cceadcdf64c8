package onbai.operating.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import onbai.operating.backup.TakeBackup;
import onbai.platform.embedded.Servers;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "backup", description = "Save the whole site to one file, consistently, while it runs.")
final class BackupCommand implements Callable<Integer> {

    @Parameters(paramLabel = "FILE", description = "Where to write the backup.")
    Path file;

    @Option(names = "--force", description = "Replace FILE if it exists, once the new backup is whole.")
    boolean force;

    @Mixin
    DataOption data;

    @Override
    public Integer call() throws Exception {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || !Files.isDirectory(folder) || Files.isDirectory(file)) {
            throw Failure.badInput(file + " must name a file in a folder that exists.");
        } else if (!Files.isWritable(folder)) {
            throw Failure.badInput("This user may not write in " + folder + ". Choose another folder.");
        } else if (Files.exists(file) && !force) {
            throw Failure.badInput(file + " exists. Choose another name, or add --force to replace it.");
        }
        data.site(Servers.Use.COMMAND).connect(connection -> TakeBackup.to(file, connection, BackupCommand::report));
        System.out.println("Saved the site to " + file + " (" + Math.max(1, Files.size(file) >> 10) + " KB).");
        return Main.DONE;
    }

    static void report(String table, long rows) {
        if (rows > 0) {
            System.err.println("  " + table + ": " + rows);
        }
    }
}
