package onbai.authoring.exchange.folder;

import static java.util.stream.Collectors.joining;

import java.util.Set;
import java.util.function.Consumer;
import onbai.authoring.exchange.bank.Html;
import onbai.authoring.exchange.bank.ImportLimits;
import onbai.authoring.exchange.bank.Stylesheet;
import onbai.authoring.exchange.bank.Unfit;
import org.jsoup.nodes.Element;

/** HTML as its reader would see it: without what is hidden or active, and with its styles as tags. */
final class VisibleHtml {
    private static final Set<String> ACTIVE =
            Set.of("script", "iframe", "object", "embed", "svg", "canvas", "math", "input", "select", "button");
    private static final String TEX = "annotation[encoding=application/x-tex]";

    private VisibleHtml() {}

    static Element of(String html, Consumer<String> warn) {
        Element root = Html.parse(html);
        root.traverse((node, depth) -> {
            if (depth > ImportLimits.NESTING) {
                throw new Unfit("Its HTML is nested more than " + ImportLimits.NESTING + " deep.");
            }
        });
        new Stylesheet(root.select("style").stream().map(Element::data).collect(joining())).applyTo(root);
        for (Element element : root.getAllElements()) {
            if (element.nameIs("style") || (element.nameIs("svg") && element.hasAttr("aria-hidden"))) {
                element.remove();
            } else if (element.nameIs("math") && element.selectFirst(TEX) != null) {
                element.replaceWith(new Element("span")
                        .attr("data-formula", "inline")
                        .text(element.select(TEX).text()));
            } else if (ACTIVE.contains(element.normalName())) {
                warn.accept("Its <" + element.normalName() + "> is left out: a lesson holds no active content.");
                element.remove();
            } else if (Stylesheet.hides(element) && (element.hasText() || element.selectFirst("[src]") != null)) {
                warn.accept("What its style hides is left out.");
                element.remove();
            } else if (element.hasAttr("style") || element.hasAttr("color")) {
                Styles.toTags(element);
            }
        }
        return root;
    }
}
