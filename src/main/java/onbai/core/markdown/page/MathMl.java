package onbai.core.markdown.page;

import java.util.Set;
import org.jsoup.nodes.Element;
import org.jsoup.safety.Safelist;

/** The part of MathML that browsers draw by themselves. None of it takes an address or runs anything. */
final class MathMl {
    private static final Set<String> TAGS = Set.of(("math mrow mi mn mo ms mtext mspace mfrac msqrt mroot mstyle merror"
                    + " mpadded mphantom msub msup msubsup munder mover munderover mmultiscripts mprescripts mtable"
                    + " mtr mtd")
            .split(" ", -1));
    private static final String[] ATTRIBUTES =
            ("display displaystyle scriptlevel mathvariant stretchy symmetric largeop"
                            + " movablelimits form fence separator accent accentunder linethickness columnspan rowspan")
                    .split(" ", -1);
    private static final Set<String> NOTES = Set.of("annotation", "annotation-xml");

    private MathMl() {}

    /** Whether the name is a tag in a formula, even one that is not kept. */
    static boolean has(String name) {
        return TAGS.contains(name) || NOTES.contains(name) || name.equals("semantics") || name.equals("mfenced");
    }

    static Safelist safelist() {
        var allowed = new Safelist();
        TAGS.forEach(tag -> allowed.addAttributes(tag, ATTRIBUTES));
        return allowed;
    }

    /** Leaves no HTML inside, which a browser would parse otherwise than the sanitiser did. */
    static void tidy(Element formula) {
        for (Element inner : formula.getAllElements()) {
            if (NOTES.contains(inner.normalName())) {
                inner.remove();
            } else if (inner.nameIs("mfenced")) {
                unfence(inner);
            } else if (inner.nameIs("semantics")) {
                inner.tagName("mrow");
            } else if (!TAGS.contains(inner.normalName()) && inner.hasParent()) {
                inner.unwrap();
            }
        }
    }

    /** Word writes this old tag, for which browsers draw no brackets. */
    private static void unfence(Element fenced) {
        String separator = attribute(fenced, "separators", ",");
        fenced.children().stream().skip(1).forEach(part -> part.before(sign(separator)));
        fenced.prependChild(sign(attribute(fenced, "open", "("))).appendChild(sign(attribute(fenced, "close", ")")));
        fenced.tagName("mrow");
    }

    /** Its first character. */
    private static String attribute(Element fenced, String name, String usual) {
        String value = fenced.hasAttr(name) ? fenced.attr(name).strip() : usual;
        return value.isEmpty() ? "" : Character.toString(value.codePointAt(0));
    }

    private static Element sign(String text) {
        return new Element("mo").text(text);
    }
}
