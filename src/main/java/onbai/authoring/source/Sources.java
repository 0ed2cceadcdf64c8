package onbai.authoring.source;

import com.google.common.collect.Maps;
import com.google.common.io.ByteSource;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import onbai.catalog.store.CourseRow;
import onbai.catalog.store.StoredFiles;
import onbai.core.course.Draft;
import onbai.platform.database.Sql;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** Keeps the source of each revision. It holds keys, solutions and hidden tests: callers check who is asking. */
@Singleton
public record Sources(Sql sql, StoredFiles files, Clock clock) implements Versions {
    /** How many publishes back an edit is remembered. */
    private static final int MOST_STEPS = 1_000;

    /** {@code author} is the name of whoever published it in the browser, or empty. */
    public record Kept(int number, boolean inBrowser, String author) {
        /** A course that is started in the browser begins with a revision that has nothing to read. */
        public boolean isEmptyStart() {
            return number == 1 && inBrowser;
        }
    }

    /**
     * A course's files on their way in, with the digest of each.
     *
     * @param spare the paths of those that are not the draft's, but {@link SpareFiles} of the site's
     */
    public record Incoming(Draft draft, Map<String, String> digests, Set<String> spare) {
        public static Incoming of(Draft draft) {
            return new Incoming(
                    draft, new TreeMap<>(Maps.transformValues(draft.sources(), Versions::digest)), Set.of());
        }
    }

    private record Row(long id, String folder, List<String> paths, List<String> digests) {
        Source source() {
            Map<String, String> files = new TreeMap<>();
            for (int i = 0; i < paths.size(); i++) {
                files.put(paths.get(i), digests.get(i));
            }
            return new Source(id, folder, Collections.unmodifiableMap(files));
        }
    }

    /** Empty for a revision that was published before sources were kept. */
    public Optional<Source> of(long revision) {
        return sql.query(
                        "select id, folder, paths, digests from course_source where revision_id = :revision order by id desc limit 1")
                .bind("revision", revision)
                .mapTo(Row.class)
                .findOne()
                .map(Row::source);
    }

    /** Refuses if the course's current revision has none. */
    public Source require(CourseRow course) {
        return of(course.revisionId())
                .orElseThrow(() -> new Refusal(409, "editor.noSource", Integer.toString(course.number())));
    }

    /** Those of the revisions with these numbers that have a source. */
    public List<Kept> kept(CourseRow course, List<Integer> numbers) {
        return sql.query("""
                select distinct on (number) number, in_browser, coalesce(account.name, '') as author
                from revision join course_source on revision_id = revision.id left join account on account.id = author_id
                where revision.course_id = :course and number = any (:numbers) order by number, course_source.id""")
                .bind("course", course.id())
                .bindArray("numbers", Integer.class, numbers)
                .mapTo(Kept.class)
                .list();
    }

    /** Those that led to this source, oldest first. Edits that were rolled back are not among them. */
    public List<Edit> edits(Source source) {
        return sql.query("""
                with recursive step as (
                    select id, previous_id, in_browser, false as taken_in, 1 as depth from course_source where id = :source
                    union all
                    select older.id, older.previous_id, older.in_browser, taken_in or not step.in_browser, depth + 1
                    from step join course_source older on older.id = step.previous_id where depth < :most)
                select path, before, after, taken_in from step join source_edit on source_id = id order by id""")
                .bindMap(Map.of("source", source.id(), "most", MOST_STEPS))
                .mapTo(Edit.class)
                .list();
    }

    /** Files are shared by all courses, so a digest that comes from outside is held against this first. */
    public boolean hasHeld(CourseRow course, String sha256) {
        return sha256.matches("[0-9a-f]{64}")
                && sql.query("""
                        select exists (select from (select digests from course_source where course_id = :course order by id desc) latest
                                       where :sha256 = any (digests))""")
                        .bindMap(Map.of("course", course.id(), "sha256", sha256))
                        .mapTo(Boolean.class)
                        .one();
    }

    @Override
    public ByteSource content(String sha256) {
        return files.content(sha256);
    }

    /**
     * A folder's files, with the site's spare ones.
     *
     * @throws UndoesEdits if the folder lacks an edit that led to the site's source, and may not overwrite it
     */
    public Incoming admit(Incoming folder, Source onSite, boolean overwrites) {
        List<EditedFile> edited = EditedFile.all(onSite, edits(onSite));
        Map<String, String> spare = SpareFiles.of(onSite, edited, folder.digests.keySet());
        Map<String, String> digests = new TreeMap<>(folder.digests);
        digests.putAll(spare);
        var whole = new Incoming(folder.draft, digests, spare.keySet());
        if (!overwrites) {
            requireEdits(whole, edited);
        }
        return whole;
    }

    private void requireEdits(Incoming folder, List<EditedFile> edited) {
        List<UndoesEdits.Undone> undone = new ArrayList<>();
        for (EditedFile file : edited) {
            String copy = folder.digests.getOrDefault(file.path(), Source.NO_FILE);
            Path place = folder.draft.sources().get(file.path());
            Versions versions = place == null ? this : and(copy, place);
            if (file.update(copy, versions).lack() != EditedFile.Lack.NOTHING) {
                undone.add(UndoesEdits.undone(file, copy, versions));
            }
        }
        if (!undone.isEmpty()) {
            throw new UndoesEdits(folder.draft.course().slug(), undone);
        }
    }

    /**
     * Makes it the source of the course's current revision, in the caller's transaction.
     *
     * @param editor the account that published it in the browser, if one did
     */
    public void keep(long course, Incoming incoming, Optional<Source> previous, @Nullable Long editor) {
        Map<String, Path> byDigest = new HashMap<>();
        incoming.draft.sources().forEach((path, file) -> byDigest.put(incoming.digests.get(path), file));
        long listed = incoming.digests.entrySet().stream()
                .mapToLong(file -> file.getKey().length() + file.getValue().length())
                .sum();
        long bytes = files.store(byDigest) + listed;
        long id = sql.query("""
                insert into course_source (course_id, revision_id, previous_id, folder, paths, digests, in_browser, author_id, stored_at, added_bytes)
                select id, revision_id, :previous, :folder, :paths, :digests, :inBrowser, :editor, :now, :bytes
                from course where id = :course returning id""")
                .bindMap(Map.of(
                        "course", course, "folder", incoming.draft.folder(), "now", clock.instant(), "bytes", bytes))
                .bind("previous", previous.map(Source::id).orElse(null))
                .bind("editor", editor)
                .bind("inBrowser", editor != null)
                .bindArray("paths", String.class, incoming.digests.keySet())
                .bindArray("digests", String.class, incoming.digests.values())
                .mapTo(Long.class)
                .one();
        if (editor != null) {
            noteEdits(id);
        } else {
            noteSpare(id, incoming.spare);
        }
    }

    /** About how many bytes the course's sources have added to the database in that time. */
    public long addedInLast(Duration time, long course) {
        return sql.query(
                        "select coalesce(sum(added_bytes), 0) from course_source where course_id = :course and stored_at > :since")
                .bindMap(Map.of("course", course, "since", clock.instant().minus(time)))
                .mapTo(Long.class)
                .one();
    }

    /** As added once more, since no folder has taken them in. */
    private void noteSpare(long source, Set<String> spare) {
        sql.update("""
                insert into source_edit (source_id, path, before, after)
                select id, path, '', digest from course_source, unnest(paths, digests) file (path, digest)
                where id = :source and path = any (:spare)""")
                .bind("source", source)
                .bindArray("spare", String.class, spare)
                .execute();
    }

    private void noteEdits(long source) {
        sql.update("""
                insert into source_edit (source_id, path, before, after)
                select :source, path, coalesce(before, ''), coalesce(after, '')
                from (select unnest(paths) as path, unnest(digests) as after from course_source where id = :source) later
                full join (select unnest(paths) as path, unnest(digests) as before from course_source
                           where id = (select previous_id from course_source where id = :source)) earlier using (path)
                where before is distinct from after""").bind("source", source).execute();
    }
}
