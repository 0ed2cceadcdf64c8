package onbai.core.markdown.page;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.vladsch.flexmark.parser.InlineParser;
import com.vladsch.flexmark.parser.block.AbstractBlockParser;
import com.vladsch.flexmark.parser.block.BlockContinue;
import com.vladsch.flexmark.parser.block.BlockParserFactory;
import com.vladsch.flexmark.parser.block.BlockStart;
import com.vladsch.flexmark.parser.block.CustomBlockParserFactory;
import com.vladsch.flexmark.parser.block.MatchedBlockParser;
import com.vladsch.flexmark.parser.block.ParserState;
import com.vladsch.flexmark.util.ast.Block;
import com.vladsch.flexmark.util.data.DataHolder;
import com.vladsch.flexmark.util.sequence.BasedSequence;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parses the lines that open and close notes, and {@code $$} formulas of several lines. */
final class BlockSyntax implements CustomBlockParserFactory {
    private static final Pattern NOTE = Pattern.compile(":{3,}+\\s*+([\\p{L}][\\w-]*+)?(.*)");

    /** A block of its own, since a formula's lines may look like lists or headings. */
    static final class Formula extends Block {
        private final StringBuilder source = new StringBuilder();

        String tex() {
            return CharMatcher.is('$').trimFrom(source.toString().strip());
        }

        @Override
        public BasedSequence[] getSegments() {
            return EMPTY_SEGMENTS;
        }
    }

    @Override
    public BlockParserFactory apply(DataHolder options) {
        return BlockSyntax::tryStart;
    }

    private static @Nullable BlockStart tryStart(ParserState state, MatchedBlockParser matched) {
        BasedSequence line = state.getLine().subSequence(state.getNextNonSpaceIndex());
        if (state.getIndent() >= 4) {
            return BlockStart.none();
        }
        Matcher note = NOTE.matcher(line);
        if (note.matches()) {
            Block block = line.toString().strip().matches(":+")
                    ? new Notes.End(line)
                    : new Notes.Note(line, Strings.nullToEmpty(note.group(1)));
            return BlockStart.of(new OneLine(
                            block, title(line.subSequence(note.start(2)).trim())))
                    .atIndex(state.getLine().length());
        }
        if (line.startsWith("$$") && opensFormula(line, matched)) {
            return BlockStart.of(new FormulaParser(line)).atIndex(state.getNextNonSpaceIndex());
        }
        return BlockStart.none();
    }

    /** Docusaurus puts a title in brackets, and attributes in braces. */
    private static BasedSequence title(BasedSequence rest) {
        if (rest.startsWith("[") && rest.endsWith("]")) {
            return rest.subSequence(1, rest.length() - 1);
        }
        return rest.startsWith("{") && rest.endsWith("}") ? BasedSequence.NULL : rest;
    }

    /** True if the next {@code $$} ends a later line, before any blank one, and this one closes nothing. */
    private static boolean opensFormula(BasedSequence line, MatchedBlockParser matched) {
        List<BasedSequence> paragraph = matched.getParagraphLines();
        if (paragraph != null
                && Splitter.on("$$").splitToStream(String.join("", paragraph)).count() % 2 == 0) {
            return false;
        }
        BasedSequence text = line.getBaseSequence();
        int close = text.indexOf("$$", line.getStartOffset() + 2);
        return close > line.getEndOffset()
                && text.subSequence(close + 2, text.endOfLine(close)).isBlank()
                && text.indexOf("\n\n", line.getEndOffset(), close) < 0;
    }

    private static class OneLine extends AbstractBlockParser {
        private final Block block;

        private final BasedSequence title;

        OneLine(Block block, BasedSequence title) {
            this.block = block;
            this.title = title;
        }

        @Override
        public void parseInlines(InlineParser parser) {
            if (!title.isEmpty()) {
                parser.parse(title, block);
            }
        }

        @Override
        public Block getBlock() {
            return block;
        }

        @Override
        public @Nullable BlockContinue tryContinue(ParserState state) {
            return BlockContinue.none();
        }

        @Override
        public void closeBlock(ParserState state) {}
    }

    private static final class FormulaParser extends AbstractBlockParser {
        private final Formula formula = new Formula();
        private boolean closed;

        FormulaParser(BasedSequence line) {
            formula.setChars(line);
        }

        @Override
        public Block getBlock() {
            return formula;
        }

        @Override
        public @Nullable BlockContinue tryContinue(ParserState state) {
            return closed || state.isBlank() ? BlockContinue.none() : BlockContinue.atIndex(state.getIndex());
        }

        @Override
        public void addLine(ParserState state, BasedSequence line) {
            closed = !formula.source.isEmpty() && line.indexOf("$$") >= 0;
            formula.source.append(line.trimEOL().toString()).append('\n');
        }

        @Override
        public void closeBlock(ParserState state) {}
    }

    @Override
    public @Nullable Set<Class<?>> getAfterDependents() {
        return null;
    }

    @Override
    public @Nullable Set<Class<?>> getBeforeDependents() {
        return null;
    }

    @Override
    public boolean affectsGlobalScope() {
        return false;
    }
}
