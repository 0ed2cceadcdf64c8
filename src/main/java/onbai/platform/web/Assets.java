package onbai.platform.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.google.common.io.Resources;
import io.quarkus.runtime.util.ClassPathUtils;
import io.vertx.core.http.impl.MimeMapping;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/**
 * The files under {@code web/}. A folder named like a script or a style sheet is served as its files joined in name
 * order, which saves requests without a bundler. One fingerprint covers all, so files may name each other relatively.
 */
final class Assets {
    private static final String ROOT = "web";
    private static final Map<String, List<String>> PARTS = partsByAsset();
    private static final Map<String, Prepared> PREPARED = new ConcurrentHashMap<>();
    static final String FINGERPRINT = fingerprint();

    private Assets() {}

    static String url(String path) {
        return "/assets/" + FINGERPRINT + "/" + path;
    }

    static Optional<Prepared> find(String path) {
        return Optional.ofNullable(PARTS.get(path))
                .map(parts -> PREPARED.computeIfAbsent(path, unused -> prepare(path, parts)));
    }

    private static Prepared prepare(String path, List<String> parts) {
        // A block keeps each joined script's names to itself.
        boolean scoped = path.endsWith(".js") && !parts.contains(path);
        var body = new ByteArrayOutputStream();
        for (String part : parts) {
            body.writeBytes((scoped ? "{\n" : "").getBytes(UTF_8));
            body.writeBytes(read(part));
            body.writeBytes((scoped ? "\n}\n" : "").getBytes(UTF_8));
        }
        String type = path.endsWith(".woff2")
                ? "font/woff2"
                : MimeMapping.getMimeTypeForFilename(path.replace(".mjs", ".js"));
        return new Prepared(type.startsWith("text/") ? type + ";charset=UTF-8" : type, body.toByteArray());
    }

    private static Map<String, List<String>> partsByAsset() {
        Set<String> files = new TreeSet<>();
        Consumer<Path> listAround =
                bundle -> Uncheck.run(() -> list(bundle.resolve("..").normalize(), files));
        Uncheck.run(() -> ClassPathUtils.consumeAsPaths(ROOT + "/site.css", listAround));
        Map<String, List<String>> parts = new TreeMap<>();
        for (String file : files) {
            String asset = file.replaceFirst("(\\.js|\\.css)/[^/]+$", "$1");
            parts.computeIfAbsent(asset, unused -> new ArrayList<>()).add(file);
        }
        return parts;
    }

    private static void list(Path root, Set<String> files) throws IOException {
        try (Stream<Path> tree = Files.walk(root)) {
            tree.filter(Files::isRegularFile)
                    .map(file -> root.relativize(file).toString().replace('\\', '/'))
                    .filter(file -> !file.endsWith(".ts"))
                    .forEach(files::add);
        }
    }

    private static String fingerprint() {
        Hasher hasher = Hashing.murmur3_128().newHasher();
        PARTS.values().stream().flatMap(List::stream).forEach(file -> hasher.putBytes(read(file)));
        return hasher.hash().toString().substring(0, 10);
    }

    private static byte[] read(String file) {
        return Uncheck.get(() -> Resources.toByteArray(Resources.getResource(ROOT + "/" + file)));
    }
}
