package onbai.core.markdown.media;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.drew.imaging.ImageProcessingException;
import com.drew.imaging.jpeg.JpegMetadataReader;
import com.drew.metadata.Directory;
import com.drew.metadata.Metadata;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.exif.ExifReader;
import com.drew.metadata.jpeg.JpegReader;
import com.google.common.io.ByteStreams;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.core.course.CourseFile;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;

/** The size of an image as it is shown, in pixels. A page that states it does not shift as the image arrives. */
public record ImageSize(double width, double height) {
    private static final Pattern PIXELS = Pattern.compile("([0-9]{1,6}(?:\\.[0-9]+)?)(?:px)?");
    private static final Pattern VIEW_BOX =
            Pattern.compile("\\s*\\S+?[\\s,]+\\S+?[\\s,]+([0-9.]+)[\\s,]+([0-9.]+)\\s*");
    private static final Pattern LENGTH = Pattern.compile("([0-9]{1,6}(?:\\.[0-9]+)?)(px|pt|mm|cm|in|)");
    private static final Map<String, Double> PIXELS_PER_UNIT =
            Map.of("pt", 96 / 72.0, "mm", 96 / 25.4, "cm", 96 / 2.54, "in", 96.0);

    /** EXIF orientations from this one up turn the picture on its side. */
    private static final int FIRST_SIDEWAYS = 5;

    private static final int HEADER_BYTES = 32;
    private static final int PHOTO_HEADER_BYTES = 1 << 20;
    private static final int DRAWING_HEADER_BYTES = 64 << 10;
    private static final int BOXES_HEADER_BYTES = 16 << 10;

    /** The length and the name of a box that holds a size, and of one that turns the picture on its side. */
    private static final Pattern SIZE_BOX = Pattern.compile("\\x00{3}\\x14ispe\\x00{4}(?s:.{8})");

    private static final Pattern SIDEWAYS_BOX = Pattern.compile("\\x00{3}\\x09irot[\\x01\\x03]");

    /** None for a file that is no image, or does not say. */
    public static Optional<ImageSize> of(CourseFile file) {
        try {
            ImageSize size = file.name().toLowerCase(Locale.ROOT).endsWith(".svg") ? ofDrawing(file) : ofPicture(file);
            return Optional.of(size).filter(known -> known.width >= 1 && known.height >= 1);
        } catch (IOException | ImageProcessingException | RuntimeException e) {
            return Optional.empty(); // The browser may still show it.
        }
    }

    /** Adds the width and the height, in proportion to whichever the author gave. */
    public void reserveIn(Element image) {
        Matcher givenWidth = PIXELS.matcher(image.attr("width"));
        Matcher givenHeight = PIXELS.matcher(image.attr("height"));
        double scale = 1;
        if (givenWidth.matches()) {
            scale = Double.parseDouble(givenWidth.group(1)) / width;
        } else if (givenHeight.matches()) {
            scale = Double.parseDouble(givenHeight.group(1)) / height;
        }
        image.attr("width", Long.toString(Math.round(width * scale)));
        image.attr("height", Long.toString(Math.round(height * scale)));
    }

    private static ImageSize ofPicture(CourseFile file) throws IOException, ImageProcessingException {
        try (InputStream bytes = new BufferedInputStream(file.content().openStream())) {
            bytes.mark(HEADER_BYTES);
            byte[] header = Arrays.copyOf(bytes.readNBytes(HEADER_BYTES), HEADER_BYTES);
            bytes.reset();
            if (new String(header, ISO_8859_1).startsWith("ftyp", 4)) {
                return ofBoxes(bytes.readNBytes(BOXES_HEADER_BYTES));
            }
            return header[0] == (byte) 0xFF ? ofPhoto(bytes) : ofHeader(header);
        }
    }

    /** Not by the library, whose readers of these formats take as much memory as a damaged file asks for. */
    private static ImageSize ofHeader(byte[] header) {
        String signs = new String(header, ISO_8859_1);
        ByteBuffer big = ByteBuffer.wrap(header);
        ByteBuffer little = ByteBuffer.wrap(header).order(ByteOrder.LITTLE_ENDIAN);
        if (signs.startsWith("PNG", 1)) {
            return new ImageSize(big.getInt(16), big.getInt(20));
        } else if (signs.startsWith("GIF8")) {
            return new ImageSize(little.getChar(6), little.getChar(8));
        } else if (signs.startsWith("BM")) {
            return new ImageSize(little.getInt(18), Math.abs(little.getInt(22)));
        } else if (signs.startsWith("WEBPVP8 ", 8)) {
            return new ImageSize(little.getChar(26) & 0x3FFF, little.getChar(28) & 0x3FFF);
        } else if (signs.startsWith("WEBPVP8L", 8)) {
            return new ImageSize(1 + (little.getInt(21) & 0x3FFF), 1 + ((little.getInt(21) >> 14) & 0x3FFF));
        } else if (signs.startsWith("WEBPVP8X", 8)) {
            return new ImageSize(1 + (little.getInt(24) & 0xFFFFFF), 1 + (little.getInt(27) & 0xFFFFFF));
        } else if (signs.startsWith("\0\0\1\0") && little.getChar(4) == 1) {
            // An icon writes 256 as 0. One of several sizes leaves the choice to the browser.
            return new ImageSize(1 + ((header[6] - 1) & 0xFF), 1 + ((header[7] - 1) & 0xFF));
        }
        return new ImageSize(0, 0);
    }

    /** AVIF and HEIC. Tiles and thumbnails have sizes too, which are smaller than the picture's. */
    private static ImageSize ofBoxes(byte[] start) {
        String signs = new String(start, ISO_8859_1);
        ByteBuffer big = ByteBuffer.wrap(start);
        ImageSize size = SIZE_BOX.matcher(signs)
                .results()
                .map(box -> new ImageSize(big.getInt(box.end() - 8), big.getInt(box.end() - 4)))
                .max(Comparator.comparingDouble(one -> one.width * one.height))
                .orElseGet(() -> new ImageSize(0, 0));
        return SIDEWAYS_BOX.matcher(signs).find() ? size.onItsSide() : size;
    }

    private ImageSize onItsSide() {
        return new ImageSize(/* width= */ height, /* height= */ width);
    }

    private static ImageSize ofPhoto(InputStream jpeg) throws IOException, ImageProcessingException {
        Metadata metadata = JpegMetadataReader.readMetadata(
                ByteStreams.limit(jpeg, PHOTO_HEADER_BYTES), List.of(new JpegReader(), new ExifReader()));
        ImageSize size = new ImageSize(measure(metadata, "Image Width"), measure(metadata, "Image Height"));
        ExifIFD0Directory exif = metadata.getFirstDirectoryOfType(ExifIFD0Directory.class);
        Integer orientation = exif == null ? null : exif.getInteger(ExifIFD0Directory.TAG_ORIENTATION);
        return orientation != null && orientation >= FIRST_SIDEWAYS ? size.onItsSide() : size;
    }

    /** JPEG's own directory of tags comes before any EXIF one. */
    private static int measure(Metadata metadata, String name) {
        for (Directory directory : metadata.getDirectories()) {
            for (com.drew.metadata.Tag tag : directory.getTags()) {
                if (tag.getTagName().equals(name)) {
                    return Objects.requireNonNullElse(directory.getInteger(tag.getTagType()), 0);
                }
            }
        }
        return 0;
    }

    private static ImageSize ofDrawing(CourseFile file) throws IOException {
        Element svg;
        try (InputStream start = ByteStreams.limit(file.content().openStream(), DRAWING_HEADER_BYTES)) {
            svg = Jsoup.parse(start, null, "", org.jsoup.parser.Parser.xmlParser())
                    .expectFirst("svg");
        }
        ImageSize stated = new ImageSize(pixels(svg.attr("width")), pixels(svg.attr("height")));
        Matcher box = VIEW_BOX.matcher(svg.attr("viewBox"));
        return stated.width * stated.height > 0 || !box.matches()
                ? stated
                : new ImageSize(Double.parseDouble(box.group(1)), Double.parseDouble(box.group(2)));
    }

    private static double pixels(String length) {
        Matcher parts = LENGTH.matcher(length);
        return parts.matches()
                ? Double.parseDouble(parts.group(1)) * PIXELS_PER_UNIT.getOrDefault(parts.group(2), 1.0)
                : 0;
    }
}
