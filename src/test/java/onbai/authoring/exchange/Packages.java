package onbai.authoring.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.sqlite.SQLiteDataSource;

/** Builds Anki packages in the oldest format. */
final class Packages {
    private final ObjectMapper json = new ObjectMapper();
    private final ObjectNode models = json.createObjectNode();
    private final List<String> statements = new ArrayList<>(List.of(
            "create table col (models, decks, crt, conf)",
            "create table notes (id integer primary key, guid, mid, flds, tags)",
            """
            create table cards (nid, ord, did, odid, id integer primary key, type default 0, queue default 0, due default 0,
                                odue default 0, ivl default 0, left default 0, data default '')""",
            "create table revlog (id, cid, ease, type, factor)"));
    private final Map<String, byte[]> entries = new LinkedHashMap<>();
    private final ObjectNode media = json.createObjectNode();
    private int notes;
    private OffsetDateTime made = OffsetDateTime.parse("2020-01-01T04:00+07:00");

    /** Later notes are of this type. The templates come as front, back, front, back. */
    Packages type(boolean cloze, List<String> fields, String... templates) {
        int id = models.size() + 1;
        ObjectNode model =
                models.putObject("" + id).put("id", id).put("name", "Type").put("type", cloze ? 1 : 0);
        fields.forEach(name -> model.withArray("flds").addObject().put("name", name));
        for (int i = 0; i < templates.length; i += 2) {
            model.withArray("tmpls").addObject().put("qfmt", templates[i]).put("afmt", templates[i + 1]);
        }
        return this;
    }

    Packages madeAt(OffsetDateTime time) {
        made = time;
        return this;
    }

    Packages css(String rules) {
        models.withObjectProperty("" + models.size()).put("css", rules);
        return this;
    }

    Packages basic() {
        return type(false, List.of("Front", "Back"), "{{Front}}", "{{FrontSide}}<hr id=answer>{{Back}}");
    }

    Packages note(String guid, int cards, String... fields) {
        String joined = String.join("\u001f", fields).replace("'", "''");
        sql("insert into notes values (%d, '%s', %d, '%s', '')".formatted(++notes, guid, models.size(), joined));
        IntStream.range(0, cards)
                .forEach(ord ->
                        sql("insert into cards (nid, ord, did, odid) values (%d, %d, 1, 0)".formatted(notes, ord)));
        return this;
    }

    Packages sql(String statement) {
        statements.add(statement);
        return this;
    }

    Packages file(String name, byte[] content) {
        String entry = "" + media.size();
        media.put(entry, name);
        return entry(entry, content);
    }

    Packages entry(String name, byte[] content) {
        entries.put(name, content);
        return this;
    }

    /** What a query finds in an exported package: each row as its values, with spaces between. */
    static List<String> rows(Path apkg, String query) throws IOException, SQLException {
        Path collection = apkg.resolveSibling("read.anki2");
        try (var zip = FileSystems.newFileSystem(apkg)) {
            Files.copy(zip.getPath("collection.anki2"), collection, StandardCopyOption.REPLACE_EXISTING);
        }
        var source = new SQLiteDataSource();
        source.setUrl("jdbc:sqlite:" + collection);
        List<String> rows = new ArrayList<>();
        try (Connection connection = source.getConnection();
                ResultSet row = connection.createStatement().executeQuery(query)) {
            while (row.next()) {
                var values = new StringJoiner(" ");
                for (int column = 1; column <= row.getMetaData().getColumnCount(); column++) {
                    values.add(row.getString(column));
                }
                rows.add(values.toString());
            }
        }
        return rows;
    }

    Path write(Path temp) throws IOException, SQLException {
        Path collection = Files.createTempFile(temp, "collection", "");
        var source = new SQLiteDataSource();
        source.setUrl("jdbc:sqlite:" + collection);
        try (Connection connection = source.getConnection();
                Statement sql = connection.createStatement()) {
            connection.setAutoCommit(false);
            for (String statement : statements) {
                sql.execute(statement);
            }
            sql.execute("insert into col values ('" + models + "', '{\"1\": {\"id\": 1, \"name\": \"Deck\"}}', "
                    + made.toEpochSecond() + ", '{\"creationOffset\": "
                    + -made.getOffset().getTotalSeconds() / 60 + "}')");
            connection.commit();
        }
        entry("collection.anki2", Files.readAllBytes(collection))
                .entry("media", media.toString().getBytes(UTF_8));
        Path file = Files.createTempFile(temp, "deck", ".apkg");
        try (var zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (var entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
        return file;
    }
}
