package onbai.authoring.draft;

import com.google.common.base.Ascii;
import com.google.common.io.MoreFiles;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.authoring.source.SourcePaths;
import onbai.authoring.source.Versions;
import onbai.catalog.store.StoredFiles;
import onbai.core.course.CourseFile;
import onbai.core.markdown.source.CourseFiles;
import onbai.core.markdown.source.Names;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.Refusal;

/** Puts a picture, a recording or a download into a draft, in a folder beside the page that will show it. */
@Singleton
public record AttachFile(EditorDrafts drafts, StoredFiles files, Sql sql, RateLimiter limiter) {
    public static final int MOST_MEGABYTES = 200;

    private static final String FOLDER = "media";
    private static final Pattern NAME =
            Pattern.compile("(?s)(.*?)((?:\\.[a-z]{2,3}(?:-[a-z0-9]{2,8})?(?=\\.vtt))?\\.[a-z0-9]{1,10})");
    /** Nothing that is stored is ever deleted. */
    private static final Limit MEGABYTES = new Limit("draft-upload", 1_000, Duration.ofDays(1));

    /** Before the file is sent. */
    public void admit(Viewer author, String slug, String page, String name, LongSupplier bytes) {
        drafts.open(author, slug).require(page);
        parts(name);
        count(author, bytes.getAsLong());
    }

    /** Returns its address from the page. The same file again gets the same one. */
    public String run(Viewer author, String slug, String page, String name, Path upload) {
        MatchResult parts = parts(name);
        String folder = Names.join(Names.parent(page), FOLDER);
        String sha256 = Versions.digest(upload);
        sql.useTransaction(() -> files.storeAll(
                Map.of(sha256, new CourseFile("file" + parts.group(2), MoreFiles.asByteSource(upload)))));
        EditorDraft after = drafts.change(
                author,
                slug,
                draft -> find(draft, folder, sha256).isPresent()
                        ? draft
                        : draft.withVersions(Map.of(
                                FileNames.free(draft, folder, FileNames.stem(parts.group(1)), parts.group(2)),
                                sha256)));
        return FOLDER + "/"
                + SourcePaths.encode(find(after, folder, sha256).orElseThrow().substring(folder.length() + 1));
    }

    void count(Viewer author, long bytes) {
        limiter.require(MEGABYTES, Long.toString(author.id()), (Math.max(0, bytes) >> 20) + 1);
    }

    private static Optional<String> find(EditorDraft draft, String folder, String sha256) {
        return draft.under(folder).stream()
                .filter(file -> !file.equals(folder) && draft.version(file).equals(sha256))
                .findFirst();
    }

    private static MatchResult parts(String name) {
        Matcher parts = NAME.matcher(Ascii.truncate(name, 1_000, "").toLowerCase(Locale.ROOT));
        if (!parts.matches() || CourseFiles.isLesson("page" + parts.group(2))) {
            throw Refusal.invalid("editor.notAttachable", SourcePaths.printable(name));
        }
        return parts;
    }
}
