package onbai.learning.exercise;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import onbai.catalog.LiveItem;
import onbai.platform.database.Sql;

/** What each learner last had in the editor, for each exercise and language. */
@Singleton
record Drafts(Sql sql, Clock clock) {

    private record Draft(String language, String source) {}

    void save(long account, LiveItem item, Program program) {
        sql.update("""
                insert into code_draft (account_id, item_id, language, source, saved_at)
                values (:account, :item, :toolchain.label, :source, :now)
                on conflict (account_id, item_id, language) do update set source = excluded.source, saved_at = excluded.saved_at""")
                .bindMethods(program)
                .bindMap(Map.of("account", account, "item", item.id(), "now", clock.instant()))
                .execute();
    }

    /** The latest first. */
    List<Program> of(long account, LiveItem item) {
        return sql.query(
                        "select * from code_draft where account_id = :account and item_id = :item order by saved_at desc")
                .bindMap(Map.of("account", account, "item", item.id()))
                .mapTo(Draft.class)
                .map(draft -> new Program(Program.toolchain(draft.language()), draft.source()))
                .list();
    }
}
