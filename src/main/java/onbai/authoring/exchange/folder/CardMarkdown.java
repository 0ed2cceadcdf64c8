package onbai.authoring.exchange.folder;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import onbai.authoring.exchange.bank.Media;
import onbai.authoring.exchange.bank.Text;

/** Writes the HTML of a learner's own card as Markdown, and copies its files into {@code media} under the folder. */
public record CardMarkdown(Path folder, Consumer<String> warn) {

    public String of(List<Text> paragraphs) {
        return paragraphs.stream()
                .map(text -> Blocks.of(text.source(), new Attachments(folder, "", noticing(text.media()), warn), warn))
                .filter(markdown -> !markdown.isEmpty())
                .collect(joining("\n\n"));
    }

    private Media noticing(Media media) {
        return name -> {
            Optional<byte[]> content = Media.isPictureOrRecording(name) ? media.read(name) : Optional.empty();
            // A name with % is tried again, decoded.
            if (content.isEmpty() && Media.isPictureOrRecording(name) && !name.contains("%")) {
                warn.accept("A picture or a sound is not in the file.");
            }
            return content;
        };
    }
}
