package onbai.learning.written;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import onbai.core.written.Writing;
import onbai.platform.database.Sql;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** The table {@code written_draft}. It checks no access. */
@Singleton
record WrittenDrafts(Sql sql) {
    record Draft(List<String> parts, int revision, String tab) {
        Writing writing() {
            return Writing.ofParts(parts);
        }
    }

    /** Where a text comes from: a browser tab, and the revision that it last saw. */
    record Origin(String tab, int revision) {
        private static final int LONGEST_TAB = 64;

        Origin {
            if (tab.length() > LONGEST_TAB) {
                throw Refusal.invalid("web.malformed");
            }
        }

        /** A tab's own save may have landed without its hearing so. */
        boolean knows(Draft draft) {
            return revision == draft.revision() || (!tab.isEmpty() && tab.equals(draft.tab()));
        }
    }

    Draft of(long student, long item) {
        return sql.query("select * from written_draft where (account_id, item_id) = (:student, :item)")
                .bindMap(Map.of("student", student, "item", item))
                .mapTo(Draft.class)
                .findOne()
                .orElse(new Draft(List.of(), 0, ""));
    }

    /** With an origin, it refuses to put another text over one that was saved since. */
    UnsentWriting unsent(long student, long item, @Nullable Origin origin) {
        return new UnsentDraft(this, student, item, origin);
    }

    private void save(long student, long item, Draft draft) {
        sql.update("""
                insert into written_draft values (:student, :item, :parts, :revision, :tab)
                on conflict (account_id, item_id) do update
                set (parts, revision, tab) = (excluded.parts, excluded.revision, excluded.tab)""")
                .bindMap(Map.of("student", student, "item", item, "revision", draft.revision(), "tab", draft.tab()))
                .bindArray("parts", String.class, draft.parts())
                .execute();
    }

    private record UnsentDraft(
            WrittenDrafts drafts,
            long student,
            long item,
            @Nullable Origin origin) implements UnsentWriting {
        @Override
        public Writing read() {
            return drafts.of(student, item).writing();
        }

        @Override
        public void write(Writing writing) {
            Draft before = drafts.of(student, item);
            if (before.writing().text().equals(writing.text())) {
                drafts.save(student, item, new Draft(writing.parts(), before.revision(), before.tab()));
            } else if (origin == null || origin.knows(before)) {
                String tab = origin == null ? "" : origin.tab();
                drafts.save(student, item, new Draft(writing.parts(), before.revision() + 1, tab));
            } else {
                throw new Refusal(412, "written.changedElsewhere");
            }
        }
    }
}
