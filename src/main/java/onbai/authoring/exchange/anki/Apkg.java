package onbai.authoring.exchange.anki;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import onbai.authoring.exchange.bank.BadInput;
import onbai.authoring.exchange.bank.Bank;
import onbai.authoring.exchange.bank.CardProgress;
import onbai.authoring.exchange.bank.Format;
import onbai.authoring.exchange.bank.Html;
import onbai.authoring.exchange.bank.ImportLimits;
import onbai.authoring.exchange.bank.Input;
import onbai.authoring.exchange.bank.Learner;
import onbai.authoring.exchange.bank.Media;
import onbai.authoring.exchange.bank.SourceZip;
import onbai.platform.scratch.Scratch;
import org.sqlite.Collation;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteDataSource;
import org.sqlite.SQLiteLimits;

/** An Anki package, in any of its three container formats. */
public final class Apkg implements Format {
    private static final String NOTES = """
            select n.id, ifnull(n.guid, '') as guid, n.mid, ifnull(n.flds, '') as flds, ifnull(n.tags, '') as tags,
                   ifnull(c.ords, '') as ords, c.deck
            from notes n left join (
                -- SQLite takes the deck from the row that has the least ord. A filtered deck only borrows a card.
                select nid, group_concat(ord) as ords, min(ord), iif(odid, odid, did) as deck from cards group by nid
            ) c on c.nid = n.id
            order by %s""";

    /** A learner takes up new cards in the order that Anki would. */
    private static final String BY_POSITION = "(select min(due) from cards where nid = n.id and type = 0), n.id";

    /** Of any one value, since a server reads what a learner uploads. */
    private static final int MOST_VALUE_BYTES = 16 * ImportLimits.MEGABYTE;

    @Override
    public boolean recognises(Input input) throws IOException {
        return SourceZip.isOne(input);
    }

    @Override
    public void read(Input input, Bank bank) throws IOException {
        Path folder = Scratch.folder("anki");
        try {
            var archive = new PackageZip(SourceZip.open(input));
            Path collection = folder.resolve("collection");
            archive.unpackCollection(collection);
            readCollection(collection, archive, bank);
        } catch (IOException | SQLException e) {
            throw new BadInput(
                    "This is no Anki package, or it is damaged (" + e.getMessage() + "). Export it again.", e);
        } finally {
            Scratch.discard(folder);
        }
    }

    static Connection connect(Path collection) throws SQLException {
        var source = new SQLiteDataSource();
        source.setUrl("jdbc:sqlite:" + collection);
        source.getConfig().setGetGeneratedKeys(false);
        return source.getConnection();
    }

    private static void readCollection(Path file, Media media, Bank bank) throws SQLException, IOException {
        try (Connection connection = connect(file);
                Statement sql = connection.createStatement()) {
            // SQLite reads no table whose collation it lacks.
            Collation.create(connection, "unicase", new Collation() {
                @Override
                protected int xCompare(String a, String b) {
                    return a.compareToIgnoreCase(b);
                }
            });
            if (exists(sql, "sqlite_master where type = 'view'")) {
                throw new SQLException("it has a view, which could run without end");
            }
            boolean inTables = exists(sql, "sqlite_master where name = 'notetypes'");
            Learner learner = bank.learner().orElse(null);
            if (learner != null) {
                connection.unwrap(SQLiteConnection.class).setLimit(SQLiteLimits.SQLITE_LIMIT_LENGTH, MOST_VALUE_BYTES);
            }
            var types = new NoteTypes(sql, inTables);
            CardLogs logs = learner == null ? null : new CardLogs(connection, learner, inTables);
            if (logs == null && exists(sql, "sqlite_master where name = 'revlog'") && exists(sql, "revlog")) {
                bank.warn("the review history", "It is left out: a course has no learner, and each one starts afresh.");
            }
            try (ResultSet row = sql.executeQuery(NOTES.formatted(logs == null ? "n.id" : BY_POSITION))) {
                while (row.next()) {
                    readNote(row, types, media, logs == null ? Map.of() : logs.ofNote(row.getLong("id")), bank);
                }
            }
        }
    }

    private static void readNote(
            ResultSet row, NoteTypes types, Media media, Map<Integer, CardProgress> progress, Bank bank)
            throws SQLException {
        List<String> fields = Splitter.on('\u001f').splitToList(row.getString("flds"));
        List<String> deck = types.deck(row.getLong("deck"));
        String guid = row.getString("guid");
        String tags = row.getString("tags").strip();
        long type = row.getLong("mid");
        List<Integer> ordinals = Splitter.on(',')
                .splitToStream(row.getString("ords"))
                .flatMap(ordinal -> Stream.ofNullable(Ints.tryParse(ordinal)))
                .distinct()
                .sorted()
                .toList();
        if (!tags.isEmpty()) {
            Note.warnOfTags(bank);
        }
        String opening = Html.words(Ascii.truncate(fields.get(0), 2_000, ""));
        bank.add("note " + row.getRow() + " (" + Ascii.truncate(opening, 40, "…") + ")", deck, entry -> {
            entry.identify(guid, "");
            entry.keep(tags, progress);
            new Note(types.type(type), fields, tags, media, entry).ask(ordinals);
        });
    }

    private static boolean exists(Statement sql, String rows) throws SQLException {
        try (ResultSet row = sql.executeQuery("select 1 from " + rows + " limit 1")) {
            return row.next();
        }
    }
}
