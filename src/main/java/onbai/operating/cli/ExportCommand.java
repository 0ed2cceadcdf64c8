package onbai.operating.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import onbai.authoring.exchange.moodle.GiftExport;
import onbai.core.course.CourseFile;
import onbai.core.course.Draft;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Print a course's questions as GIFT, which Moodle imports.")
final class ExportCommand implements Callable<Integer> {

    @Parameters(paramLabel = "DIR", description = Content.DESCRIPTION)
    Path folder;

    @Option(names = "--site", paramLabel = "URL", description = "Where the course is published, for its links.")
    String site = "";

    @Override
    public Integer call() throws IOException {
        Content content = Content.read(folder);
        if (content.hasErrors()) {
            content.printProblems(System.err);
            throw Failure.badInput("Nothing was exported. Correct the errors first.");
        }
        Writer out = new BufferedWriter(new OutputStreamWriter(System.out, UTF_8));
        for (Draft draft : content.drafts()) {
            Map<String, CourseFile> files = draft.published();
            var export = new GiftExport(
                    draft.course(),
                    CharMatcher.is('/').trimTrailingFrom(site),
                    sha256 -> requireNonNull(files.get(sha256)).content(),
                    out);
            ImportCommand.printWarnings(export.write(), System.err);
        }
        return Main.DONE;
    }
}
