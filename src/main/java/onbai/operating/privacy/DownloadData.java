package onbai.operating.privacy;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.StreamingOutput;
import java.time.Duration;
import java.util.Map;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import org.apache.commons.io.function.Uncheck;

/** Writes all that the site holds about a person as one JSON object, with a list of rows for each table. */
@Singleton
record DownloadData(RateLimiter limiter, Sql sql, ObjectMapper mapper) {
    private static final Limit BY_ACCOUNT = new Limit("download-data", 10, Duration.ofHours(1));

    StreamingOutput run(Viewer person) {
        limiter.require(BY_ACCOUNT, Long.toString(person.id()));
        Map<String, String> queries = new PersonalTables(sql, person.id()).queries();
        return bytes -> {
            JsonGenerator json = mapper.createGenerator(bytes).useDefaultPrettyPrinter();
            json.writeStartObject();
            for (var section : queries.entrySet()) {
                json.writeArrayFieldStart(section.getKey());
                sql.stream(
                        sql.query("select row_to_json(entry) from (" + section.getValue() + ") entry"),
                        String.class,
                        entry -> Uncheck.run(() -> json.writeRawValue("\n    " + entry)));
                json.writeEndArray();
            }
            json.writeEndObject();
            json.flush();
        };
    }
}
