package onbai.core.markdown.page;

import com.vladsch.flexmark.html.HtmlWriter;
import com.vladsch.flexmark.html.renderer.NodeRenderingHandler;
import com.vladsch.flexmark.parser.InlineParser;
import com.vladsch.flexmark.parser.InlineParserExtension;
import com.vladsch.flexmark.parser.InlineParserExtensionFactory;
import com.vladsch.flexmark.parser.LightInlineParser;
import com.vladsch.flexmark.util.ast.Node;
import com.vladsch.flexmark.util.sequence.BasedSequence;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Parses {@code $x$} and {@code $$x$$}, and keeps a run of underscores from being taken for emphasis. */
public final class InlineSyntax implements InlineParserExtensionFactory, InlineParserExtension {
    private static final int SHORTEST_GAP = 4;

    /** A blank without a key. */
    static final class Gap extends Leaf {
        Gap(BasedSequence chars) {
            super(chars);
        }
    }

    public static final class Formula extends Leaf {
        private final String source;

        Formula(BasedSequence chars) {
            super(chars);
            this.source = chars.toString();
        }

        boolean isDisplay() {
            return source.startsWith("$$");
        }

        public String tex() {
            int delimiter = isDisplay() ? 2 : 1;
            return source.substring(delimiter, source.length() - delimiter);
        }
    }

    private abstract static class Leaf extends Node {
        Leaf(BasedSequence chars) {
            super(chars);
        }

        @Override
        public BasedSequence[] getSegments() {
            return EMPTY_SEGMENTS;
        }
    }

    /** How its nodes are written as HTML. */
    public static Set<NodeRenderingHandler<?>> handlers() {
        return Set.of(
                new NodeRenderingHandler<>(Gap.class, (gap, context, html) -> html.text(gap.getChars())),
                new NodeRenderingHandler<>(
                        Formula.class, (formula, context, html) -> math(formula.tex(), formula.isDisplay(), html)));
    }

    static void math(String tex, boolean display, HtmlWriter html) {
        html.attr("class", display ? "math display" : "math").withAttr().tag("span");
        html.text(tex.strip()).closeTag("span");
    }

    @Override
    public boolean parse(LightInlineParser parser) {
        BasedSequence input = parser.getInput();
        int start = parser.getIndex();
        boolean isGap = input.charAt(start) == '_';
        int end = isGap ? endOfGap(input, start) : endOfFormula(input, start);
        if (end < 0) {
            return false;
        }
        BasedSequence chars = input.subSequence(start, end);
        parser.flushTextNode();
        parser.getBlock().appendChild(isGap ? new Gap(chars) : new Formula(chars));
        parser.setIndex(end);
        return true;
    }

    private static int endOfGap(BasedSequence input, int start) {
        int end = start;
        while (input.safeCharAt(end) == '_') {
            end++;
        }
        return end - start >= SHORTEST_GAP ? end : -1;
    }

    /** Single dollars must hug their formula and stand clear of words and digits, so prices are text. One that starts as
     * only TeX does may follow a word, as in {@code CO$_2$}.
     */
    private static int endOfFormula(BasedSequence input, int start) {
        boolean display = input.safeCharAt(start + 1) == '$';
        int from = start + (display ? 2 : 1);
        int close = from;
        while (close < input.length() && input.charAt(close) != '`' && !input.matchChars(display ? "$$" : "$", close)) {
            close += input.charAt(close) == '\\' ? 2 : 1;
        }
        if (close == from || input.safeCharAt(close) != '$') {
            return -1;
        }
        if (display) {
            return close + 2;
        }
        char before = input.safeCharAt(start - 1);
        boolean hugs = !Character.isWhitespace(input.charAt(from)) && !Character.isWhitespace(input.charAt(close - 1));
        boolean followsWord = before < 128 && Character.isLetterOrDigit(before);
        boolean isClear = (!followsWord || "_^\\{".indexOf(input.charAt(from)) >= 0)
                && !Character.isDigit(input.safeCharAt(close + 1));
        boolean isPriceBeforeFormula = Character.isDigit(input.charAt(from)) && input.charAt(close - 1) == '(';
        return hugs && isClear && !isPriceBeforeFormula ? close + 1 : -1;
    }

    @Override
    public CharSequence getCharacters() {
        return "$_";
    }

    @Override
    public InlineParserExtension apply(LightInlineParser parser) {
        return this;
    }

    @Override
    public void finalizeDocument(InlineParser parser) {}

    @Override
    public void finalizeBlock(InlineParser parser) {}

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
