package onbai.platform.web.files;

import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.core.Response;
import java.nio.file.Files;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;
import onbai.platform.scratch.LocalCopies;

/** A file that never changes, sent from its local copy as fast as its reader takes it. */
public record FileReply(LocalCopies copies, String key, long start, long length) {
    private static final Set<String> PLAYERS = Set.of("audio", "video");

    /** For a route that runs on a worker thread. {@code key} is also the file's entity tag, so it holds no quote. */
    public static Response.ResponseBuilder of(HttpServerRequest request, LocalCopies copies, String key, String type) {
        return reply(request, copies, key, type, () -> copies.open(key, Files::size), false);
    }

    /**
     * As {@link #of}, where the copies also take the key of a {@link Piece}. A player that names no last byte
     * asks again if it gets less than the rest, so it never waits for a copy of the whole.
     */
    public static Response.ResponseBuilder inPieces(
            HttpServerRequest request, LocalCopies copies, String key, long size, String type) {
        return reply(request, copies, key, type, () -> size, size > Piece.BYTES && isFromPlayer(request));
    }

    private static Response.ResponseBuilder reply(
            HttpServerRequest request,
            LocalCopies copies,
            String key,
            String type,
            LongSupplier sized,
            boolean byPiece) {
        String tag = "\"" + key + "\"";
        Response.ResponseBuilder reply = Response.ok().header("ETag", tag).header("Accept-Ranges", "bytes");
        String held = request.getHeader("if-none-match");
        if (held != null && held.contains(tag)) {
            return reply.status(304);
        }
        long size = sized.getAsLong();
        String ifRange = request.getHeader("if-range");
        Optional<ByteRange> asked = Optional.ofNullable(request.getHeader("range"))
                .filter(header -> size > 0 && (ifRange == null || ifRange.equals(tag)))
                .flatMap(header -> ByteRange.of(header, size));
        ByteRange range = asked.orElseGet(() -> new ByteRange(0, size));
        var sent = new FileReply(copies, key, range.start(), range.length());
        long offset = range.start() % Piece.BYTES;
        if (asked.isPresent() && byPiece && (isOpenEnded(request) || offset + range.length() <= Piece.BYTES)) {
            range = new ByteRange(range.start(), Math.min(range.length(), Piece.BYTES - offset));
            sent = new FileReply(copies, new Piece(key, range.start() - offset).key(), offset, range.length());
        }
        if (asked.isPresent()) {
            reply.status(range.length() == 0 ? 416 : 206).header("Content-Range", range.within(size));
        }
        reply.type(type).header("Content-Length", range.length());
        return range.length() == 0 ? reply : reply.entity(sent.copied());
    }

    private static boolean isFromPlayer(HttpServerRequest request) {
        String destination = request.getHeader("sec-fetch-dest");
        return destination != null && PLAYERS.contains(destination);
    }

    private static boolean isOpenEnded(HttpServerRequest request) {
        return request.getHeader("range").endsWith("-");
    }

    /** Now, while a failure can still be told as one. */
    private FileReply copied() {
        copies.open(key, Files::size);
        return this;
    }
}
