package onbai.platform.web;

import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.text.Normalizer;

/**
 * A file that is made for one request. It is written to disk first and sent from there, so that a slow reader holds no
 * thread and no database connection, and a failure on the way gives an error instead of half a file.
 */
public record Download(String name, StreamingOutput content) {

    /** Knows who made the current request. */
    public interface Asker {
        /** The same for all that one person asks for. It may block. */
        String identity();
    }

    /** For a route that runs on a worker thread. */
    public static Response of(String name, String type, StreamingOutput content) {
        return Response.ok(new Download(name, content), type).build();
    }

    String disposition() {
        return "attachment" + named(name);
    }

    /** The end of a {@code Content-Disposition} header. */
    public static String named(String name) {
        String ascii = Normalizer.normalize(name.replace('đ', 'd').replace('Đ', 'D'), Normalizer.Form.NFD)
                .replaceAll("[^ !#-\\[\\]-~]", "");
        return "; filename=\"" + ascii + "\"; filename*=UTF-8''" + LocalPath.parameter(name);
    }
}
