package onbai.authoring.draft;

import static java.nio.charset.StandardCharsets.UTF_8;
import static onbai.authoring.source.Source.NO_FILE;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.google.common.io.ByteSource;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import onbai.authoring.source.Source;
import onbai.authoring.source.SourcePaths;
import onbai.authoring.source.Versions;
import onbai.catalog.store.CourseRow;
import onbai.platform.web.Refusal;

/** A course as one author sees it in the editor: the site's source, with their changes laid over it. It is immutable. */
public final class EditorDraft implements Versions {
    private final CourseRow course;
    private final long author;
    private final Source site;
    private final Versions stored;
    private final Map<String, DraftFile> rows;

    EditorDraft(CourseRow course, long author, Source site, Versions stored, Collection<DraftFile> rows) {
        this.course = course;
        this.author = author;
        this.site = site;
        this.stored = stored;
        this.rows = new TreeMap<>();
        rows.forEach(row -> this.rows.put(row.path(), row));
    }

    public CourseRow course() {
        return course;
    }

    long author() {
        return author;
    }

    public Source site() {
        return site;
    }

    Map<String, DraftFile> rows() {
        return Collections.unmodifiableMap(rows);
    }

    /** By path. */
    public List<DraftFile> changes() {
        return rows.values().stream().filter(DraftFile::isChange).toList();
    }

    public Optional<DraftFile> change(String path) {
        return Optional.ofNullable(rows.get(path)).filter(DraftFile::isChange);
    }

    public String version(String path) {
        return change(path).map(DraftFile::sha256).orElseGet(() -> site.version(path));
    }

    public boolean has(String path) {
        return !version(path).equals(NO_FILE);
    }

    /** Refuses if it has no file at this path. */
    void require(String path) {
        if (!has(path)) {
            throw noFile(path);
        }
    }

    public static Refusal noFile(String path) {
        return new Refusal(404, "editor.noFile", SourcePaths.printable(path));
    }

    /** Empty if there is no such file, or it is no text. */
    String textAt(String path) {
        return text(version(path)).orElse("");
    }

    /** The site's version that the draft's change of it began from. */
    public String base(String path) {
        return change(path).map(DraftFile::base).orElseGet(() -> site.version(path));
    }

    /** Since the draft's change of it began. */
    public boolean isChangedOnSite(String path) {
        return !base(path).equals(site.version(path));
    }

    /** The digest of each, by path. */
    public NavigableMap<String, String> files() {
        NavigableMap<String, String> files = new TreeMap<>(site.files());
        changes().forEach(file -> files.put(file.path(), file.sha256()));
        files.values().removeIf(NO_FILE::equals);
        return files;
    }

    /** The file at this path, or those in the folder at it. */
    public List<String> under(String path) {
        return files().keySet().stream()
                .filter(file -> SourcePaths.isUnder(path, file))
                .toList();
    }

    /** Differs whenever the draft does, or the site under it. */
    public String stamp() {
        Hasher stamp = Hashing.sha256().newHasher().putLong(site.id());
        changes()
                .forEach(
                        file -> stamp.putString(file.path() + "\0" + file.base() + "\0" + file.sha256() + "\0", UTF_8));
        return stamp.hash().toString();
    }

    @Override
    public ByteSource content(String sha256) {
        return typed(sha256).map(text -> ByteSource.wrap(text.getBytes(UTF_8))).orElseGet(() -> stored.content(sha256));
    }

    /** Empty for content that the stored files have. */
    public Optional<String> typed(String sha256) {
        return rows.values().stream()
                .filter(row -> row.sha256().equals(sha256))
                .flatMap(row -> Stream.ofNullable(row.typed()))
                .findAny();
    }

    EditorDraft withText(String path, String text) {
        return with(List.of(new DraftFile(path, base(path), digest(text), text, origin(path), "")));
    }

    /** Takes digests by path. Each is one of this draft, of a stored file, or {@link Source#NO_FILE}. */
    EditorDraft withVersions(Map<String, String> versions) {
        return with(versions.entrySet().stream()
                .map(file -> row(file.getKey(), file.getValue(), origin(file.getKey())))
                .toList());
    }

    /** Takes new paths by old ones, and moves all at once, so two files may change places. */
    EditorDraft withMoves(Map<String, String> moves) {
        List<DraftFile> moved = new ArrayList<>();
        moves.keySet().forEach(from -> moved.add(row(from, NO_FILE, "")));
        moves.forEach(
                (from, to) -> moved.add(row(to, version(from), origin(from).isEmpty() ? from : origin(from))));
        return with(moved);
    }

    EditorDraft with(List<DraftFile> more) {
        return new EditorDraft(
                course,
                author,
                site,
                stored,
                Stream.concat(rows.values().stream(), more.stream()).toList());
    }

    EditorDraft without(Predicate<DraftFile> dropped) {
        return new EditorDraft(
                course,
                author,
                site,
                stored,
                rows.values().stream().filter(dropped.negate()).toList());
    }

    String origin(String path) {
        return change(path).map(DraftFile::origin).orElse("");
    }

    static String digest(String text) {
        return Hashing.sha256().hashString(text, UTF_8).toString();
    }

    private DraftFile row(String path, String sha256, String origin) {
        return new DraftFile(path, base(path), sha256, typed(sha256).orElse(null), origin, "");
    }
}
