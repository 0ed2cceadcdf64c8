package onbai.authoring.exchange;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import onbai.authoring.exchange.anki.Apkg;
import onbai.authoring.exchange.anki.TextDeck;
import onbai.authoring.exchange.bank.Format;
import onbai.authoring.exchange.bank.Input;
import onbai.authoring.exchange.exercism.Exercism;
import onbai.authoring.exchange.mdbook.MdBook;
import onbai.authoring.exchange.moodle.Aiken;
import onbai.authoring.exchange.moodle.ClozeText;
import onbai.authoring.exchange.moodle.Gift;
import onbai.authoring.exchange.moodle.MoodleXml;
import onbai.authoring.exchange.obsidian.Vault;
import onbai.authoring.exchange.qti.Qti;

/** Every import format. A new one is registered by a line in {@link #ALL}. */
public final class Formats {
    /** {@code name} is what {@code --format} takes. The extensions, in lower case, mean this format and no other. */
    private record Registered(String name, Set<String> extensions, Format format) {}

    /** In the order in which they are asked to recognise a file: those with the surest signs first. */
    private static final List<Registered> ALL = List.of(
            new Registered("exercism", Set.of(), new Exercism()),
            new Registered("qti", Set.of("qti", "imscc"), new Qti()),
            new Registered("obsidian", Set.of(), new Vault()),
            new Registered("mdbook", Set.of("toml"), new MdBook()),
            new Registered("apkg", Set.of("apkg", "colpkg"), new Apkg()),
            new Registered("moodle-xml", Set.of(), new MoodleXml()),
            new Registered("csv", TextDeck.EXTENSIONS, new TextDeck()),
            new Registered("cloze", Set.of(), new ClozeText()),
            new Registered("aiken", Set.of("aiken"), new Aiken()),
            new Registered("gift", Set.of("gift"), new Gift()));

    private Formats() {}

    public static List<String> names() {
        return ALL.stream().map(Registered::name).sorted().toList();
    }

    public static Optional<Format> named(String name) {
        return ALL.stream()
                .filter(each -> each.name().equalsIgnoreCase(name))
                .map(Registered::format)
                .findFirst();
    }

    /** What no other format claims may still be lines of "front,back". */
    static Format of(Input input) throws IOException {
        for (Registered each : ALL) {
            if (each.extensions().contains(input.extension()) && !Files.isDirectory(input.path())) {
                return each.format();
            }
        }
        for (Registered each : ALL) {
            if (each.format().recognises(input)) {
                return each.format();
            }
        }
        return new TextDeck();
    }
}
