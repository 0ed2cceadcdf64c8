package onbai.testing;

import com.google.common.collect.MoreCollectors;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One page of the manual. */
public record Manual(Path file) {

    public static Manual page(String name) {
        return new Manual(Path.of("docs", name + ".md"));
    }

    public static List<Manual> pages() throws IOException {
        return Stream.concat(Stream.of(Path.of("README.md")), MoreFiles.listFiles(Path.of("docs")).stream())
                .filter(file -> file.toString().endsWith(".md"))
                .map(Manual::new)
                .toList();
    }

    public String text() {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The first group of each match. */
    public List<String> find(String regex) {
        return Pattern.compile(regex)
                .matcher(text())
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    /** Its fenced blocks in this language. */
    public List<String> examples(String language) {
        return find("(?sm)^```" + language + "\n(.*?)^```$");
    }

    /** The one that holds this phrase. */
    public String example(String language, String phrase) {
        return examples(language).stream()
                .filter(block -> block.contains(phrase))
                .collect(MoreCollectors.onlyElement());
    }
}
