package onbai.core.markdown.source;

import static java.util.Objects.requireNonNull;

import com.google.common.hash.Hashing;
import com.google.common.io.ByteSource;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import onbai.core.course.CourseFile;

/** The pictures that lie inside a lesson's own file, as a notebook's plots do. They are published as files. */
public final class Pictures {
    private static final String FOLDER = "onbai-picture/";

    private final Map<String, CourseFile> byHash = new HashMap<>();

    /** Returns the address by which the lesson's Markdown shows it. */
    public String add(byte[] content, String extension) {
        String hash = Hashing.sha256().hashBytes(content).toString();
        byHash.put(hash, new CourseFile("picture." + extension, ByteSource.wrap(content)));
        return FOLDER + hash;
    }

    /** The hash of the picture at this address. */
    public Optional<String> at(String address) {
        return Optional.of(Names.last(address))
                .filter(hash -> address.equals(FOLDER + hash) && byHash.containsKey(hash));
    }

    public CourseFile get(String hash) {
        return requireNonNull(byHash.get(hash));
    }
}
