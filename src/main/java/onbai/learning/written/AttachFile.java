package onbai.learning.written;

import com.google.common.base.CharMatcher;
import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import jakarta.ws.rs.container.AsyncResponse;
import java.io.IOException;
import java.io.InputStream;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import onbai.core.written.Writing;
import onbai.learning.record.RecordOfWork;
import onbai.people.files.PersonalFile;
import onbai.people.files.PersonalFiles;
import onbai.platform.ratelimit.DailyStorage;
import onbai.platform.web.Frame;
import onbai.platform.web.Refusal;
import onbai.platform.web.guard.Uploads;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** Adds a file to what a student is writing, or takes one away. Each gives the files that it has then. */
@Singleton
public record AttachFile(
        RecordOfWork record, PersonalFiles files, WrittenAnswers answers, Uploads uploads, DailyStorage storage) {
    public static final int MOST_FILES = 20;
    public static final int MOST_MEGABYTES = 20;
    public static final List<String> TYPES = List.of(
            "pdf", "jpg", "jpeg", "png", "webp", "gif", "docx", "odt", "xlsx", "ods", "pptx", "odp", "txt", "md", "csv",
            "zip", "mp3", "m4a");

    private static final int LONGEST_NAME = 200;

    /** It refuses what it can before the file is sent. */
    public void receive(
            RoutingContext upload, UnsentWriting unsent, String sentName, Frame frame, AsyncResponse response) {
        String name = Normalizer.normalize(
                CharMatcher.javaIsoControl().or(CharMatcher.anyOf("/\\")).replaceFrom(sentName, '_'),
                Normalizer.Form.NFC);
        if (name.length() > LONGEST_NAME) {
            throw Refusal.invalid("written.nameTooLong", LONGEST_NAME);
        } else if (!TYPES.contains(PersonalFile.extension(name))) {
            throw Refusal.invalid("written.wrongType", String.join(", ", TYPES));
        }
        storage.require(unsent.student(), Uploads.length(upload, MOST_MEGABYTES));
        uploads.receive(
                upload,
                unsent.student(),
                MOST_MEGABYTES,
                response,
                file -> frame.respond(
                        200, WrittenResource.Templates.attached(add(unsent, name, MoreFiles.asByteSource(file)))));
    }

    /** The same file again changes nothing. */
    private List<PersonalFile> add(UnsentWriting unsent, String name, ByteSource content) {
        long size = Uncheck.get(content::size);
        if (!FileKinds.fits(name, Uncheck.get(content.slice(0, FileKinds.HEAD_BYTES)::read))) {
            throw Refusal.invalid("written.unreadable");
        }
        return record.write(unsent.student(), unused -> {
            Writing writing = unsent.read();
            List<PersonalFile> attached = new ArrayList<>(files.find(writing.files()));
            if (attached.stream().anyMatch(file -> file.size() == size && Uncheck.apply(this::holds, file, content))) {
                return attached;
            } else if (attached.size() >= MOST_FILES) {
                throw Refusal.invalid("written.tooManyFiles", MOST_FILES);
            }
            files.requireRoom(unsent.student(), size);
            attached.add(files.store(unsent.student(), name, content));
            unsent.write(
                    writing.withFiles(attached.stream().map(PersonalFile::id).toList()));
            return attached;
        });
    }

    /** A file that was once handed in stays on record. */
    public List<PersonalFile> remove(UnsentWriting unsent, long file) {
        return record.write(unsent.student(), unused -> {
            Writing writing = unsent.read();
            List<Long> kept = writing.files().stream().filter(id -> id != file).toList();
            unsent.write(writing.withFiles(kept));
            boolean handedIn = answers.of(unsent.student(), unsent.item()).stream()
                    .anyMatch(answer -> answer.writing().files().contains(file));
            if (writing.files().contains(file) && !handedIn) {
                files.delete(List.of(file));
            }
            return files.find(kept);
        });
    }

    private boolean holds(PersonalFile file, ByteSource content) throws IOException {
        try (InputStream stored = files.open(file);
                InputStream sent = content.openStream()) {
            return IOUtils.contentEquals(stored, sent);
        }
    }
}
