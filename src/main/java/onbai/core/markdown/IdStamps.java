package onbai.core.markdown;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.UUID;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.core.course.Item;

/** Writes items' ids into their file. It only inserts, so every byte that was there stays. */
final class IdStamps {
    private static final Pattern LINE = Pattern.compile("(?:^\u00ef\u00bb\u00bf)?([^\\r\\n]*+)(\\r\\n|\\r|\\n|\\z)");
    private static final Pattern OPENER = Pattern.compile("[ \\t]*+:{3,}+[ \\t]*+[A-Za-z]++");
    private static final Pattern FRONT = Pattern.compile("(?i)([ \\t]*+)Front:(?!:)");

    private IdStamps() {}

    /** Each item gets the id that it already goes by, so its history stays. Returns how many there were. */
    static int write(Path file, List<Item> items, List<Integer> lastLines) throws IOException {
        if (items.stream().allMatch(Item::stamped)) {
            return 0;
        }
        String bytes = Files.readString(file, ISO_8859_1); // One character for each byte.
        List<MatchResult> lines = LINE.matcher(bytes).results().toList();
        StringBuilder out = new StringBuilder();
        int done = 0;
        int stamped = 0;
        for (int i = 0; i < items.size(); i++) {
            Item item = items.get(i);
            MatchResult first = lines.get(item.line() - 1);
            Matcher opener = OPENER.matcher(first.group(1));
            Matcher front = FRONT.matcher(first.group(1));
            if (!item.stamped() && opener.lookingAt()) {
                int at = first.start(1) + opener.end();
                out.append(bytes, done, at).append(" #").append(item.id());
                done = at;
                stamped++;
            } else if (!item.stamped() && front.lookingAt()) {
                String lineEnd = first.group(2);
                int end = lines.get(lastLines.get(i) - 1).end(1);
                out.append(bytes, done, first.start(1)).append(front.group(1) + "::: card #" + item.id() + lineEnd);
                out.append(bytes, first.start(1), end).append(lineEnd + front.group(1) + ":::");
                done = end;
                stamped++;
            }
        }
        replace(file, out.append(bytes, done, bytes.length()).toString());
        return stamped;
    }

    /** By way of a copy, so that a full disk cannot cut the lesson short. */
    private static void replace(Path file, String bytes) throws IOException {
        Path copy = file.resolveSibling(".onbai-" + UUID.randomUUID());
        try {
            Files.copy(file, copy, StandardCopyOption.COPY_ATTRIBUTES);
            Files.writeString(copy, bytes, ISO_8859_1);
            Files.move(copy, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(copy);
        }
    }
}
