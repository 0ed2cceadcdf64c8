package onbai.people.files;

import com.google.common.io.ByteSource;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import onbai.platform.database.Sql;
import onbai.platform.scratch.LocalCopies;
import onbai.platform.web.Download;
import onbai.platform.web.Prepared;
import onbai.platform.web.Refusal;
import onbai.platform.web.files.FileReply;
import org.apache.commons.io.function.Uncheck;

/** Stores and sends people's files, none of which is ever whole in memory. It checks no access. */
@Singleton
public class PersonalFiles {
    static final String DOWNLOAD = "application/octet-stream";

    private static final int MOST_MEGABYTES_OF_ONE_ACCOUNT = 1_000;
    private static final long MOST_COPIED_BYTES = 256L << 20;
    private static final int SLICE_BYTES = 512 << 10;

    private static final String INERT = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:";

    /** Browsers show no PDF in a sandbox. Their viewer runs apart from the site. */
    private static final String FRAMED = "script-src 'none'; form-action 'none'; frame-ancestors 'self'";

    private final Sql sql;
    private final LocalCopies copies = new LocalCopies(MOST_COPIED_BYTES, this::fetch);

    PersonalFiles(Sql sql) {
        this.sql = sql;
    }

    /** Refuses if the account has no room for so many more bytes. Call it with the account locked, before {@link #store}. */
    public void requireRoom(long account, long bytes) {
        long held = sql.query("select coalesce(sum(size), 0) from personal_file where account_id = :account")
                .bind("account", account)
                .mapTo(Long.class)
                .one();
        if (held + bytes > (long) MOST_MEGABYTES_OF_ONE_ACCOUNT << 20) {
            throw new Refusal(413, "web.noRoomForFiles", MOST_MEGABYTES_OF_ONE_ACCOUNT);
        }
    }

    /** Call it in a transaction. */
    public PersonalFile store(long account, String name, ByteSource content) {
        long size = Uncheck.get(content::size);
        PersonalFile file = sql.query(
                        "insert into personal_file (account_id, name, size) values (:account, :name, :size) returning *")
                .bindMap(Map.of("account", account, "name", name, "size", size))
                .mapTo(PersonalFile.class)
                .one();
        Uncheck.accept(this::storeSlices, file, content);
        return file;
    }

    /** In the order asked for, without those that are gone. */
    public List<PersonalFile> find(List<Long> ids) {
        return ids.isEmpty()
                ? List.of()
                : sql.query("select * from personal_file where id = any (:ids) order by array_position(:ids, id)")
                        .bindArray("ids", Long.class, ids)
                        .mapTo(PersonalFile.class)
                        .list();
    }

    public List<PersonalFile> of(long account) {
        return sql.query("select * from personal_file where account_id = :account order by id")
                .bind("account", account)
                .mapTo(PersonalFile.class)
                .list();
    }

    public void delete(List<Long> ids) {
        sql.update("delete from personal_file where id = any (:ids)")
                .bindArray("ids", Long.class, ids)
                .execute();
    }

    public InputStream open(PersonalFile file) {
        return copies.open(Long.toString(file.id()), Files::newInputStream);
    }

    /** Whatever it holds, it cannot run as one of the site's pages. {@code name} is what it is saved as. */
    public Response reply(HttpServerRequest request, PersonalFile file, String name) {
        String type = file.mediaType();
        request.response().putHeader("Content-Security-Policy", file.isPdf() ? FRAMED : INERT);
        return FileReply.of(request, copies, Long.toString(file.id()), type)
                .header("Cache-Control", Prepared.REVALIDATE)
                .header("Content-Disposition", (type.equals(DOWNLOAD) ? "attachment" : "inline") + Download.named(name))
                .build();
    }

    private void storeSlices(PersonalFile file, ByteSource content) throws IOException {
        try (InputStream bytes = content.openStream()) {
            for (long start = 0; start < file.size(); start += SLICE_BYTES) {
                sql.update("insert into personal_file_slice (file_id, start, content) values (:id, :start, :content)")
                        .bindMap(Map.of("id", file.id(), "start", start))
                        .bind("content", bytes.readNBytes(SLICE_BYTES))
                        .execute();
            }
        }
    }

    private void fetch(String key, OutputStream out) throws IOException {
        PersonalFile file =
                find(List.of(Long.parseLong(key))).stream().findFirst().orElseThrow(Refusal::notFound);
        for (long start = 0; start < file.size(); start += SLICE_BYTES) {
            out.write(sql.query("select content from personal_file_slice where (file_id, start) = (:id, :start)")
                    .bindMap(Map.of("id", file.id(), "start", start))
                    .mapTo(byte[].class)
                    .findOne()
                    .orElseThrow(Refusal::notFound));
        }
    }
}
