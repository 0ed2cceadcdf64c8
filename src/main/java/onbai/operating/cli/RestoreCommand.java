package onbai.operating.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.concurrent.Callable;
import onbai.operating.backup.BackupFile;
import onbai.operating.backup.RestoreBackup;
import onbai.platform.embedded.Servers;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "restore",
        description = {"Load a backup into a site that has no accounts.", "Its courses are replaced by the backup's."})
final class RestoreCommand implements Callable<Integer> {

    @Parameters(paramLabel = "FILE", description = "A file that onbai backup wrote, in this release or an earlier one.")
    Path file;

    @Mixin
    DataOption data;

    @Override
    public Integer call() throws IOException {
        if (!Files.isRegularFile(file)) {
            throw Failure.badInput(file + " is not a file.");
        }
        try (var backup = new BackupFile(file)) {
            data.site(Servers.Use.COMMAND).run(() -> restore(backup));
        }
        System.out.println("Restored " + file + ". Everyone signs in again.");
        return Main.DONE;
    }

    private static void restore(BackupFile backup) {
        try {
            Site.bean(RestoreBackup.class).from(backup, BackupCommand::report);
        } catch (IOException | SQLException e) {
            throw Failure.badInput("Nothing was restored: " + e.getMessage());
        }
    }
}
