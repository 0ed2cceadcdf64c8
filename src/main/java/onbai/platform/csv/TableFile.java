package onbai.platform.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.List;
import java.util.function.Predicate;
import onbai.platform.web.Refusal;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jboss.resteasy.reactive.multipart.FileUpload;
import org.jspecify.annotations.Nullable;

/** Turns a table that someone has uploaded or pasted into the text that {@link Table} reads. */
public final class TableFile {
    public static final int MOST_BYTES = 1_000_000;

    private TableFile() {}

    /** What a form gives: its file, or else what was pasted. {@code isHeader} tells which sheet of a workbook is meant. */
    public static String textOf(@Nullable FileUpload file, String pasted, Predicate<List<String>> isHeader)
            throws IOException {
        if (file != null && file.size() > MOST_BYTES) {
            throw new Refusal(413, "table.tooLarge");
        }
        return file == null || (file.size() == 0 && (!pasted.isBlank() || Strings.isNullOrEmpty(file.fileName())))
                ? plain(pasted, "table.nothingGiven")
                : textOf(Files.readAllBytes(file.uploadedFile()), isHeader);
    }

    /** It goes by the bytes, since a file's name often says otherwise. */
    public static String textOf(byte[] file, Predicate<List<String>> isHeader) {
        return plain(Workbook.isOne(file) ? Workbook.read(file, isHeader) : decode(file), "table.empty");
    }

    private static String plain(String text, String keyIfBlank) {
        if (text.isBlank()) {
            throw Refusal.invalid(keyIfBlank);
        } else if (text.indexOf('\0') >= 0) {
            throw Refusal.invalid("table.notUtf8");
        }
        return text;
    }

    /** UTF-8, or the UTF-16 of Excel's "Unicode text". */
    private static String decode(byte[] file) {
        try (var bytes = BOMInputStream.builder()
                .setByteArray(file)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
            Charset charset = bytes.hasBOM() ? Charset.forName(bytes.getBOMCharsetName()) : UTF_8;
            return charset.newDecoder()
                    .decode(ByteBuffer.wrap(bytes.readAllBytes()))
                    .toString();
        } catch (CharacterCodingException e) {
            throw Refusal.invalid("table.notUtf8");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
