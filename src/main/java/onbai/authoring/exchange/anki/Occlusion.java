package onbai.authoring.exchange.anki;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import onbai.authoring.exchange.bank.Expected;
import onbai.authoring.exchange.bank.Html;
import onbai.authoring.exchange.bank.Media;
import onbai.authoring.exchange.bank.SourceQuestion;
import onbai.authoring.exchange.bank.Text;
import onbai.authoring.exchange.bank.Unfit;

/**
 * An image occlusion note. Anki draws its masks with a script; here they are drawn into an SVG around the picture.
 *
 * @param fields the shapes, the picture, a header, and then what goes on the back
 */
record Occlusion(List<String> fields, Media media) {
    private static final Pattern SHAPE = Pattern.compile("\\{\\{c([0-9]{1,4})::image-occlusion:(\\w++)([^{}]*+)}}");
    private static final Pattern PROPERTY = Pattern.compile(":(\\w++)=([-0-9., ]++)");
    private static final String MASKED = "masked.svg";

    static boolean isIn(List<String> fields) {
        return fields.size() >= 3 && SHAPE.matcher(fields.get(0)).find();
    }

    SourceQuestion question(String part, int number) {
        String picture = Html.parse(fields.get(1)).select("img").attr("src");
        Media masked = name -> name.equals(MASKED) ? Optional.of(svg(picture, number)) : media.read(name);
        Text front = FieldMarkup.text(
                fields.get(2) + "<p><img alt='What does the red mask hide?' src=" + MASKED + ">", masked);
        List<Text> back = Stream.concat(
                        Stream.of(fields.get(1)), fields.stream().skip(3))
                .map(field -> FieldMarkup.text(field, media))
                .toList();
        return new SourceQuestion(part, front, new Expected.Back(back));
    }

    private byte[] svg(String name, int number) throws IOException {
        byte[] picture = media.read(name).orElseThrow(() -> new Unfit("Its picture is not in the package."));
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(picture))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new Unfit("Image occlusion needs a PNG, JPEG, GIF or BMP picture.");
            }
            ImageReader reader = readers.next();
            reader.setInput(in);
            String masks = SHAPE.matcher(fields.get(0))
                    .results()
                    .map(shape -> mask(shape, number))
                    .collect(joining());
            return """
                    <svg xmlns="http://www.w3.org/2000/svg" width="%1$s" height="%2$s" viewBox="0 0 %1$s %2$s">
                    <image width="%1$s" height="%2$s" href="data:image/%3$s;base64,%4$s"/>
                    <g transform="scale(%1$s %2$s)">%5$s</g>
                    </svg>
                    """.formatted(
                            reader.getWidth(0),
                            reader.getHeight(0),
                            reader.getFormatName().toLowerCase(Locale.ROOT),
                            Base64.getEncoder().encodeToString(picture),
                            masks)
                    .getBytes(UTF_8);
        }
    }

    /** Lengths are shares of the picture's. {@code oi=1} keeps a shape masked while another is asked. */
    private static String mask(MatchResult shape, int number) {
        Map<String, String> properties = new HashMap<>();
        PROPERTY.matcher(shape.group(3)).results().forEach(found -> properties.put(found.group(1), found.group(2)));
        UnaryOperator<String> of = name -> properties.getOrDefault(name, "0");
        boolean asked = Integer.parseInt(shape.group(1)) == number;
        String outline = switch (shape.group(2)) {
            case "rect" ->
                "rect width='%s' height='%s' transform='translate(%s %s)'"
                        .formatted(of.apply("width"), of.apply("height"), of.apply("left"), of.apply("top"));
            case "ellipse" ->
                "ellipse cx='%1$s' cy='%2$s' rx='%1$s' ry='%2$s' transform='translate(%3$s %4$s)'"
                        .formatted(of.apply("rx"), of.apply("ry"), of.apply("left"), of.apply("top"));
            case "polygon" -> "polygon points='" + of.apply("points") + "'";
            default -> "";
        };
        if (properties.containsKey("angle") && asked) {
            throw new Unfit("A rotated mask has no equivalent.");
        }
        return outline.isEmpty() || !(asked || of.apply("oi").equals("1"))
                ? ""
                : "<" + outline + " fill='" + (asked ? "#e5484d" : "#f5d90a") + "'/>";
    }
}
