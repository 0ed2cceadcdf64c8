package onbai.authoring.draft;

import com.google.common.collect.Sets;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import onbai.authoring.publishing.Revisions;
import onbai.authoring.source.Sources;
import onbai.catalog.Staff;
import onbai.catalog.store.CourseRow;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import onbai.platform.web.Refusal;

/** Keeps each author's draft of each course. Every way to a draft starts here, where its author's role is checked. */
@Singleton
public record EditorDrafts(Sql sql, Staff staff, Revisions revisions, Sources sources) {
    private static final int MOST_FILES = 20_000;
    /** A draft's typed text is read whole at each keystroke. */
    private static final int MOST_TYPED_MILLIONS = 16;

    public EditorDraft open(Viewer author, String slug) {
        CourseRow course = revisions.course(slug);
        staff.require(author, course.id(), Staff.Role.AUTHOR);
        List<DraftFile> rows = sql.query("""
                select path, base, sha256, typed, origin, tab from draft_file where (course_id, account_id) = (:course, :author)""")
                .bindMap(Map.of("course", course.id(), "author", author.id()))
                .mapTo(DraftFile.class)
                .list();
        return new EditorDraft(course, author.id(), sources.require(course), sources, rows);
    }

    /** One author's changes of one course take turns. {@code change} runs in the transaction that stores its result. */
    EditorDraft change(Viewer author, String slug, UnaryOperator<EditorDraft> change) {
        return sql.inTransaction(() -> {
            sql.lock("draft " + author.id() + " " + revisions.course(slug).slug());
            EditorDraft before = open(author, slug);
            EditorDraft after = change.apply(before);
            requireWithinLimits(after);
            store(before, after);
            return after;
        });
    }

    /** For a change that took long to work out from {@code before}, and so was not made under the lock. */
    void replace(Viewer author, EditorDraft before, EditorDraft after) {
        change(author, before.course().slug(), now -> {
            if (!now.stamp().equals(before.stamp())) {
                throw movedOn();
            }
            return after;
        });
    }

    static Refusal movedOn() {
        return new Refusal(409, "editor.movedOn");
    }

    private static void requireWithinLimits(EditorDraft draft) {
        long typed = draft.rows().values().stream()
                .flatMap(row -> Stream.ofNullable(row.typed()))
                .mapToLong(String::length)
                .sum();
        if (draft.rows().size() > MOST_FILES || typed > MOST_TYPED_MILLIONS * 1_000_000L) {
            throw new Refusal(413, "editor.draftTooLarge", MOST_FILES, MOST_TYPED_MILLIONS);
        }
    }

    private void store(EditorDraft before, EditorDraft after) {
        Map<String, Long> owner = Map.of("course", before.course().id(), "author", before.author());
        Set<String> dropped =
                Sets.difference(before.rows().keySet(), after.rows().keySet());
        if (!dropped.isEmpty()) {
            sql.update(
                            "delete from draft_file where (course_id, account_id) = (:course, :author) and path = any (:paths)")
                    .bindMap(owner)
                    .bindArray("paths", String.class, dropped)
                    .execute();
        }
        for (DraftFile row : after.rows().values()) {
            if (!row.equals(before.rows().get(row.path()))) {
                sql.update("""
                        insert into draft_file (course_id, account_id, path, base, sha256, typed, origin, tab)
                        values (:course, :author, :path, :base, :sha256, :typed, :origin, :tab)
                        on conflict (course_id, account_id, path) do update
                        set (base, sha256, typed, origin, tab) = (excluded.base, excluded.sha256, excluded.typed, excluded.origin, excluded.tab)""").bindMap(owner).bindMethods(row).execute();
            }
        }
    }
}
