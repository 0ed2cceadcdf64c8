package onbai.publishing;

import com.google.common.hash.Hashing;
import io.vertx.core.http.impl.MimeMapping;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import onbai.catalog.Catalog;
import onbai.catalog.Revision;
import onbai.course.Course;
import onbai.course.Draft;
import onbai.platform.database.Database;
import onbai.platform.database.StoredJson;
import onbai.platform.web.Refusal;

/** Puts a draft on the site, whole or not at all. Other replicas find it at their next look at the catalogue. */
@Singleton
public class PublishCourse {
    private final Database database;
    private final StoreIdentities identities;
    private final Catalog catalog;
    private final Clock clock;

    PublishCourse(Database database, StoreIdentities identities, Catalog catalog, Clock clock) {
        this.database = database;
        this.identities = identities;
        this.catalog = catalog;
        this.clock = clock;
    }

    /** What {@link #publish} would do. */
    public Plan plan(Draft draft) {
        return plan(draft, lineage(draft));
    }

    public Plan publish(Draft draft) {
        Plan plan = database.inTransaction(() -> store(draft));
        catalog.refresh();
        return plan;
    }

    /** Runs in the caller's transaction. */
    Plan store(Draft draft) {
        long course = lockCourse(draft.course().slug());
        Lineage lineage = lineage(draft);
        Plan plan = plan(draft, lineage);
        if (!plan.unchanged()) {
            storeFiles(draft.files());
            Revision revision = identities.store(course, draft.course(), lineage);
            database.update("""
                    with stored as (
                      insert into revision (course_id, digest, published_at, content) values (?, ?, ?, ?)
                      returning id, course_id)
                    update course set revision_id = stored.id from stored where course.id = stored.course_id""", course, draft.digest(), clock.instant(), StoredJson.write(revision));
        }
        return plan;
    }

    /** Makes the row if need be. Two publishes of one course then take turns. */
    private long lockCourse(String slug) {
        return database.one("""
                insert into course (slug) values (?)
                on conflict (slug) do update set revision_id = course.revision_id returning id""", row -> row.asLong("id"), slug);
    }

    private Lineage lineage(Draft draft) {
        if (draft.hasErrors()) {
            throw Refusal.invalid("publishing.hasErrors", draft.course().slug());
        }
        return new Lineage(draft.course(), KnownItem.of(draft.course().slug(), database));
    }

    private Plan plan(Draft draft, Lineage lineage) {
        Course course = draft.course();
        boolean unchanged = database.first(
                        "select digest from course join revision on revision.id = revision_id where slug = ?",
                        row -> row.text("digest"),
                        course.slug())
                .filter(draft.digest()::equals)
                .isPresent();
        return new Plan(course.slug(), course.lessons().size(), unchanged, lineage.changes());
    }

    private void storeFiles(Map<String, Path> files) {
        List<String> missing = database.list(
                "select unnest(?::text[]) as sha256 except select sha256 from course_file order by 1",
                row -> row.text("sha256"),
                (Object) files.keySet().toArray(String[]::new));
        for (String sha256 : missing) {
            Path file = Objects.requireNonNull(files.get(sha256));
            database.update(
                    "insert into course_file (sha256, media_type, content) values (?, ?, ?) on conflict do nothing",
                    sha256,
                    mediaType(file),
                    read(file, sha256));
        }
    }

    /** Only images keep their type: a script or a page from an author must never pass for the site's own. */
    private static String mediaType(Path file) {
        String type =
                MimeMapping.getMimeTypeForFilename(file.getFileName().toString().toLowerCase(Locale.ROOT));
        return type != null && type.startsWith("image/") ? type : "application/octet-stream";
    }

    private static byte[] read(Path file, String sha256) {
        try {
            byte[] content = Files.readAllBytes(file);
            if (!Hashing.sha256().hashBytes(content).toString().equals(sha256)) {
                throw new Refusal(409, "publishing.fileChanged", file.getFileName());
            }
            return content;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
