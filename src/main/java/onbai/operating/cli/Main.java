package onbai.operating.cli;

import io.quarkus.runtime.annotations.QuarkusMain;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.SQLException;
import java.util.Optional;
import onbai.platform.database.DatabaseFault;
import onbai.platform.embedded.CannotStart;
import onbai.platform.web.Refusal;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

@QuarkusMain
@Command(
        name = "onbai",
        description = "Turns folders of Markdown into courses with graded exercises and spaced review.",
        versionProvider = Main.Version.class,
        synopsisSubcommandLabel = "COMMAND",
        commandListHeading = "%nCommands:%n",
        footer = {
            "",
            "Settings, from the environment:",
            "  ONBAI_DATABASE_URL  postgres://user:password@host:port/db; else embedded",
            "  ONBAI_REDIS_URL     redis://host:port; else embedded",
            "  ONBAI_LIMITS_SCALE  multiplies every rate limit (default: 1)",
            "",
            "Exit status: 0 done, 1 the input has errors or the work failed, 2 wrong usage."
        },
        subcommands = {
            ServeCommand.class,
            PreviewCommand.class,
            NewCommand.class,
            CheckCommand.class,
            PublishCommand.class,
            PullCommand.class,
            ImportCommand.class,
            ExportCommand.class,
            CourseCommand.class,
            TokenCommand.class,
            UserCommand.class,
            DemoCommand.class,
            FitCommand.class,
            BackupCommand.class,
            RestoreCommand.class,
        })
public final class Main {
    static final int DONE = 0;
    static final int FAILED = 1;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(names = "--version", versionHelp = true, description = "Show the version.")
    boolean version;

    public static void main(String... arguments) {
        System.exit(commandLine().execute(arguments));
    }

    static CommandLine commandLine() {
        return new CommandLine(new Main())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler(Main::explainUsage)
                .setExecutionExceptionHandler(Main::explainFailure);
    }

    static void tell(String message) {
        System.err.println("onbai: " + message.strip().replaceAll("\\s*\\R\\s*", " "));
    }

    private static int explainUsage(ParameterException mistake, String[] arguments) {
        CommandLine command = mistake.getCommandLine();
        if (arguments.length == 0) {
            command.usage(System.err);
        } else {
            tell(mistake.getMessage() + " (see " + command.getCommandSpec().qualifiedName() + " --help)");
            if (mistake instanceof UnmatchedArgumentException unmatched) {
                unmatched.printSuggestions(System.err);
            }
        }
        return ExitCode.USAGE;
    }

    /** Anything but the failures named here is a bug, and keeps its stack trace. */
    private static int explainFailure(Exception failure, CommandLine command, ParseResult parsed) throws Exception {
        if (failure instanceof Failure known && known.keepsLines()) {
            System.err.println("onbai: " + known.getMessage());
        } else if (failure instanceof Failure || failure instanceof CannotStart || failure instanceof Refusal) {
            tell(String.valueOf(failure.getMessage()));
        } else if (failure instanceof SQLException || DatabaseFault.isOutage(failure)) {
            tell("The database failed: " + failure.getMessage());
        } else if (failure instanceof IOException || failure instanceof UncheckedIOException) {
            tell("Cannot read or write a file: " + failure.getMessage());
        } else {
            throw failure;
        }
        return failure instanceof Failure known ? known.status() : FAILED;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            String built = Main.class.getPackage().getImplementationVersion();
            return new String[] {"onbai " + Optional.ofNullable(built).orElse("(not packaged)")};
        }
    }
}
