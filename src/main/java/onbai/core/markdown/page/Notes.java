package onbai.core.markdown.page;

import static onbai.core.markdown.source.NoteKinds.DETAILS;
import static onbai.core.markdown.source.NoteKinds.TAB;

import com.vladsch.flexmark.ast.BlockQuote;
import com.vladsch.flexmark.ast.Heading;
import com.vladsch.flexmark.ast.Paragraph;
import com.vladsch.flexmark.html.HtmlWriter;
import com.vladsch.flexmark.html.renderer.NodeRendererContext;
import com.vladsch.flexmark.util.ast.Block;
import com.vladsch.flexmark.util.ast.Node;
import com.vladsch.flexmark.util.sequence.BasedSequence;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.core.markdown.source.CourseLimits;
import onbai.core.markdown.source.NoteKinds;
import onbai.core.markdown.source.PastLimit;
import onbai.core.markdown.source.Problems;

/** Notes written between {@code :::} lines, and GitHub's alerts. */
final class Notes {
    private static final Pattern ALERT = Pattern.compile("\\[!(\\w+)][ \\t]*+(?:\\n|$)");

    /** Its inline children are its title. */
    static final class Note extends Block {
        private final String kind;
        private final boolean known;
        private String usualTitle = "";

        Note(BasedSequence line, String word) {
            super(line);
            this.known = NoteKinds.has(word);
            this.kind = known ? NoteKinds.of(word) : "note";
        }

        @Override
        public BasedSequence[] getSegments() {
            return EMPTY_SEGMENTS;
        }
    }

    /** A line of colons alone. */
    static final class End extends Block {
        End(BasedSequence line) {
            super(line);
        }

        @Override
        public BasedSequence[] getSegments() {
            return EMPTY_SEGMENTS;
        }
    }

    private Notes() {}

    /** Moves what each note holds into it. */
    static void arrange(Parsed parsed, String lang, Problems.Report report) {
        Deque<Note> open = new ArrayDeque<>();
        boolean keyAbove = false;
        for (Block block : parsed.all(Block.class)) {
            if (block instanceof Note note) {
                entitle(note, lang);
                open.push(note);
                if (open.size() > CourseLimits.NESTING) {
                    throw PastLimit.tooDeep(parsed.lineOf(note));
                }
            } else if (block instanceof End end) {
                if (open.isEmpty()) {
                    reportStray(parsed.lineOf(end), keyAbove, report);
                } else {
                    fill(open.pop(), end.getStartOffset());
                }
                end.unlink();
                keyAbove = false;
            } else if (block instanceof BlockQuote quote) {
                convertAlert(quote, lang);
            } else if (block instanceof Heading) {
                keyAbove = false;
            } else if (!(block.getFirstChild() instanceof Block) && ItemCutter.holdsKey(parsed.linesOf(block))) {
                keyAbove = true;
                if (!open.isEmpty() && !open.getFirst().known) {
                    report.error(
                            parsed.lineOf(open.getFirst()),
                            "This block holds a key, but is not of a type of item. Correct its type.");
                }
            }
        }
        for (Note note : open) {
            NoteKinds.warnNeverClosed(parsed.lineOf(note), report);
            fill(note, Integer.MAX_VALUE);
        }
    }

    /** Tabs are folded like details, but for the first of a row. */
    static void render(Note note, NodeRendererContext context, HtmlWriter html) {
        boolean folds = NoteKinds.folds(note.kind);
        html.line().attr("class", folds ? note.kind : "note note-" + note.kind);
        if (note.kind.equals(TAB) && !(note.getPrevious() instanceof Note above && above.kind.equals(TAB))) {
            html.attr("open", "");
        }
        html.withAttr().tag(folds ? DETAILS : "div");
        if (!folds) {
            html.attr("class", "note-title").withAttr();
        }
        html.tag(folds ? "summary" : "p");
        Node child = note.getFirstChild();
        if (child == null || child instanceof Block) {
            html.text(note.usualTitle);
        }
        for (; child != null && !(child instanceof Block); child = child.getNext()) {
            context.render(child);
        }
        html.closeTag(folds ? "summary" : "p").line();
        for (; child != null; child = child.getNext()) {
            context.render(child);
        }
        html.closeTag(folds ? DETAILS : "div").line();
    }

    private static void reportStray(int line, boolean keyAbove, Problems.Report report) {
        if (keyAbove) {
            report.error(
                    line,
                    "This `:::` closes nothing, so the key above it would show. Open the item with a line such as `::: blank`.");
        } else {
            report.warning(line, "This `:::` closes nothing. Remove it.");
        }
    }

    private static void fill(Note note, int endOffset) {
        for (Node next = note.getNext(); next != null && next.getStartOffset() < endOffset; next = note.getNext()) {
            note.appendChild(next);
        }
    }

    private static void convertAlert(BlockQuote quote, String lang) {
        if (!(quote.getFirstChild() instanceof Paragraph first)) {
            return;
        }
        Matcher alert = ALERT.matcher(first.getChars());
        if (alert.lookingAt() && NoteKinds.has(alert.group(1))) {
            int labelEnd = first.getStartOffset() + alert.end();
            for (Node label = first.getFirstChild();
                    label != null && label.getStartOffset() < labelEnd;
                    label = first.getFirstChild()) {
                label.unlink();
            }
            if (!first.hasChildren()) {
                first.unlink();
            }
            Note note = new Note(quote.getChars(), alert.group(1));
            entitle(note, lang);
            note.takeChildren(quote);
            quote.insertBefore(note);
            quote.unlink();
        }
    }

    private static void entitle(Note note, String lang) {
        note.usualTitle = NoteKinds.title(note.kind, lang);
    }
}
