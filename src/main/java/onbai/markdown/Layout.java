package onbai.markdown;

import org.jsoup.nodes.Element;

/** Gives sanitised HTML the shape that the site's styles and scripts expect. */
final class Layout {
    private Layout() {}

    static void apply(Element root) {
        for (Element element : root.getAllElements()) {
            switch (element.normalName()) {
                case "table" -> element.wrap("<div class=\"table-scroll\" tabindex=\"0\"></div>");
                case "img" -> element.attr("alt", element.attr("alt")).attr("loading", "lazy");
                case "pre" -> codeBlock(element);
                default -> {}
            }
        }
    }

    private static void codeBlock(Element pre) {
        Element code = pre.firstElementChild();
        if (code != null && code.hasClass("language-mermaid")) {
            pre.text(code.wholeText()).addClass("mermaid");
        } else if (code != null && code.hasClass("language-math")) {
            String tex = code.wholeText().strip();
            pre.tagName("p")
                    .empty()
                    .appendElement("span")
                    .attr("class", "math display")
                    .text(tex);
        } else {
            pre.attr("tabindex", "0");
        }
    }
}
