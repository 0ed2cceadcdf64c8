package onbai.authoring.exchange.obsidian;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.stream.Stream;
import onbai.authoring.exchange.bank.BadInput;
import onbai.authoring.exchange.bank.Bank;
import onbai.authoring.exchange.bank.Format;
import onbai.authoring.exchange.bank.Input;
import onbai.core.markdown.dialect.obsidian.Obsidian;
import onbai.core.markdown.source.CourseFiles;
import onbai.core.markdown.source.Fingerprints;
import onbai.core.markdown.source.Names;
import onbai.core.markdown.source.Problems;

/** A vault's folder: its notes and attachments, and the settings that say what a card is. */
public final class Vault implements Format {
    /** People often leave the settings out of what they share. */
    @Override
    public boolean recognises(Input input) throws IOException {
        Path root = input.path();
        if (!Files.isDirectory(root) || Files.isDirectory(root.resolve(Obsidian.SETTINGS))) {
            return Files.isDirectory(root);
        } else if (Stream.of("book.toml", "SUMMARY.md", "src/SUMMARY.md")
                .map(root::resolve)
                .anyMatch(Files::exists)) {
            return false;
        }
        CourseFiles files = files(root);
        return files.pages().stream().filter(Names::isMarkdown).map(files::peek).anyMatch(Obsidian::wrote);
    }

    @Override
    public void read(Input input, Bank bank) throws IOException {
        Path root = input.path().toRealPath();
        CourseFiles files = files(root);
        if (!files.isWhole()) {
            throw new BadInput("This is no vault that a course can hold. See why with: onbai check " + input.path());
        }
        bank.describe("title", Names.of(root));
        bank.describe("dialect", Obsidian.NAME);
        if (files.has(CourseFiles.COURSE)) {
            bank.warn(CourseFiles.COURSE, "It is kept as it is, so the title and the language are its own.");
        }
        if (!files.pages().isEmpty()) {
            bank.copyCourse();
            files.all().forEach(file -> bank.addFile(file, files.path(file)));
            for (String file : Obsidian.SETTINGS_FILES) {
                files.reach(file).filter(Files::isRegularFile).ifPresent(path -> bank.addFile(file, path));
            }
        }
    }

    private static CourseFiles files(Path root) {
        return new CourseFiles(root, new Fingerprints(InstantSource.fixed(Instant.EPOCH)), new Problems(""));
    }
}
