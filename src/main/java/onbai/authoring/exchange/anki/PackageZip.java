package onbai.authoring.exchange.anki;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.github.luben.zstd.ZstdInputStream;
import com.google.common.io.ByteStreams;
import com.google.protobuf.ByteString;
import com.google.protobuf.UnknownFieldSet;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import onbai.authoring.exchange.bank.BadInput;
import onbai.authoring.exchange.bank.ImportLimits;
import onbai.authoring.exchange.bank.Media;

/** The ZIP around a collection. Nothing is unpacked under a name that the archive chose. */
final class PackageZip implements Media, Closeable {
    private static final String NEWEST = "collection.anki21b";

    /** Newest first: beside a newer collection stands an older one that only says to update Anki. */
    private static final List<String> COLLECTIONS = List.of(NEWEST, "collection.anki21", "collection.anki2");

    private static final Pattern ESCAPING = Pattern.compile("^[/\\\\]|^[A-Za-z]:[/\\\\]|(^|[/\\\\])\\.\\.([/\\\\]|$)");
    private static final int EXPANSION = 100;
    private static final long ALWAYS_ALLOWED_BYTES = 64L * ImportLimits.MEGABYTE;
    private static final long MOST_BYTES = 4096L * ImportLimits.MEGABYTE;

    private final ZipFile zip;
    private final long allowedBytes;
    private final Map<String, String> entriesByName = new HashMap<>();
    private final Set<String> charged = new HashSet<>();
    private long unpackedBytes;

    PackageZip(Path file) throws IOException {
        zip = new ZipFile(file.toFile());
        allowedBytes = Math.min(MOST_BYTES, Math.max(ALWAYS_ALLOWED_BYTES, EXPANSION * Files.size(file)));
    }

    /** Also reads the list of media. */
    void unpackCollection(Path target) throws IOException {
        zip.stream().forEach(entry -> requireInside(entry.getName()));
        if (zip.stream().mapToDouble(ZipEntry::getSize).sum() > allowedBytes) {
            throw tooLarge();
        }
        String collection = COLLECTIONS.stream()
                .filter(name -> zip.getEntry(name) != null)
                .findFirst()
                .orElseThrow(() -> new BadInput("This archive holds no Anki collection. Export the deck as .apkg."));
        try (InputStream in = open(collection)) {
            charge(collection, Files.copy(ByteStreams.limit(in, allowedBytes + 1), target));
        }
        if (zip.getEntry("media") != null) {
            readMediaList(bytes("media"));
        }
    }

    @Override
    public Optional<byte[]> read(String name) throws IOException {
        String entry = entriesByName.get(Normalizer.normalize(name, Normalizer.Form.NFC));
        return entry == null || zip.getEntry(entry) == null ? Optional.empty() : Optional.of(bytes(entry));
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    /** The newest format lists names by position, in protobuf; the others map entries to names, in JSON. */
    private void readMediaList(byte[] list) throws IOException {
        if (isNewest()) {
            List<ByteString> files = UnknownFieldSet.parseFrom(list).getField(1).getLengthDelimitedList();
            for (int i = 0; i < files.size(); i++) {
                name(Integer.toString(i), NoteTypes.string(UnknownFieldSet.parseFrom(files.get(i)), 1));
            }
        } else {
            new ObjectMapper().readTree(list).forEachEntry((entry, name) -> name(entry, name.asText()));
        }
    }

    private void name(String entry, String name) {
        requireInside(name);
        entriesByName.put(Normalizer.normalize(name, Normalizer.Form.NFC), entry);
    }

    private byte[] bytes(String entry) throws IOException {
        try (InputStream in = open(entry)) {
            byte[] bytes = in.readNBytes(ImportLimits.MEDIA_FILE_BYTES + 1);
            charge(entry, bytes.length);
            return bytes;
        }
    }

    private InputStream open(String entry) throws IOException {
        InputStream in = zip.getInputStream(zip.getEntry(entry));
        return isNewest() ? new ZstdInputStream(in) : in;
    }

    private boolean isNewest() {
        return zip.getEntry(NEWEST) != null;
    }

    /** Counts what really comes out, since the sizes that an archive states may be false. */
    private void charge(String entry, long bytes) {
        unpackedBytes += charged.add(entry) ? bytes : 0;
        if (unpackedBytes > allowedBytes) {
            throw tooLarge();
        }
    }

    private BadInput tooLarge() {
        return new BadInput(
                "This package unpacks to more than %d MB, which is the limit for its size. Export fewer decks."
                        .formatted(allowedBytes / ImportLimits.MEGABYTE));
    }

    private static void requireInside(String name) {
        if (ESCAPING.matcher(name).find()) {
            throw new BadInput("This package names a file outside its own folder, \"" + name + "\", and is refused.");
        }
    }
}
