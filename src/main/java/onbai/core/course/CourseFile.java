package onbai.core.course;

import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import java.nio.file.Path;

/** An image or a download. Its name tells its type. */
public record CourseFile(String name, ByteSource content) {
    public static CourseFile at(Path path) {
        return new CourseFile(String.valueOf(path.getFileName()), MoreFiles.asByteSource(path));
    }
}
