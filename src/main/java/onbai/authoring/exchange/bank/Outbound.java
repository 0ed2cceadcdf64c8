package onbai.authoring.exchange.bank;

import static java.util.Objects.requireNonNull;
import static java.util.regex.Matcher.quoteReplacement;

import java.util.function.BinaryOperator;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.core.cards.CardText;
import onbai.core.course.Item;
import onbai.core.course.Prose;
import onbai.core.grading.Showing;
import onbai.core.markdown.media.Players;
import onbai.core.media.Recording;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.Evaluator;
import org.jsoup.select.QueryParser;

/**
 * Rewrites a lesson's HTML for Anki and Moodle, which write formulas alike and know nothing of this site.
 *
 * @param site what goes before a path of the site
 * @param fileAddress gives the address of a course file, from its SHA-256 and its name
 * @param player gives the HTML that plays the sound or film at such an address
 */
public record Outbound(String site, BinaryOperator<String> fileAddress, UnaryOperator<String> player) {
    private static final Pattern COURSE_FILE = Pattern.compile("/files/[^/]++/([0-9a-f]{16,64})/([^#]++).*");
    private static final Pattern BLANK = Pattern.compile(Item.blankSlot(0).replace("0", "([0-9]++)"));

    /** What either would take for a formula or a sound. */
    private static final Pattern MISREAD_IN_CLOZE =
            Pattern.compile("\\\\(?=[(\\[])|\\$(?=\\$)|\\[(?=sound:|\\$|latex])");

    /** Or for a cloze deletion. */
    private static final Pattern MISREAD = Pattern.compile(MISREAD_IN_CLOZE.pattern() + "|\\{(?=\\{)");

    // Parsing a selector takes longer than running it on a question.
    private static final Evaluator FORMULAS = QueryParser.parse("span.math");
    private static final Evaluator TABLE_FRAMES = QueryParser.parse("div.table-scroll");
    private static final Evaluator PAGE_HINTS = QueryParser.parse("[tabindex], [loading]");
    private static final Evaluator OWN_IMAGES = QueryParser.parse("img[src^=/files/]");
    private static final Evaluator PLAYERS = QueryParser.parse("audio, video");
    private static final Evaluator OWN_FILES = QueryParser.parse("a[href^=/files/]");
    private static final Evaluator COLOURED = QueryParser.parse("mark[title~=^(red|orange|yellow|green|blue|purple)$]");
    private static final Evaluator OWN_LINKS = QueryParser.parse("a[href^=/]:not([href^=//])");

    /** Blanks come out as {@link Text#gap}s, and a single paragraph without its {@code <p>}. */
    public String html(Prose prose, Showing showing) {
        String html =
                BLANK.matcher(showing.fill(prose.html())).replaceAll(slot -> Text.gap(Integer.parseInt(slot.group(1))));
        Document document = Jsoup.parseBodyFragment(html);
        document.outputSettings().prettyPrint(false);
        return rewrite(document.body(), MISREAD);
    }

    /** One side of a learner's own card. The hash in a file's address is the start of its name. */
    public String ofCard(String markdown, boolean keepsDeletions) {
        Element root =
                CardText.tree(markdown, name -> "/files/own/" + name.substring(0, name.indexOf('.')) + "/" + name);
        root.textNodes().stream().filter(TextNode::isBlank).forEach(TextNode::remove);
        return rewrite(root, keepsDeletions ? MISREAD_IN_CLOZE : MISREAD);
    }

    private String rewrite(Element root, Pattern misread) {
        root.nodeStream(TextNode.class)
                .filter(text -> !requireNonNull(text.parent()).hasClass("math"))
                .toList()
                .forEach(text -> breakUpMarkup(text, misread));
        for (Element formula : root.select(FORMULAS)) {
            String tex = formula.wholeText();
            formula.replaceWith(new TextNode(formula.hasClass("display") ? "\\[" + tex + "\\]" : "\\(" + tex + "\\)"));
        }
        root.select(TABLE_FRAMES).unwrap();
        root.select(PAGE_HINTS).removeAttr("tabindex").removeAttr("loading");
        root.select(OWN_IMAGES).forEach(image -> image.attr("src", file(image.attr("src"))));
        root.select(COLOURED)
                .forEach(mark -> mark.tagName("span")
                        .attr("style", "color: " + mark.attr("title"))
                        .removeAttr("title"));
        for (Element element : root.select(PLAYERS)) {
            String address = element.select("[src]:not(track)").attr("src");
            if (address.startsWith("/files/")) {
                element.after(player.apply(file(address))).remove();
            }
        }
        for (Element link : root.select(OWN_FILES)) {
            if (Recording.at(link.attr("href")).isPresent()) {
                link.after(player.apply(file(link.attr("href"))));
                // Words of the author's own stay, as they may be part of the sentence.
                (link.text().startsWith(Players.PLAY) ? link.empty() : link).unwrap();
            }
        }
        root.select(OWN_LINKS).forEach(link -> link.attr("href", site + link.attr("href")));
        boolean oneParagraph = root.childNodeSize() == 1 && root.childNode(0).nameIs("p");
        return oneParagraph ? root.child(0).html() : root.html();
    }

    public static String fillGaps(String html, IntFunction<String> filling) {
        return Text.GAP
                .matcher(html)
                .replaceAll(gap -> quoteReplacement(filling.apply(Integer.parseInt(gap.group(1)))));
    }

    private String file(String address) {
        Matcher file = COURSE_FILE.matcher(address);
        return file.matches() ? fileAddress.apply(file.group(1), file.group(2)) : site + address;
    }

    /** Built aside, since each insertion among siblings would number them all again. */
    private static void breakUpMarkup(TextNode node, Pattern misread) {
        String text = node.getWholeText();
        var pieces = new Element("span");
        int done = 0;
        for (Matcher sign = misread.matcher(text); sign.find(); done = sign.end()) {
            pieces.appendText(text.substring(done, sign.end())).appendElement("wbr");
        }
        if (done > 0) {
            node.replaceWith(pieces.appendText(text.substring(done)));
            pieces.unwrap();
        }
    }
}
