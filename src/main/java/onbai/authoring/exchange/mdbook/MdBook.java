package onbai.authoring.exchange.mdbook;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import onbai.authoring.exchange.bank.BadInput;
import onbai.authoring.exchange.bank.Bank;
import onbai.authoring.exchange.bank.Format;
import onbai.authoring.exchange.bank.Input;
import onbai.authoring.exchange.bank.Media;

/** A book's folder or its {@code book.toml}. Pages keep their paths, so links between them still hold. */
public final class MdBook implements Format {
    private static final String CONFIG = "book.toml";
    private static final String SUMMARY = "SUMMARY.md";
    private static final int MOST_FILES = 50_000;

    @Override
    public boolean recognises(Input input) {
        return Files.isDirectory(input.path()) || input.path().endsWith(SUMMARY);
    }

    @Override
    public void read(Input input, Bank bank) throws IOException {
        Path root = root(input.path());
        Path config = root.resolve(CONFIG);
        JsonNode book = (Files.exists(config) ? toml(input, config) : new ObjectMapper().missingNode()).path("book");
        bank.describe("title", book.path("title").asText());
        bank.describe("description", book.path("description").asText());
        bank.describe("lang", book.path("language").asText());
        bank.describe(
                "author",
                book.path("authors").valueStream().map(JsonNode::asText).collect(joining(", ")));
        Path source = Media.inside(root, root, book.path("src").asText("src") + "/" + SUMMARY)
                .map(Path::getParent)
                .orElseThrow(() -> new BadInput(
                        "This is no mdBook: it has no src/SUMMARY.md. Name a book's folder, or one deck or bank."));
        var chapters = new Chapters(input, root, source, bank);
        for (Path file : files(source)) {
            chapters.read(file);
        }
    }

    static JsonNode toml(Input input, Path file) throws IOException {
        try {
            return new TomlMapper().readTree(input.textOf(file));
        } catch (JacksonException e) {
            String line =
                    e.getLocation() == null ? "" : ", line " + e.getLocation().getLineNr();
            throw new BadInput(file.getFileName() + line + ": this is not valid TOML. " + e.getOriginalMessage(), e);
        }
    }

    private static Path root(Path named) throws IOException {
        Path folder = (Files.isDirectory(named) ? named : requireNonNull(named.getParent())).toRealPath();
        boolean isSource = Files.exists(folder.resolve(SUMMARY)) && !Files.exists(folder.resolve(CONFIG));
        return isSource ? Objects.requireNonNullElse(folder.getParent(), folder) : folder;
    }

    private static List<Path> files(Path source) throws IOException {
        try (Stream<Path> walk = Files.walk(source)) {
            List<Path> files = walk.filter(file -> !Files.isDirectory(file))
                    .limit(MOST_FILES + 1L)
                    .sorted()
                    .toList();
            if (files.size() > MOST_FILES) {
                throw new BadInput("A book may hold " + MOST_FILES + " files. Split it.");
            }
            return files;
        }
    }
}
