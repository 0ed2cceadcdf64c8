package onbai.core.markdown;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.google.common.collect.Maps;
import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import onbai.core.markdown.source.CourseFiles;
import onbai.core.markdown.source.Names;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** The files that a new course starts with. */
public final class Starter {
    public static final List<String> LANGUAGES = List.of("en", "vi");

    private static final String LESSON = "01-first-lesson.md";

    private static final Pattern BLOCK = Pattern.compile("(?ms)^::: (\\w+) .*?^:::$");

    private Starter() {}

    /** Overwrites nothing. Without a title, the course is called after its folder. */
    public static void write(Path folder, @Nullable String title, String lang) throws IOException {
        Files.createDirectories(folder);
        String name = title != null
                ? title
                : Names.title(Names.of(folder.toAbsolutePath().normalize()));
        Files.writeString(
                folder.resolve(CourseFiles.COURSE),
                frontMatter(name, lang) + "\n" + text(lang, CourseFiles.COURSE),
                CREATE_NEW);
        Files.writeString(folder.resolve(LESSON), text(lang, LESSON), CREATE_NEW);
    }

    public static String frontMatter(String title, String lang) {
        // A JSON string is a YAML string too.
        return "---\ntitle: \"%s\"\nlang: %s\n---\n"
                .formatted(String.valueOf(JsonStringEncoder.getInstance().quoteAsString(title)), lang);
    }

    /** A block to fill in, by question type. {@code NEW-ID} stands for its id, and for the name of its exercise. */
    public static Map<String, String> questions(String lang) {
        Map<String, String> blocks = new LinkedHashMap<>();
        BLOCK.matcher(text(lang, "questions.md")).results().forEach(block -> blocks.put(block.group(1), block.group()));

        return blocks;
    }

    /** The files of an exercise's folder, by name. */
    public static Map<String, String> exercise(String lang) {
        return Maps.toMap(
                List.of("task.md", "cases.txt", "starter.py", "solution.py"), file -> text(lang, "exercise/" + file));
    }

    private static String text(String lang, String file) {
        return Uncheck.get(
                () -> Resources.toString(Resources.getResource(Starter.class, "/starter/" + lang + "/" + file), UTF_8));
    }
}
