package onbai.operating.cli;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import onbai.core.markdown.Starter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "new", description = "Start a course, with one lesson to edit.")
final class NewCommand implements Callable<Integer> {

    @Parameters(paramLabel = "DIR", description = "A new or empty folder. Its name becomes the course's address.")
    Path folder;

    @Option(
            names = "--title",
            paramLabel = "TEXT",
            description = "The course's title (default: from the folder's name).")
    @Nullable
    String title;

    @Option(names = "--lang", paramLabel = "en|vi", description = "The course's language (default: en).")
    String lang = "en";

    @Override
    public Integer call() {
        if (!Starter.LANGUAGES.contains(lang)) {
            throw Failure.wrongUsage(
                    "--lang takes en or vi. For another language, change `lang` in course.md afterwards.");
        }
        try {
            if (Files.exists(folder) && !isEmptyFolder()) {
                throw Failure.badInput(
                        folder + " is not an empty folder. Name a new one. A folder of Markdown is a course as it is.");
            }
            Starter.write(folder, title, lang);
        } catch (IOException e) {
            throw Failure.badInput("Cannot write to " + folder + ". Check the path and its permissions.");
        }
        System.out.println("Started a course in " + folder + ". See it as you write: onbai preview " + folder);
        return Main.DONE;
    }

    /** A fresh clone's dotfiles do not count. */
    private boolean isEmptyFolder() throws IOException {
        return Files.isDirectory(folder)
                && MoreFiles.listFiles(folder).stream()
                        .allMatch(entry -> entry.getFileName().toString().startsWith("."));
    }
}
