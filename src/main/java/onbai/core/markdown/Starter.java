package onbai.core.markdown;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import onbai.core.markdown.source.CourseFiles;
import onbai.core.markdown.source.Names;
import org.jspecify.annotations.Nullable;

/** The files that a new course starts with. */
public final class Starter {
    public static final List<String> LANGUAGES = List.of("en", "vi");

    private static final String LESSON = "01-first-lesson.md";

    private Starter() {}

    /** Overwrites nothing. Without a title, the course is called after its folder. */
    public static void write(Path folder, @Nullable String title, String lang) throws IOException {
        Files.createDirectories(folder);
        String name = title != null
                ? title
                : Names.title(Names.of(folder.toAbsolutePath().normalize()));
        // A JSON string is a YAML string too.
        String quoted = String.valueOf(JsonStringEncoder.getInstance().quoteAsString(name));
        Files.writeString(
                folder.resolve(CourseFiles.COURSE),
                text(lang, CourseFiles.COURSE).formatted(quoted),
                CREATE_NEW);
        Files.writeString(folder.resolve(LESSON), text(lang, LESSON), CREATE_NEW);
    }

    private static String text(String lang, String file) throws IOException {
        return Resources.toString(Resources.getResource(Starter.class, "/starter/" + lang + "/" + file), UTF_8);
    }
}
