package onbai.operating.privacy;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.StreamingOutput;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Map;
import onbai.catalog.Catalog;
import onbai.catalog.ItemVersions;
import onbai.learning.access.Gate;
import onbai.people.account.Viewer;
import onbai.people.files.PersonalFile;
import onbai.people.files.PersonalFiles;
import onbai.platform.database.Sql;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import org.apache.commons.io.function.Uncheck;

/** Writes all that the site holds about a person as one JSON object, with a list of rows for each table. */
@Singleton
record DownloadData(
        RateLimiter limiter,
        Sql sql,
        Catalog catalog,
        ItemVersions versions,
        Gate gate,
        PersonalFiles files,
        ObjectMapper mapper) {
    private static final Limit BY_ACCOUNT = new Limit("download-data", 10, Duration.ofHours(1));

    StreamingOutput run(Viewer person) {
        limiter.require(BY_ACCOUNT, Long.toString(person.id()));
        Map<String, String> queries = new PersonalTables(sql, person.id()).queries();
        var texts = new AskedTexts(sql, catalog, versions, gate, person);
        return bytes -> {
            JsonGenerator json = mapper.createGenerator(bytes).useDefaultPrettyPrinter();
            json.writeStartObject();
            for (var section : queries.entrySet()) {
                json.writeArrayFieldStart(section.getKey());
                // So that each version of an item is read once.
                String order = AskedTexts.covers(section.getKey()) ? " order by item_version_id" : "";
                sql.stream(
                        sql.query("select row_to_json(entry) from (" + section.getValue() + ") entry" + order),
                        String.class,
                        entry -> Uncheck.run(
                                () -> json.writeRawValue("\n    " + readable(section.getKey(), entry, texts))));
                json.writeEndArray();
            }
            writeFiles(person, json);
            json.writeEndObject();
            json.flush();
        };
    }

    private void writeFiles(Viewer person, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("personal_file_content");
        for (PersonalFile file : files.of(person.id())) {
            json.writeStartObject();
            json.writeNumberField("id", file.id());
            json.writeStringField("name", file.name());
            json.writeFieldName("base64");
            try (InputStream content = files.open(file)) {
                json.writeBinary(content, -1);
            }
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private String readable(String table, String row, AskedTexts texts) throws IOException {
        return AskedTexts.covers(table)
                ? mapper.writeValueAsString(texts.addTo(table, mapper.readValue(row, ObjectNode.class)))
                : row;
    }
}
