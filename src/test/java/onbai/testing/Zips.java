package onbai.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

public final class Zips {
    private Zips() {}

    /** One empty entry, whose comment is not UTF-8. */
    public static byte[] withLatin1Comment(String name) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes, ISO_8859_1)) {
            var entry = new ZipEntry(name);
            entry.setComment("café noir");
            zip.putNextEntry(entry);
        }
        return bytes.toByteArray();
    }
}
