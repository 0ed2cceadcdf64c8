package onbai.core.markdown.media;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import onbai.core.media.HostedVideo;
import onbai.core.media.Recording;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.select.Evaluator;
import org.jsoup.select.QueryParser;

/** Gives every way of writing a sound or a video one shape: a native player that loads little until it is started. */
public final class Players {
    /** Starts the label of a link that stands for a player, as the first importer wrote them. */
    public static final String PLAY = "▶";

    private static final Evaluator PLAYERS = QueryParser.parse("audio, video");
    private static final Evaluator PARTS = QueryParser.parse("source, track");
    private static final Pattern START_TAG = Pattern.compile("(?i)<(?:audio|video)\\b");
    private static final Pattern END_TAG = Pattern.compile("(?i)</(?:audio|video)\\b");

    private Players() {}

    public static boolean isPlayer(Element element) {
        return element.nameIs("audio") || element.nameIs("video");
    }

    /** The player that an element is, or gives a file to. */
    public static Optional<Element> of(Element element) {
        return Optional.ofNullable(element.nameIs("source") ? element.parent() : element)
                .filter(Players::isPlayer);
    }

    /** Makes a link of an image or a frame that shows a known host's video. The site decides whether it plays. */
    public static void linkToHost(Element element) {
        String address = element.attr("src").strip();
        if ((element.nameIs("iframe") || element.nameIs("img"))
                && HostedVideo.at(address).filter(HostedVideo::isKnown).isPresent()) {
            boolean isBlock = element.nameIs("iframe") && element.closest("p") == null;
            link(element, address);
            if (isBlock) {
                element.wrap("<p></p>");
            }
        }
    }

    /**
     * Comes before addresses are resolved.
     *
     * @param source the Markdown that {@code root} was made from
     * @param mark is in whatever stands for an item or a blank
     * @param warn takes an address and what is wrong with it
     */
    public static void make(Element root, String source, String mark, BiConsumer<String, String> warn) {
        List<Element> written = root.select(PLAYERS);
        boolean allClosed = written.isEmpty() || count(START_TAG, source) <= count(END_TAG, source);
        for (Element player : written) {
            List<Node> fallback = player.childNodes().stream()
                    .filter(child -> !(child instanceof Element part && part.is(PARTS)))
                    .toList();
            player.select(PARTS).stream()
                    .filter(part -> player.equals(part.closest(PLAYERS)))
                    .forEach(player::appendChild);
            // A tag that is left open takes in the text after it, which a player would hide.
            if (!allClosed
                    || fallback.stream().anyMatch(node -> node.outerHtml().contains(mark))) {
                Element after = new Element("span").appendChildren(fallback);
                player.after(after);
                after.unwrap();
            } else {
                fallback.forEach(Node::remove);
            }
            name(player, player.attr(player.hasAttr("aria-label") ? "aria-label" : "title"), mark);
        }
        for (Element element : root.getAllElements()) {
            if (element.nameIs("img")) {
                fromImage(element, mark, warn);
            } else if (element.nameIs("a")
                    && element.text().startsWith(PLAY)
                    && !element.text().contains(mark)) {
                Recording.at(element.attr("href")).ifPresent(recording -> {
                    element.attr("src", element.attr("href")).removeAttr("href");
                    String label = element.text();
                    name(element.tagName(recording.tag()).empty(), label, mark);
                });
            } else if (element.is(PARTS) && (element.parent() == null || !isPlayer(element.parent()))) {
                element.remove();
            }
        }
    }

    /**
     * Comes once addresses are resolved.
     *
     * @param inItem there captions wait to be asked for, since they may tell the answer
     */
    public static void finish(Element root, boolean inItem) {
        for (Element player : root.select(PLAYERS)) {
            String address =
                    player.select("audio[src], video[src], source[src]").attr("src");
            if (address.isEmpty()) {
                String label = player.attr("aria-label");
                player.tagName("span").text(label.isEmpty() ? PLAY : label).clearAttributes();
                player.addClass("no-image");
                continue;
            }
            List<Element> captions = player.getElementsByTag("track");
            if (!inItem && !captions.isEmpty() && captions.stream().noneMatch(track -> track.hasAttr("default"))) {
                captions.get(0).attr("default", true);
            }
            // A first frame is worth a request to this site. A page of cards may hold thousands of sounds.
            boolean showsFrame = player.nameIs("video") && address.startsWith("/files/") && !player.hasAttr("poster");
            if (player.nameIs("audio") && !captions.isEmpty()) {
                player.tagName("video").addClass("sound"); // Browsers draw captions on no other element.
            }
            player.attr("controls", true).attr("preload", showsFrame ? "metadata" : "none");
            if (player.nameIs("video")) {
                player.attr("playsinline", true);
            }
        }
    }

    /** {@code tag} names its language, or is empty for the course's own. */
    public static void addCaptions(Element player, String address, String tag, String courseLang) {
        String lang = tag.isEmpty() ? courseLang : tag;
        Locale locale = Locale.forLanguageTag(lang);
        Element track = new Element("track")
                .attr("kind", "captions")
                .attr("src", address)
                .attr("srclang", lang)
                .attr("label", locale.getDisplayName(locale));
        player.appendChild(track);
    }

    private static void fromImage(Element image, String mark, BiConsumer<String, String> warn) {
        String address = image.attr("src").strip();
        Optional<Recording> recording = Recording.at(address);
        if (recording.isPresent()) {
            String label = image.attr("alt");
            Element player = image.tagName(recording.get().tag()).removeAttr("alt");
            name(player, label, mark);
        } else if (Recording.isUnplayable(address)) {
            warn.accept(
                    address,
                    "Browsers cannot play \"" + address + "\", so it is a download. Convert it to MP3 or MP4.");
            link(image, address);
        }
    }

    private static void link(Element element, String address) {
        String label = element.attr(element.nameIs("img") ? "alt" : "title");
        element.tagName("a").attr("href", address).text(label.isBlank() ? address : label);
        List.of("src", "alt", "width", "height").forEach(element::removeAttr);
    }

    /** The label is also its text, which is how reports and searches know it. */
    private static void name(Element player, String label, String mark) {
        if (!label.isBlank() && !label.contains(mark)) {
            player.attr("aria-label", label.replace(PLAY, "").strip()).appendText(label);
        }
    }

    private static long count(Pattern tag, String source) {
        return tag.matcher(source).results().count();
    }
}
