package onbai.markdown;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.net.UrlEscapers;
import java.net.URLDecoder;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** Turns the addresses that authors write into the site's. An address that is not understood is dropped. */
final class Links {
    private static final Pattern EXTERNAL = Pattern.compile("(?i)https?://|//|mailto:|tel:");
    private static final Pattern PARTS = Pattern.compile("(?s)([^?#]*)[^#]*#?(.*)");
    private static final List<String> PAGE_ENDINGS = List.of("", ".md", "/README.md", "/readme.md", "/index.md");

    private record AnchorUse(String file, String anchor, Problems.Report report, int line) {}

    private final String course;
    private final Map<String, String> slugs;
    private final CourseFiles files;
    private final Map<String, UniqueNames> anchors = new ConcurrentHashMap<>();
    private final Queue<AnchorUse> anchorUses = new ConcurrentLinkedQueue<>();

    Links(String course, Map<String, String> slugs, CourseFiles files) {
        this.course = encode(course);
        this.slugs = slugs;
        this.files = files;
    }

    String slug(String lessonFile) {
        return slugs.getOrDefault(lessonFile, "");
    }

    /** Of the lesson in this file, or else of the course. */
    String address(String file) {
        return "/courses/" + course + (slugs.containsKey(file) ? "/" + encode(slug(file)) : "");
    }

    /** Rewrites every link and image, and returns the hashes of the course files among them. */
    List<String> resolve(Element root, Parsed parsed, Source source) {
        Set<String> hashes = new TreeSet<>();
        for (Element element : root.getAllElements()) {
            // A link with a class is ours: it joins a footnote and its number.
            if (element.nameIs("img") || (element.hasAttr("href") && !element.hasAttr("class"))) {
                rewrite(element, parsed, source, hashes);
            }
        }
        return List.copyOf(hashes);
    }

    void offerAnchors(String file, UniqueNames names) {
        anchors.put(file, names);
    }

    /** Comes last, when every lesson has offered its anchors. */
    void checkAnchors() {
        for (AnchorUse use : anchorUses) {
            UniqueNames known = anchors.get(use.file());
            if (known != null && !known.has(use.anchor())) {
                use.report()
                        .warning(
                                use.line(),
                                "%s has no heading #%s. Correct the link.".formatted(use.file(), use.anchor()));
            }
        }
    }

    private void rewrite(Element element, Parsed parsed, Source source, Set<String> hashes) {
        boolean isImage = element.nameIs("img");
        String attribute = isImage ? "src" : "href";
        String address = element.attr(attribute).strip();
        int line = element.hasAttr(Marks.OFFSET)
                ? parsed.lineAt(Integer.parseInt(element.attr(Marks.OFFSET)))
                : parsed.lineOf(address);
        // An address with a blank in it, such as [[user]]@example.org, is no link.
        if (!address.contains(Marks.SECRET)) {
            Optional<String> url = url(address, isImage, source, line, hashes);
            if (url.isPresent()) {
                element.attr(attribute, url.get());
                return;
            }
            String problem = isImage
                    ? "The image \"" + address + "\" is not a file"
                    : "The link \"" + address + "\" leads to no lesson or file";
            source.report().warning(line, problem + " of this course. Correct the path, or add the file.");
        }
        element.tagName("span").appendText(element.attr("alt")).clearAttributes();
    }

    private Optional<String> url(String address, boolean isImage, Source source, int line, Set<String> hashes) {
        if (EXTERNAL.matcher(address).lookingAt()) {
            return Optional.of(address);
        }
        String path = decode(PARTS.matcher(address).replaceFirst("$1"));
        String fragment = decode(PARTS.matcher(address).replaceFirst("$2"));
        String file = path.isEmpty() ? source.file() : inCourse(Names.parent(source.file()), path);
        Optional<String> page = isImage ? Optional.empty() : page(file);
        if (page.isPresent() && !address.equals("/")) {
            String anchor = Headings.anchor(fragment);
            String suffix = anchor.isEmpty() ? "" : "#" + anchor;
            if (!anchor.isEmpty()) {
                anchorUses.add(new AnchorUse(page.get(), anchor, source.report(), line));
            }

            return Optional.of(path.isEmpty() ? "#" + anchor : address(page.get()) + suffix);
        }
        Optional<String> hash = files.link(file);
        if (hash.isPresent()) {
            hashes.add(hash.get());
            String suffix = fragment.isEmpty() ? "" : "#" + encode(fragment);
            return Optional.of("/files/" + course + "/" + hash.get() + "/" + encode(Names.last(file)) + suffix);
        }
        // A page of the site, such as /review.
        return !isImage && address.startsWith("/") ? Optional.of(address) : Optional.empty();
    }

    /** Other site generators link to a page by its folder, without an extension, or as HTML. */
    private Optional<String> page(String file) {
        String stem = file.endsWith(".html") && !files.has(file) ? file.substring(0, file.lastIndexOf('.')) : file;
        return PAGE_ENDINGS.stream()
                .map(ending -> CharMatcher.is('/').trimLeadingFrom(stem + ending))
                .filter(page -> slugs.containsKey(page) || page.equals(CourseFiles.COURSE))
                .findFirst();
    }

    /** A path that leaves the course keeps its leading {@code ..}, and so matches no file. */
    private static String inCourse(String folder, String path) {
        String joined = path.startsWith("/") ? "./" + path : Names.join(folder, path);
        String simple = com.google.common.io.Files.simplifyPath(joined.replace('\\', '/'));
        return simple.equals(".") ? "" : simple;
    }

    private static String decode(String part) {
        try {
            return Normalizer.normalize(URLDecoder.decode(part.replace("+", "%2B"), UTF_8), Normalizer.Form.NFC);
        } catch (IllegalArgumentException e) {
            return part; // A bare percent sign, as in "100%.png".
        }
    }

    private static String encode(String segment) {
        return UrlEscapers.urlFormParameterEscaper().escape(segment).replace("+", "%20");
    }
}
