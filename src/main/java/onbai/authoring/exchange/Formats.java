package onbai.authoring.exchange;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import onbai.authoring.exchange.anki.Apkg;
import onbai.authoring.exchange.anki.TextDeck;
import onbai.authoring.exchange.bank.Format;
import onbai.authoring.exchange.bank.Input;
import onbai.authoring.exchange.mdbook.MdBook;
import onbai.authoring.exchange.moodle.Aiken;
import onbai.authoring.exchange.moodle.ClozeText;
import onbai.authoring.exchange.moodle.Gift;
import onbai.authoring.exchange.moodle.MoodleXml;

/** Every import format. A new one is registered by a line in {@link #ALL}. */
public final class Formats {
    /** In the order in which they are asked to recognise a file: those with the surest signs first. */
    private static final List<Format> ALL = List.of(
            new MdBook(), new Apkg(), new MoodleXml(), new TextDeck(), new ClozeText(), new Aiken(), new Gift());

    private Formats() {}

    public static List<String> names() {
        return ALL.stream().map(Format::name).sorted().toList();
    }

    public static Optional<Format> named(String name) {
        return ALL.stream()
                .filter(format -> format.name().equalsIgnoreCase(name))
                .findFirst();
    }

    /** What no other format claims may still be lines of "front,back". */
    static Format of(Input input) throws IOException {
        for (Format format : ALL) {
            if (format.extensions().contains(input.extension()) && !Files.isDirectory(input.path())) {
                return format;
            }
        }
        for (Format format : ALL) {
            if (format.recognises(input)) {
                return format;
            }
        }
        return new TextDeck();
    }
}
