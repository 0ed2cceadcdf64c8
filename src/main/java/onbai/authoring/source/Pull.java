package onbai.authoring.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import onbai.core.markdown.source.CourseFiles;
import onbai.core.markdown.source.Names;
import onbai.platform.web.Refusal;

/** Brings a course's source into an empty folder, or the browser's edits into one that has the course. */
public final class Pull {
    /** What a site says of a course's source. */
    public record Offer(Source source, List<Edit> edits) {}

    private final Path folder;
    private final Source source;
    private final Versions site;
    private final List<String> done = new ArrayList<>();
    private final List<UndoesEdits.Undone> conflicts = new ArrayList<>();

    private Pull(Path folder, Source source, Versions site) {
        this.folder = folder;
        this.source = source;
        this.site = site;
    }

    /** A file whose lines were changed on both sides stays as it is. */
    public static Pull into(Path folder, Offer offer, Versions site) throws IOException {
        Files.createDirectories(folder);
        var pull = new Pull(folder.toRealPath(), offer.source, site);
        if (CourseFiles.visibleEntries(folder).isEmpty()) {
            // All is fetched first: a folder that was half filled would pass for one that has the course.
            offer.source.files().values().forEach(site::content);
            for (String path : offer.source.files().keySet()) {
                pull.addIfMissing(path);
            }
            return pull;
        }
        List<EditedFile> edited = EditedFile.all(offer.source, offer.edits);
        Set<String> outside = new HashSet<>();
        for (EditedFile file : edited) {
            String exercise = SourcePaths.exerciseOf(file.path());
            if (!exercise.isEmpty()
                    && !Files.exists(pull.place(exercise))
                    && !file.edits().stream().allMatch(Edit::takenIn)) {
                outside.add(exercise);
            }
        }
        // An exercise beside the content folder may serve other courses, so this course gets a whole copy of its own.
        for (String path : offer.source.files().keySet()) {
            if (outside.contains(SourcePaths.exerciseOf(path))) {
                pull.addIfMissing(path);
            }
        }
        for (EditedFile file : edited) {
            pull.followRename(file, edited);
        }
        for (EditedFile file : edited) {
            pull.update(file);
        }
        return pull;
    }

    /** A line for each file that was written or removed. */
    public List<String> done() {
        return done;
    }

    /** Lines for a terminal. */
    public List<String> conflicts() {
        return UndoesEdits.lines(conflicts);
    }

    /** Moving a lesson in the browser renames its file, and what the folder has changed in it goes along. */
    private void followRename(EditedFile file, List<EditedFile> edited) throws IOException {
        Path place = place(file.path());
        if (!file.onSite().equals(Source.NO_FILE) || !Files.isRegularFile(place)) {
            return;
        }
        String copy = Versions.digest(place);
        Versions versions = site.and(copy, place);
        List<EditedFile> renamed = edited.stream().filter(file::mayHaveBecome).toList();
        if (renamed.size() != 1 || file.update(copy, versions).lack() != EditedFile.Lack.CONFLICT) {
            return;
        }
        Path newPlace = place(renamed.get(0).path());
        Optional<String> text = file.carryOver(copy, renamed.get(0), versions);
        if (text.isPresent() && !Files.exists(newPlace)) {
            write(newPlace, ByteSource.wrap(text.get().getBytes(UTF_8)));
            Files.delete(place);
            done.add("moved " + file.path() + " to " + renamed.get(0).path());
        }
    }

    private void update(EditedFile file) throws IOException {
        Path place = place(file.path());
        String copy = Files.isRegularFile(place) ? Versions.digest(place) : Source.NO_FILE;
        Versions versions = site.and(copy, place);
        EditedFile.Update update = file.update(copy, versions);
        switch (update.lack()) {
            case NOTHING -> {}
            case CONFLICT -> conflicts.add(UndoesEdits.undone(file, copy, versions));
            case SOME_LINES -> {
                write(place, ByteSource.wrap(update.text().getBytes(UTF_8)));
                done.add("merged " + file.path());
            }
            case THE_FILE -> {
                if (file.onSite().equals(Source.NO_FILE)) {
                    Files.delete(place);
                    done.add("removed " + file.path());
                } else {
                    write(place, site.content(file.onSite()));
                    done.add((copy.equals(Source.NO_FILE) ? "added " : "updated ") + file.path());
                }
            }
        }
    }

    private void addIfMissing(String path) throws IOException {
        Path place = place(path);
        if (!Files.exists(place)) {
            write(place, site.content(source.version(path)));
            done.add("added " + path);
        }
    }

    /** The paths are an author's, so no link is followed. A name on disk may be decomposed, where the source's is not. */
    private Path place(String path) throws IOException {
        Path place = folder;
        for (String name : Splitter.on('/').split(path)) {
            Path next = SourcePaths.inside(place, name);
            if (!Files.exists(next, LinkOption.NOFOLLOW_LINKS)
                    && Files.isDirectory(place)
                    && !CharMatcher.ascii().matchesAllOf(name)) {
                next = MoreFiles.listFiles(place).stream()
                        .filter(entry -> Names.of(entry).equals(name))
                        .findFirst()
                        .orElse(next);
            }
            if (Files.isSymbolicLink(next)) {
                throw new Refusal(409, "editor.pullThroughLink", next);
            }
            place = next;
        }
        return place;
    }

    /** By way of a copy, so that a lost connection or a full disk cannot cut a file short. */
    private static void write(Path file, ByteSource content) throws IOException {
        MoreFiles.createParentDirectories(file);
        Path copy = file.resolveSibling(".onbai-" + UUID.randomUUID());
        try {
            if (Files.isRegularFile(file)) {
                Files.copy(file, copy, StandardCopyOption.COPY_ATTRIBUTES);
            }
            content.copyTo(MoreFiles.asByteSink(copy));
            Files.move(copy, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(copy);
        }
    }
}
