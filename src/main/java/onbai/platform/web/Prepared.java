package onbai.platform.web;

import com.google.common.hash.Hashing;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.core.Response;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** A reply that is compressed once and sent many times. */
public final class Prepared {
    /** Browsers may keep it but must ask first, so that a publish or a lost right shows at once. */
    public static final String REVALIDATE = "private, no-cache";

    public static final String FOREVER = "public, max-age=31536000, immutable";

    /** Hardly any client refuses gzip, so up to this size a reply is unpacked for each one that does. */
    private static final int QUICKLY_UNPACKED_BYTES = 256 << 10;

    private final String type;
    private final @Nullable Buffer plain;
    private final Buffer gzipped;
    private final String etag;

    public Prepared(String type, byte[] body) {
        this.type = type;
        this.plain = body.length > QUICKLY_UNPACKED_BYTES ? Buffer.buffer(body) : null;
        this.gzipped = Buffer.buffer(gzip(body));
        this.etag = "W/\"" + Hashing.farmHashFingerprint64().hashBytes(body) + "\"";
    }

    /** The memory it holds, in bytes. */
    public int size() {
        return (plain == null ? 0 : plain.length()) + gzipped.length();
    }

    public Response respond(HttpServerRequest request, String cacheControl) {
        Response.ResponseBuilder reply = Response.ok()
                .header("ETag", etag)
                .header("Cache-Control", cacheControl)
                .header("Vary", "Accept-Encoding");
        if (etag.equals(request.getHeader("if-none-match"))) {
            return reply.status(304).build();
        }
        String accepted = request.getHeader("accept-encoding");
        boolean gzip = accepted != null && accepted.contains("gzip");
        if (gzip) {
            // Quarkus presets this header on the raw response, and one on the builder would not replace it.
            request.response().putHeader("Content-Encoding", "gzip");
        }
        return reply.header("Content-Type", type)
                .entity(gzip ? gzipped : plain())
                .build();
    }

    private Buffer plain() {
        if (plain != null) {
            return plain;
        }
        try (var in = new GZIPInputStream(new ByteArrayInputStream(gzipped.getBytes()))) {
            return Buffer.buffer(in.readAllBytes());
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private static byte[] gzip(byte[] body) {
        var bytes = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(bytes)) {
            out.write(body);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }
}
