package onbai.learning.exercise;

import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Clock;
import java.util.List;
import onbai.catalog.LiveItem;
import onbai.platform.database.Database;
import onbai.platform.database.Row;

/** What each learner last had in the editor, for each exercise and language. */
@Singleton
class Drafts {
    private final Database database;
    private final Clock clock;

    Drafts(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    void save(long account, LiveItem item, Program program) {
        database.update("""
                insert into code_draft (account_id, item_id, language, source, saved_at) values (?, ?, ?, ?, ?)
                on conflict (account_id, item_id, language) do update
                set source = excluded.source, saved_at = excluded.saved_at""", account, item.id(), program.toolchain().label(), program.source(), clock.instant());
    }

    /** The latest first. */
    List<Program> of(long account, LiveItem item) {
        return database.list(
                "select language, source from code_draft where account_id = ? and item_id = ? order by saved_at desc",
                Drafts::program,
                account,
                item.id());
    }

    static Program program(Row row) throws SQLException {
        return new Program(Program.toolchain(row.text("language")), row.text("source"));
    }
}
