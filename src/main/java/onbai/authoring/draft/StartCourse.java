package onbai.authoring.draft;

import com.google.common.collect.Maps;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import onbai.authoring.exchange.bank.Remark;
import onbai.authoring.publishing.HeapRoom;
import onbai.authoring.publishing.LongTransaction;
import onbai.authoring.publishing.PublishCourse;
import onbai.authoring.publishing.PublishTurns;
import onbai.authoring.publishing.Publisher;
import onbai.authoring.source.Source;
import onbai.authoring.source.SourcePaths;
import onbai.authoring.source.Versions;
import onbai.catalog.Staff;
import onbai.catalog.Starters;
import onbai.catalog.store.CourseStore;
import onbai.catalog.store.StoredFiles;
import onbai.core.grading.QuestionTypes;
import onbai.core.markdown.ContentFolder;
import onbai.core.markdown.Starter;
import onbai.core.markdown.source.CourseFiles;
import onbai.people.account.Viewer;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.scratch.Scratch;
import onbai.platform.web.Refusal;
import org.apache.commons.io.function.Uncheck;

/**
 * Makes a course for someone who may start one. It begins off the site and with nothing to read. What it starts from
 * goes into its author's draft, where any error can be mended.
 */
@Singleton
public record StartCourse(
        Starters starters,
        Staff staff,
        CourseStore courses,
        PublishCourse publishCourse,
        EditorDrafts drafts,
        AttachFile attachFile,
        StoredFiles files,
        LongTransaction transaction,
        PublishTurns turns,
        HeapRoom room,
        RateLimiter limiter) {
    private static final Limit PER_AUTHOR = new Limit("start-course", 30, Duration.ofDays(1));
    /** A revision needs a lesson. */
    private static final String PLACEHOLDER = "draft.md";

    public record Wanted(String title, String slug, String lang) {}

    /** The address is made from the title if it is empty. */
    public Wanted admit(Viewer author, String title, String address, String lang) {
        starters.require(author);
        String slug = FileNames.stem(Titles.checked(address.isBlank() ? title : address));
        var wanted = new Wanted(Titles.checked(title), slug, lang);
        if (!Starter.LANGUAGES.contains(lang)) {
            throw Refusal.invalid("web.malformed");
        }
        requireFree(slug);
        return wanted;
    }

    /** Before a file is sent. */
    public void admitUpload(Viewer author, long bytes) {
        attachFile.count(author, bytes);
    }

    public void empty(Viewer author, Wanted wanted) throws IOException {
        Path scratch = Scratch.folder("start");
        try {
            Starter.write(scratch, wanted.title(), wanted.lang());
            create(author, wanted, UploadedCourse.filesOf(scratch));
        } finally {
            Scratch.discard(scratch);
        }
    }

    /** Returns what an import had to leave out or change. */
    public List<Remark> from(Viewer author, Wanted wanted, Path upload, String name) throws IOException {
        Path scratch = Scratch.folder("start");
        try {
            UploadedCourse course = turns.takeOrRefuse(
                    () -> Uncheck.get(() -> UploadedCourse.read(upload, name, wanted, scratch, room.forNewCourse())));
            attachFile.count(
                    author,
                    course.files().values().stream()
                                    .mapToLong(file -> file.toFile().length())
                                    .sum()
                            - Files.size(upload));
            create(author, wanted, course.files());
            return course.remarks();
        } finally {
            Scratch.discard(scratch);
        }
    }

    /** Whether the change only takes out what the site itself put into a new course. */
    public static boolean clearsPlaceholder(EditorDraft draft, DraftFile change) {
        return isUnpublished(draft) && change.path().equals(PLACEHOLDER) && change.isRemoved();
    }

    /** Whether the site still has only what it put into a new course. */
    static boolean isUnpublished(EditorDraft draft) {
        return draft.course().number() == 1
                && draft.site().files().keySet().equals(Set.of(CourseFiles.COURSE, PLACEHOLDER));
    }

    private void create(Viewer author, Wanted wanted, Map<String, Path> content) throws IOException {
        limiter.require(PER_AUTHOR, Long.toString(author.id()));
        Map<String, String> versions = new HashMap<>(Maps.transformValues(content, Versions::digest));
        Map<String, Path> byDigest = new HashMap<>();
        content.forEach((path, file) -> byDigest.put(versions.get(path), file));
        versions.putIfAbsent(PLACEHOLDER, Source.NO_FILE);
        Path scratch = Scratch.folder("start");
        try {
            Path folder = Files.createDirectories(SourcePaths.inside(scratch, wanted.slug()));
            Files.writeString(folder.resolve(CourseFiles.COURSE), Starter.frontMatter(wanted.title(), wanted.lang()));
            Files.writeString(folder.resolve(PLACEHOLDER), "---\ndraft: true\n---\n");
            transaction.call(() -> {
                long course = courses.lockOrCreate(wanted.slug());
                requireFree(wanted.slug());
                courses.setWithdrawn(course, true);
                publishCourse.store(
                        ContentFolder.read(folder, QuestionTypes.RULES).get(0), Publisher.inBrowser(author));
                staff.appoint(author, author.id(), course, Staff.Role.AUTHOR);
                staff.appoint(author, author.id(), course, Staff.Role.INSTRUCTOR);
                files.store(byDigest);
                return drafts.change(author, wanted.slug(), draft -> draft.withVersions(versions));
            });
        } finally {
            Scratch.discard(scratch);
        }
    }

    private void requireFree(String slug) {
        if (courses.find(slug).isPresent()) {
            throw new Refusal(409, "editor.addressTaken", slug);
        }
    }
}
