package onbai.core.markdown.dialect.mkdocs;

import com.google.common.base.Strings;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.Names;
import onbai.core.markdown.source.NoteKinds;
import onbai.core.markdown.source.PastLimit;

/** Rewrites MkDocs' notes and tabs, which hold what is indented below them, as {@code :::} blocks. */
final class IndentedNotes {
    private static final Pattern OPENER =
            Pattern.compile("[ \\t]*+(?:(!!!|\\?\\?\\?\\+?) ?([\\w-]++)[\\w -]*+|===[!+]* +(?=\"))(?:\"(.*)\")?\\s*$");
    private static final int STEP = 4;

    private final List<Line> out = new ArrayList<>();

    /** The columns of the open blocks' first lines, innermost first. */
    private final Deque<Integer> open = new ArrayDeque<>();

    private IndentedNotes() {}

    static List<Line> translate(List<Line> lines) {
        if (lines.stream().noneMatch(IndentedNotes::opens)) {
            return lines;
        }
        IndentedNotes notes = new IndentedNotes();
        lines.forEach(notes::take);
        notes.closeUpTo(0, lines.get(lines.size() - 1));
        return Line.rescan(notes.out);
    }

    private static boolean opens(Line line) {
        String text = line.text();
        return (text.contains("!!!") || text.contains("???") || text.contains("===")) && line.starts(OPENER);
    }

    private void take(Line line) {
        String margin = line.text().substring(0, line.indent());
        int column = margin.replace("\t", " ".repeat(STEP)).length();
        if (!line.text().isBlank()) {
            closeUpTo(column, line);
        }
        Line moved = line;
        for (int i = 0; i < open.size(); i++) {
            moved = moved.outdent(STEP);
        }
        Matcher opener = OPENER.matcher(line.text());
        if (!opens(line) || !opener.matches()) {
            out.add(moved);
            return;
        }
        PastLimit.checkDepth(open.size() + 1, line);
        out.add(line.with(""));
        out.add(line.with(" ".repeat(moved.indent()) + "::: " + heading(opener)));
        open.push(column);
    }

    private static String heading(Matcher opener) {
        String word = opener.group(2);
        String title = Strings.nullToEmpty(opener.group(3));
        if (word == null) {
            return "tab " + title;
        }
        boolean isFolded = "???".equals(opener.group(1));
        if (!isFolded && NoteKinds.has(word)) {
            return (word + " " + title).strip();
        }
        return (isFolded ? "details " : "note ") + (title.isEmpty() ? Names.title(word) : title);
    }

    private void closeUpTo(int column, Line line) {
        while (!open.isEmpty() && column < open.getFirst() + STEP) {
            int margin = open.pop() - open.size() * STEP;
            out.add(line.with(""));
            out.add(line.with(" ".repeat(Math.max(0, margin)) + ":::"));
        }
    }
}
