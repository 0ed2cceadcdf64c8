package onbai.learning.exercise;

import com.google.common.collect.Streams;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import onbai.catalog.LiveItem;
import onbai.learning.judge.Program;
import onbai.platform.database.Sql;
import onbai.platform.sandbox.Toolchain;

/** What each learner last had in the editor, for each exercise and language. */
@Singleton
public record CodeDrafts(Sql sql, Clock clock) {
    private record Draft(String language, List<String> paths, List<String> sources) {
        Program program() {
            Map<String, String> files = new HashMap<>();
            Streams.forEachPair(paths.stream(), sources.stream(), files::put);
            return new Program(Toolchain.stored(language), files);
        }
    }

    /** A file that the author has since taken away or renamed stays, unseen. */
    public void save(long account, LiveItem item, Program program) {
        sql.update("""
                insert into code_draft (account_id, item_id, language, path, source, saved_at)
                select :account, :item, :toolchain.label, path, source, :now from unnest(:paths, :sources) file (path, source)
                on conflict (account_id, item_id, language, path) do update set source = excluded.source, saved_at = excluded.saved_at""")
                .bindMethods(program)
                .bindMap(Map.of("account", account, "item", item.id(), "now", clock.instant()))
                .bindArray("paths", String.class, program.files().keySet())
                .bindArray("sources", String.class, program.files().values())
                .execute();
    }

    /** Each with the files that were saved last. The latest first. */
    List<Program> of(long account, LiveItem item) {
        return since(Instant.EPOCH, account, item);
    }

    /** As {@link #of}, without what is older. */
    public List<Program> since(Instant start, long account, LiveItem item) {
        return sql.query("""
                select * from (select distinct on (language) language, array_agg(path) as paths, array_agg(source) as sources, saved_at
                               from code_draft where account_id = :account and item_id = :item and saved_at >= :start
                               group by language, saved_at order by language, saved_at desc) latest
                order by saved_at desc""")
                .bindMap(Map.of("account", account, "item", item.id(), "start", start))
                .mapTo(Draft.class)
                .map(Draft::program)
                .list();
    }
}
