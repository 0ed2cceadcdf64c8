package onbai.core.markdown.dialect.jupyter;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.Base64;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import onbai.core.markdown.dialect.Markup;
import onbai.core.markdown.source.CourseLimits;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.Pictures;
import onbai.core.markdown.source.Problems;
import org.jsoup.Jsoup;

/** Writes what a code cell printed and drew as Markdown. */
final class Outputs {
    private static final int MOST_LINES = 200;
    private static final int LONGEST_LINE = 1_000;
    private static final int LONGEST_HTML = 100_000;
    private static final Pattern INLINE_PICTURE = Pattern.compile("data:(image/[a-z+]++);base64,([A-Za-z0-9+/=]++)");

    /** What Python prints for an object that only a browser can show. */
    private static final Pattern STAND_IN = Pattern.compile("<[^\\n]*>\\s*+");

    private static final List<Map.Entry<String, String>> PICTURES = List.of(
            Map.entry("image/png", "png"),
            Map.entry("image/jpeg", "jpg"),
            Map.entry("image/gif", "gif"),
            Map.entry("image/webp", "webp"),
            Map.entry("image/svg+xml", "svg"));

    private final Pictures pictures;
    private final Problems.Report report;

    /** A notebook may show one attachment any number of times. */
    private final IdentityHashMap<JsonNode, Optional<String>> addresses = new IdentityHashMap<>();

    Outputs(Pictures pictures, Problems.Report report) {
        this.pictures = pictures;
        this.report = report;
    }

    List<Line> translate(Notebook.Cell cell) {
        List<Line> lines = new ArrayList<>();
        var printed = new StringBuilder();
        for (JsonNode output : cell.rest().path("outputs")) {
            if (output.has("text")) {
                printed.append(Notebook.text(output.path("text")));
            } else if (output.has("traceback")) {
                output.path("traceback")
                        .forEach(step -> printed.append(Notebook.text(step)).append('\n'));
            } else if (lines.size() <= CourseLimits.MARKDOWN_LINES) {
                lines.addAll(printed(cell.start(), printed.toString()));
                printed.setLength(0);
                lines.addAll(shown(cell.start(), output));
            }
        }
        lines.addAll(printed(cell.start(), printed.toString()));
        return lines;
    }

    /** The address of the picture among the forms of one thing, which are by media type. */
    Optional<String> picture(JsonNode forms) {
        return addresses.computeIfAbsent(forms, this::store);
    }

    /** With an address for each picture that the text spells out. */
    String withPicturesApart(String text) {
        return INLINE_PICTURE
                .matcher(text)
                .replaceAll(data -> store(JsonNodeFactory.instance.objectNode().put(data.group(1), data.group(2)))
                        .orElse(""));
    }

    private Optional<String> store(JsonNode forms) {
        for (Map.Entry<String, String> type : PICTURES) {
            String data = Notebook.text(forms.path(type.getKey())).strip();
            try {
                if (!data.isEmpty()) {
                    byte[] bytes = data.startsWith("<")
                            ? data.getBytes(UTF_8)
                            : Base64.getMimeDecoder().decode(data);
                    return Optional.of(pictures.add(bytes, type.getValue()));
                }
            } catch (IllegalArgumentException damaged) {
                return Optional.empty(); // The caller reports a picture that is missing.
            }
        }
        return Optional.empty();
    }

    private List<Line> shown(Line at, JsonNode output) {
        JsonNode forms = output.path("data");
        String plain = Notebook.text(forms.path("text/plain"));
        Optional<String> picture = picture(forms);
        if (picture.isPresent()) {
            String alt = output.at("/metadata/alt").asText("").replaceAll("\\s++", " ");
            return Markup.block(
                    at,
                    Markup.image(
                            alt,
                            picture.get(),
                            output.at("/metadata/image~1png/width").asText("")));
        } else if (forms.has("text/markdown")) {
            return Markup.block(
                    at, Notebook.text(forms.path("text/markdown")).lines().toArray(String[]::new));
        }
        List<Line> html = html(at, Notebook.text(forms.path("text/html")));
        if (!html.isEmpty()) {
            return html;
        } else if (forms.has("text/latex")) {
            String tex = CharMatcher.is('$')
                    .trimFrom(Notebook.text(forms.path("text/latex")).strip());
            return Markup.fence(at, "math", tex.lines().map(at::with).toList());
        }
        boolean isWidget = forms.has("application/vnd.jupyter.widget-view+json");
        if (isWidget
                || (forms.size() > (plain.isEmpty() ? 0 : 1)
                        && (plain.isEmpty() || STAND_IN.matcher(plain).matches()))) {
            report.warning(
                    at.number(),
                    "An output of this cell needs a script or is damaged, and is left out. Save it as a picture.");
            return List.of();
        }
        return printed(at, plain);
    }

    /** Empty if nothing of it can be shown without its scripts. */
    private List<Line> html(Line at, String written) {
        String html = withPicturesApart(written);
        if (html.isEmpty() || html.length() > LONGEST_HTML) {
            return List.of();
        }
        org.jsoup.nodes.Document document = Jsoup.parseBodyFragment(html);
        document.outputSettings().prettyPrint(false);
        if (!document.select("script, svg").isEmpty()
                && document.select("table").isEmpty()) {
            return List.of();
        }
        document.select("script, style, svg, button").remove();
        document.select("[id]").removeAttr("id");
        document.select("th:empty").tagName("td");
        if (!document.body().hasText() && document.select("img, iframe").isEmpty()) {
            return List.of();
        }
        // One block of HTML, a row to a line, in which nothing is taken for a key or for another dialect.
        String rows = document.body()
                .html()
                .replaceAll(">\\s++<(?=/?t[rdhab])", "><")
                .replace("\n", "&#10;")
                .replace("[", "&#91;")
                .replace("{", "&#123;")
                .replace("::", "&#58;&#58;")
                .replace("<tr", "\n<tr");
        return Markup.block(at, ("<div>" + rows + "</div>").lines().toArray(String[]::new));
    }

    /** As a terminal would leave it: a progress bar writes over itself. */
    private static List<Line> printed(Line at, String text) {
        List<Line> lines = new ArrayList<>();
        for (String row : Splitter.on('\n').split(Markup.withoutColours(text).stripTrailing())) {
            if (lines.size() == MOST_LINES) {
                lines.add(at.with("…"));
                break;
            }
            String last = CharMatcher.is('\r').trimTrailingFrom(row);
            lines.add(at.with(Ascii.truncate(last.substring(last.lastIndexOf('\r') + 1), LONGEST_LINE, "…")));
        }
        return Line.trim(lines).isEmpty() ? List.of() : Markup.fence(at, Markup.OUTPUT, Line.trim(lines));
    }
}
