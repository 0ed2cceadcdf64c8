package onbai.core.markdown.page;

import com.google.common.base.Splitter;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.core.markdown.dialect.Markup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;

/** Gives sanitised HTML the shape that the site's styles and scripts expect. */
final class Layout {
    /** What mdBook and rustdoc keep from readers: the lines that only make an example compile. */
    private static final Pattern HIDDEN_RUST = Pattern.compile("(?m)^[ \\t]*+#(?: .*)?$\\n?");

    /** This mdBook plug-in draws Rust's memory; the lines that it hides and the points that it marks are no code. */
    private static final Pattern AQUASCOPE_MARKS = Pattern.compile("(?m)^#(?!\\[).*\\n?|`(?:\\[]|\\(|\\)|\\{|})`");

    private static final Pattern FORMULA =
            Pattern.compile("(?:(?<![\\w$])\\$|\\$(?=[_^\\\\]))([^\\s$][^$]*+)(?<!\\s)\\$(?![0-9])");

    private Layout() {}

    static void apply(Element root) {
        for (Element element : root.getAllElements()) {
            switch (element.normalName()) {
                case "table" -> element.wrap("<div class=\"table-scroll\" tabindex=\"0\"></div>");
                case "img" -> element.attr("alt", element.attr("alt")).attr("loading", "lazy");
                case "td", "th" -> element.getElementsByTag("code").forEach(Layout::unescapeBars);
                case "pre" -> codeBlock(element);
                case "body", "div", "figure", "figcaption", "i", "b" -> placeFormulas(element);
                default -> {}
            }
        }
    }

    /** In a table, even code has to escape its bars. */
    private static void unescapeBars(Element code) {
        code.textNodes().forEach(text -> text.text(text.getWholeText().replace("\\|", "|")));
    }

    /** The parser does not look into blocks of HTML, where captions stand. */
    private static void placeFormulas(Element holder) {
        if (holder.textNodes().stream().noneMatch(node -> node.getWholeText().contains("$"))
                || holder.closest("p, li, td, th, pre, code") != null) {
            return;
        }
        List<Node> children = List.copyOf(holder.childNodes());
        holder.empty();
        for (Node child : children) {
            if (child instanceof TextNode node) {
                String text = node.getWholeText();
                int done = 0;
                for (Matcher formula = FORMULA.matcher(text); formula.find(); done = formula.end()) {
                    holder.appendText(text.substring(done, formula.start()));
                    holder.appendElement("span").addClass("math").text(formula.group(1));
                }
                holder.appendText(text.substring(done));
            } else {
                holder.appendChild(child);
            }
        }
    }

    private static void codeBlock(Element pre) {
        Element code = pre.firstElementChild();
        if (code != null && code.hasClass("language-mermaid")) {
            pre.text(code.wholeText()).addClass("mermaid");
            if (new Diagram(pre.wholeText()).isOneRow()) {
                pre.addClass("one-row");
            }
        } else if (code != null && code.hasClass("language-math")) {
            String tex = code.wholeText();
            pre.tagName("p").empty();
            // Some of Hugo's themes want dollars inside the fence too.
            for (String formula :
                    Splitter.on("$$").trimResults().omitEmptyStrings().split(tex)) {
                pre.appendElement("span").attr("class", "math display").text(formula);
            }
        } else if (code != null && code.hasClass("language-" + Markup.OUTPUT)) {
            pre.attr("tabindex", "0").addClass("output");
            code.tagName("samp").removeAttr("class");
        } else {
            pre.attr("tabindex", "0");
            if (code != null && code.hasClass("language-ansi")) {
                code.text(Markup.withoutColours(code.wholeText())).removeAttr("class");
            }
            if (code != null && code.hasClass("language-rust")) {
                code.text(HIDDEN_RUST.matcher(code.wholeText()).replaceAll(""));
            }
            if (code != null && code.hasClass("language-aquascope")) {
                code.text(AQUASCOPE_MARKS.matcher(code.wholeText()).replaceAll(""));
            }
            if (code != null && code.hasAttr("title")) {
                pre.before(new Element("p").addClass("code-title").text(code.attr("title")));
                code.removeAttr("title");
            }
        }
    }
}
