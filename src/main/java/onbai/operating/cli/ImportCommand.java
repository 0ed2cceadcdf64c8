package onbai.operating.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import onbai.authoring.exchange.Formats;
import onbai.authoring.exchange.ImportCourse;
import onbai.authoring.exchange.bank.BadInput;
import onbai.authoring.exchange.bank.Format;
import onbai.authoring.exchange.bank.Input;
import onbai.authoring.exchange.bank.Remark;
import onbai.authoring.exchange.folder.Destination;
import onbai.core.course.Problem;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        description = {
            "Turn a deck, a question bank, a book or a track into a course folder.",
            "Reads Anki packages and text exports, CSV, TSV, GIFT, Aiken, Moodle XML, QTI, mdBook, Obsidian and Exercism."
        })
final class ImportCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "The file, or the folder of a book, vault, package or track.")
    Path file;

    @Option(names = "--out", paramLabel = "DIR", required = true, description = "The course folder to write.")
    Path folder;

    @Option(names = "--force", description = "Write into a folder that is not empty, replacing an earlier import.")
    boolean force;

    @Option(names = "--encoding", paramLabel = "NAME", description = "Of a text file (default: UTF-8).")
    Charset encoding = UTF_8;

    @Option(names = "--format", paramLabel = "NAME", description = "In place of the one that is recognised.")
    @Nullable
    String format;

    @Option(names = "--header", negatable = true, description = "Whether a table's first row names its columns.")
    @Nullable
    Boolean header;

    @Option(names = "--title", description = "The course's title (default: the source's).")
    String title = "";

    @Option(names = "--lang", paramLabel = "TAG", description = "The course's language, such as vi (default: en).")
    String lang = "";

    @Option(names = "--json", description = "Print the result as one JSON object.")
    boolean json;

    private record JsonReport(int imported, List<Remark> skipped, List<Remark> warnings) {}

    @Override
    public Integer call() throws IOException {
        if (!Files.exists(file)) {
            throw Failure.wrongUsage("There is no file " + file + ".");
        }
        ImportCourse.Report report = run();
        if (json) {
            System.out.println(new ObjectMapper()
                    .writeValueAsString(new JsonReport(report.imported(), report.skipped(), report.warnings())));
        } else {
            print(report);
        }
        if (!report.written()) {
            throw Failure.badInput(file + " holds nothing that can be imported, so no folder was written.");
        }
        boolean hasErrors = report.problems().stream().anyMatch(Problem::isError);
        if (!report.problems().isEmpty()) {
            Main.tell(
                    "The pages have " + (hasErrors ? "errors" : "warnings") + ". See them with: onbai check " + folder);
        }
        return hasErrors ? Main.FAILED : Main.DONE;
    }

    private ImportCourse.Report run() throws IOException {
        Format named = format == null
                ? null
                : Formats.named(format)
                        .orElseThrow(() -> Failure.wrongUsage(
                                "--format takes one of: " + String.join(", ", Formats.names()) + "."));
        try {
            var destination = new Destination(folder, force);
            Map<String, String> settings = new TreeMap<>(Map.of("title", title, "lang", lang));
            return ImportCourse.run(new Input(file, encoding, header), named, settings, destination);
        } catch (BadInput bad) {
            throw Failure.badInput("Cannot import " + file + ". " + bad.getMessage());
        }
    }

    private void print(ImportCourse.Report report) {
        report.skipped().forEach(skip -> System.out.println("skipped: " + skip.where() + ": " + skip.reason()));
        printWarnings(report.warnings(), System.out);
        System.out.println(report.imported() + " imported, " + report.skipped().size() + " skipped"
                + (report.written() ? "; written to " + folder : ""));
    }

    static void printWarnings(List<Remark> warnings, PrintStream out) {
        Remark.byReason(warnings).forEach(alike -> out.println("warning: " + alike.where() + ": " + alike.reason()));
    }
}
