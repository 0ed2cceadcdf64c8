package onbai.core.merge;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.difflib.DiffUtils;
import com.github.difflib.algorithm.DiffAlgorithmListener;
import com.google.common.base.Utf8;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A text file's lines, apart from its byte order mark and its kind of line end. */
public final class Lines {
    private static final String MARK = "\uFEFF";
    private static final Pattern END = Pattern.compile("\r\n|\r|\n");
    /** Time and memory grow with the square of the lines that differ. Past this many, they count as one block. */
    private static final int MOST_DIFFERENCES = 1_500;

    /** The old lines from {@code start} up to {@code end} become {@code lines}. */
    record Hunk(int start, int end, List<String> lines) {}

    private static final class TooDifferent extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private static final class Patience implements DiffAlgorithmListener {
        @Override
        public void diffStart() {}

        @Override
        public void diffStep(int differences, int most) {
            if (differences > MOST_DIFFERENCES) {
                throw new TooDifferent();
            }
        }

        @Override
        public void diffEnd() {}
    }

    private Lines() {}

    /** Empty unless the bytes are text in UTF-8. */
    public static Optional<String> decode(byte[] bytes) {
        return Utf8.isWellFormed(bytes)
                ? Optional.of(new String(bytes, UTF_8)).filter(text -> text.indexOf('\0') < 0)
                : Optional.empty();
    }

    /** The last is empty if the text ends with a line end. */
    public static List<String> of(String text) {
        return List.of(END.split(text.startsWith(MARK) ? text.substring(1) : text, -1));
    }

    /** As a browser holds it. */
    public static String plain(String text) {
        return String.join("\n", of(text));
    }

    /** The lines as a text in which whatever they share with {@code original} keeps its bytes. */
    public static String writtenLike(String original, List<String> lines) {
        List<String> old = of(original);
        List<String> oldEnds =
                END.matcher(original).results().map(MatchResult::group).toList();
        String usual = oldEnds.isEmpty() ? "\n" : oldEnds.get(0);
        List<String> ends = new ArrayList<>();
        int done = 0;
        for (Hunk hunk : changes(old, lines)) {
            ends.addAll(oldEnds.subList(Math.min(done, oldEnds.size()), Math.min(hunk.start, oldEnds.size())));
            if (hunk.start > oldEnds.size()) {
                ends.add(usual);
            }
            ends.addAll(Collections.nCopies(hunk.lines.size(), usual));
            done = hunk.end;
        }
        ends.addAll(oldEnds.subList(Math.min(done, oldEnds.size()), oldEnds.size()));
        var text = new StringBuilder(original.startsWith(MARK) ? MARK : "");
        for (int i = 0; i < lines.size(); i++) {
            text.append(lines.get(i));
            if (i + 1 < lines.size()) {
                // Around an empty line, "\r" and "\n" would read as one end.
                boolean joins = !text.isEmpty() && text.charAt(text.length() - 1) == '\r';
                String end = i < ends.size() ? ends.get(i) : usual;
                text.append(joins && end.equals("\n") ? "\r" : end);
            }
        }
        return text.toString();
    }

    /** In order. */
    static List<Hunk> changes(List<String> before, List<String> after) {
        try {
            return DiffUtils.diff(before, after, new Patience()).getDeltas().stream()
                    .map(delta -> new Hunk(
                            delta.getSource().getPosition(),
                            delta.getSource().getPosition() + delta.getSource().size(),
                            delta.getTarget().getLines()))
                    .toList();
        } catch (TooDifferent tooMany) {
            return List.of(new Hunk(0, before.size(), after));
        }
    }
}
