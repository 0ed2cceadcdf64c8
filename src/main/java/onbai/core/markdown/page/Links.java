package onbai.core.markdown.page;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import onbai.core.course.CourseFile;
import onbai.core.markdown.media.ImageSize;
import onbai.core.markdown.media.Players;
import onbai.core.markdown.media.StandIns;
import onbai.core.markdown.source.Budget;
import onbai.core.markdown.source.CaptionFiles;
import onbai.core.markdown.source.Lookups;
import onbai.core.markdown.source.Names;
import onbai.core.markdown.source.Pictures;
import onbai.core.markdown.source.Problems;
import onbai.core.markdown.source.Surroundings;
import onbai.core.media.Recording;
import org.jsoup.nodes.Element;

/** Turns the addresses that one page writes into the site's. An address that is not understood is dropped. */
final class Links {
    /** What is kept of the search for one address, beside about three copies of each name. */
    private static final int LOOKUP_BYTES = 300;

    private static final List<String> ADDRESSES = List.of("href", "src", "poster");

    /** Of a recording, from one time to another. */
    private static final Pattern STRETCH = Pattern.compile("t=[0-9:.,]++");

    private static final Pattern EXTERNAL = Pattern.compile("(?i)https?://|//|mailto:|tel:");
    private static final Pattern PARTS = Pattern.compile("(?s)([^?#]*)[^#]*#?(.*)");
    private static final Pattern SITE_PAGE = Pattern.compile("/(?:$|[?#]|(?:courses|review|search|teach|lab|classes"
            + "|certificates|account|sign-in|sign-up|llms\\.txt|api/v1|q/health)(?:$|[/?#]))");

    /**
     * What became of an address.
     *
     * @param offset where the link starts in the Markdown; -1 if it is written as HTML
     * @param url none for a dead link
     */
    record Rewrite(int offset, String address, Optional<String> url) {}

    /** @param files the hashes of the course files among them */
    record Resolved(List<Rewrite> rewrites, Set<String> files) {}

    private final String file;
    private final Lookups lookups;
    private final Anchors anchors;
    private final Pictures pictures;
    private final Map<String, CourseFile> shownPictures = new HashMap<>();
    private final Budget.Share share;
    private final Set<Surroundings.Asset> assets = new HashSet<>();

    Links(String file, Lookups lookups, Anchors anchors, Pictures pictures, Budget.Share share) {
        this.pictures = pictures;
        this.share = share;
        this.file = file;
        this.lookups = lookups;
        this.anchors = anchors;
    }

    Set<Surroundings.Asset> assets() {
        return assets;
    }

    Map<String, CourseFile> shownPictures() {
        return shownPictures;
    }

    /** Rewrites every link, image and player. {@code travels} says that the text is shown on other pages too. */
    Resolved resolve(Element root, Parsed parsed, boolean travels, Problems.Report report) {
        Resolved resolved = new Resolved(new ArrayList<>(), new TreeSet<>());
        for (Element element : root.getAllElements()) {
            for (String attribute : ADDRESSES) {
                // A link with a class is ours: it joins a footnote and its number.
                boolean isOurs = element.nameIs("a") && element.hasAttr("class");
                if (!isOurs && (element.hasAttr(attribute) || (element.nameIs("img") && attribute.equals("src")))) {
                    resolve(element, attribute, parsed, travels, report, resolved);
                }
            }
        }
        return resolved;
    }

    private void resolve(
            Element element,
            String attribute,
            Parsed parsed,
            boolean travels,
            Problems.Report report,
            Resolved resolved) {
        String address = element.attr(attribute).strip();
        int offset = element.hasAttr(Marks.OFFSET) ? Integer.parseInt(element.attr(Marks.OFFSET)) : -1;
        Optional<String> url = Optional.of(address);
        if (address.contains(Marks.SECRET)) {
            url = Optional.empty(); // An address with a blank in it, such as [[user]]@example.org, is no link.
        } else if (!EXTERNAL.matcher(address).lookingAt() || element.nameIs("track")) {
            int line = offset >= 0 ? parsed.lineAt(offset) : parsed.lineOf(address);
            url = url(element, address, travels, line, resolved.files(), report);
            count(address, url.orElse(""));
            if (url.isEmpty()) {
                String problem = element.nameIs("a")
                        ? "The link \"" + address + "\" leads to no lesson or file"
                        : "The " + noun(element, attribute) + " \"" + address + "\" is not a file";
                report.warning(line, problem + " of this course. Correct the path, or add the file.");
            }
        }
        url.ifPresentOrElse(found -> element.attr(attribute, found), () -> disable(element, attribute));
        resolved.rewrites().add(new Rewrite(offset, address, url));
    }

    private void count(String address, String url) {
        share.add(LOOKUP_BYTES + 3L * (file.length() + address.length() + url.length()), 0);
    }

    private static String noun(Element element, String attribute) {
        if (element.nameIs("img") || attribute.equals("poster")) {
            return "image";
        }
        return element.nameIs("track") ? "track" : "recording";
    }

    private static void disable(Element element, String attribute) {
        if (Players.isPlayer(element)) {
            element.removeAttr(attribute);
        } else if (element.nameIs("source") || element.nameIs("track")) {
            element.remove();
        } else {
            boolean isImage = element.nameIs("img");
            element.tagName("span").appendText(element.attr("alt")).clearAttributes();
            if (isImage && element.hasText()) {
                element.addClass("no-image");
            }
        }
    }

    /** Those that lie beside its file, unless its author names any. */
    private void addCaptions(Element player, String recording, Set<String> hashes, Problems.Report report) {
        if (!player.getElementsByTag("track").isEmpty()) {
            return;
        }
        for (CaptionFiles.Captions captions :
                lookups.ask(course -> course.files().captions().beside(recording))) {
            String name = captions.file();
            lookups.ask(course -> course.asset(name)).ifPresent(asset -> {
                count(name, asset.address());
                checkCaptions(name, report);
                if (Recording.isCaptions(name)) {
                    assets.add(asset);
                    hashes.add(asset.hash());
                    Players.addCaptions(player, asset.address(), captions.lang(), lookups.ask(Surroundings::lang));
                }
            });
        }
    }

    private void checkCaptions(String name, Problems.Report report) {
        if (!CaptionFiles.isWebVtt(lookups.files().path(name))) {
            report.sibling(name)
                    .warning(1, "Browsers will not show these captions. Save them as WebVTT, which starts `WEBVTT`.");
        }
    }

    private Optional<String> url(
            Element element, String address, boolean travels, int line, Set<String> hashes, Problems.Report report) {
        boolean isShown = !element.nameIs("a");
        String path = Names.decode(PARTS.matcher(address).replaceFirst("$1"));
        String fragment = Names.decode(PARTS.matcher(address).replaceFirst("$2"));
        String own = file;
        if (!isShown && path.isEmpty()) {
            String page = travels ? lookups.ask(course -> course.address(own)) : "";
            return Optional.of(page + "#" + anchor(own, fragment, line));
        }
        Optional<String> picture = pictures.at(address);
        if (picture.isPresent()) {
            hashes.add(picture.get());
            return picture.map(hash -> show(hash, element));
        }
        for (String candidate : address.equals("/") ? List.<String>of() : candidates(path)) {
            Optional<Surroundings.Target> page =
                    isShown ? Optional.empty() : lookups.ask(course -> course.page(candidate));
            if (page.isPresent()) {
                return page.map(target -> address(target, fragment, line));
            }
            Optional<Surroundings.Asset> asset = lookups.ask(course -> course.asset(candidate));
            if (asset.isPresent()) {
                if (assets.add(asset.get())) {
                    StandIns.report(lookups.files().path(candidate), report.sibling(candidate));
                }
                hashes.add(asset.get().hash());
                if (element.nameIs("img")) {
                    ImageSize.of(CourseFile.at(lookups.files().path(candidate)))
                            .ifPresent(size -> size.reserveIn(element));
                } else if (element.nameIs("track")) {
                    checkCaptions(candidate, report);
                } else if (Recording.of(candidate).isPresent()) {
                    Players.of(element).ifPresent(player -> addCaptions(player, candidate, hashes, report));
                }
                String place = STRETCH.matcher(fragment).matches() ? fragment : Names.encode(fragment);
                return Optional.of(asset.get().address() + (place.isEmpty() ? "" : "#" + place));
            }
        }
        if (isShown || !path.startsWith("/")) {
            return Optional.empty();
        }
        if (SITE_PAGE.matcher(address).lookingAt()) {
            return Optional.of(address);
        }
        String slug = Names.last(CharMatcher.is('/').trimTrailingFrom(path));
        return lookups.ask(course -> course.pageWithSlug(slug)).map(target -> address(target, fragment, line));
    }

    private String show(String hash, Element image) {
        CourseFile picture = pictures.get(hash);
        if (shownPictures.put(hash, picture) == null) {
            share.add(picture.content().sizeIfKnown().or(0L), 0);
        }
        ImageSize.of(picture).ifPresent(size -> size.reserveIn(image));
        String name = picture.name();
        return lookups.ask(course -> course.fileAddress(hash, name));
    }

    /** The files that a path may mean. MkDocs and Hugo serve each page as a folder, and many keep images apart. */
    private List<String> candidates(String path) {
        String pages = lookups.ask(course -> course.book().folder());
        if (path.startsWith("/")) {
            String base = lookups.ask(course -> course.book().fact("base").orElse("/"));
            String images = lookups.ask(course -> course.book().fact("static").orElse("static"));
            String inside = path.substring(path.startsWith(base) ? base.length() : 1);
            return Stream.concat(
                            Stream.of(Names.resolve(pages, inside), Names.resolve("", path.substring(1))),
                            Splitter.on(", ").splitToStream(images).map(folder -> Names.resolve(folder, inside)))
                    .distinct()
                    .toList();
        }
        String beside = Names.resolve(Names.parent(file), path);
        return pages.isEmpty() || !path.startsWith("../")
                ? List.of(beside)
                : List.of(beside, Names.resolve(file, path));
    }

    private String address(Surroundings.Target target, String fragment, int line) {
        String anchor = anchor(target.file(), fragment, line);
        return target.address() + (anchor.isEmpty() ? "" : "#" + anchor);
    }

    private String anchor(String target, String fragment, int line) {
        String anchor = Headings.anchor(fragment);
        if (!anchor.isEmpty()) {
            anchors.use(target, anchor, line);
        }
        return anchor;
    }
}
