package onbai.authoring.exchange.bank;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.io.Closer;
import com.google.common.io.MoreFiles;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CoderResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import onbai.core.merge.Lines;
import org.jspecify.annotations.Nullable;

/** The file that is being imported, with what the user said about it. */
public final class Input implements Closeable {
    private static final int OPENING_BYTES = 8192;

    private final Path path;
    private final Charset encoding;
    private final @Nullable Boolean header;
    private final Closer open = Closer.create();
    private @Nullable String text;

    /** @param header whether a table's first row names its columns, or null to go by the names in it */
    public Input(Path path, Charset encoding, @Nullable Boolean header) {
        this.path = path.toAbsolutePath().normalize();
        this.encoding = encoding;
        this.header = header;
    }

    /**
     * For a text whose sender cannot name its encoding. Excel's "Unicode text" is UTF-16 with a mark. Empty for anything
     * but that and UTF-8, since it could only be guessed.
     */
    public static Optional<Charset> unicodeOf(Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        boolean marked = bytes.length >= 2
                && Set.of("fffe", "feff").contains(HexFormat.of().formatHex(bytes, 0, 2));
        return marked ? Optional.of(UTF_16) : Lines.decode(bytes).map(unused -> UTF_8);
    }

    public Path path() {
        return path;
    }

    public String extension() {
        return MoreFiles.getFileExtension(path).toLowerCase(Locale.ROOT);
    }

    /** Its first bytes, one character each, which tell a format before its encoding is known. Empty for a folder. */
    public String opening() throws IOException {
        return Files.isDirectory(path)
                ? ""
                : new String(
                        MoreFiles.asByteSource(path).slice(0, OPENING_BYTES).read(), ISO_8859_1);
    }

    public Optional<Boolean> header() {
        return Optional.ofNullable(header);
    }

    /** The pictures and sounds in the file's folder. */
    public Media media() {
        return Media.under(requireNonNull(path.getParent()));
    }

    /** For what a bank's media are read from, which must last until the course is written. */
    public <T extends Closeable> T keepOpen(T resource) {
        return open.register(resource);
    }

    @Override
    public void close() throws IOException {
        open.close();
    }

    /** Composed, without a byte order mark, and with lines that end in {@code \n}. */
    public String text() throws IOException {
        if (text == null) {
            text = textOf(path);
        }
        return text;
    }

    /** Another file of the same source, read as {@link #text} is. */
    public String textOf(Path file) throws IOException {
        return decode(
                String.valueOf(file.getFileName()),
                MoreFiles.asByteSource(file)
                        .slice(0, ImportLimits.TEXT_FILE_BYTES + 1L)
                        .read());
    }

    public String decode(String name, byte[] bytes) {
        if (bytes.length > ImportLimits.TEXT_FILE_BYTES) {
            throw new BadInput("%s is larger than %d MB. Split it."
                    .formatted(name, ImportLimits.TEXT_FILE_BYTES / ImportLimits.MEGABYTE));
        }

        CharBuffer characters = CharBuffer.allocate(bytes.length);
        CoderResult result = encoding.newDecoder().decode(ByteBuffer.wrap(bytes), characters, true);
        String decoded = characters.flip().toString();
        int nul = decoded.indexOf('\0');
        if (result.isError() || nul >= 0) {
            int line = 1 + CharMatcher.is('\n').countIn(nul >= 0 ? decoded.substring(0, nul) : decoded);
            throw new BadInput(("%s, line %d: this is not %s text. Name the file's encoding, as in"
                            + " --encoding windows-1252 or --encoding utf-16.")
                    .formatted(name, line, encoding));
        }
        String lines = decoded.replace("\uFEFF", "").replace("\r\n", "\n").replace('\r', '\n');
        return Normalizer.normalize(lines, Normalizer.Form.NFC);
    }
}
