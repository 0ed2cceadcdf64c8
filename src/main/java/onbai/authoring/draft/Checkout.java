package onbai.authoring.draft;

import static java.util.Objects.requireNonNull;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import onbai.authoring.publishing.CourseZip;
import onbai.authoring.source.SourcePaths;
import onbai.core.course.Draft;
import onbai.core.grading.QuestionTypes;
import onbai.core.markdown.ContentFolder;
import onbai.core.markdown.source.Names;
import onbai.platform.scratch.Scratch;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** One draft's files on this replica's disk, with a reader that parses only what has changed. Its user holds its lock. */
final class Checkout {
    private final Path scratch;
    private final Path folder;
    private final ContentFolder reader;
    private final Map<String, String> onDisk = new HashMap<>();
    private @Nullable Draft read;
    private boolean closed;

    Checkout(String folderName) throws IOException {
        scratch = Scratch.folder("draft");
        folder = Files.createDirectories(SourcePaths.inside(scratch.resolve(CourseZip.INSIDE), folderName));
        reader = new ContentFolder(folder, QuestionTypes.RULES, InstantSource.system());
    }

    /** The system may clear away old temporary files. */
    boolean isUsable() {
        return !closed && Files.isDirectory(folder);
    }

    /** Calls {@code reading} only if the files have changed. */
    Draft read(EditorDraft draft, Function<ContentFolder, Draft> reading) throws IOException {
        Map<String, String> wanted = draft.files();
        Draft last = read;
        if (last != null && wanted.equals(onDisk)) {
            return last;
        }
        read = null;
        for (String path : List.copyOf(onDisk.keySet())) {
            if (!requireNonNull(onDisk.get(path)).equals(wanted.get(path))) {
                delete(path);
            }
        }
        for (Map.Entry<String, String> file : wanted.entrySet()) {
            if (!onDisk.containsKey(file.getKey())) {
                Path place = place(file.getKey());
                MoreFiles.createParentDirectories(place);
                draft.content(file.getValue()).copyTo(MoreFiles.asByteSink(place));
                onDisk.put(file.getKey(), file.getValue());
            }
        }
        Draft fresh = reading.apply(reader);
        read = fresh;
        return fresh;
    }

    Path place(String path) {
        return SourcePaths.inside(folder, path);
    }

    synchronized void close() {
        closed = true;
        if (Files.exists(scratch)) {
            Uncheck.run(() -> Scratch.discard(scratch));
        }
    }

    /** An empty folder goes too, or an exercise that was removed would still be found. */
    private void delete(String path) throws IOException {
        Files.deleteIfExists(place(path));
        onDisk.remove(path);
        for (String parent = Names.parent(path);
                !parent.isEmpty() && MoreFiles.listFiles(place(parent)).isEmpty();
                parent = Names.parent(parent)) {
            Files.delete(place(parent));
        }
    }
}
