package onbai.markdown;

import com.google.common.io.Files;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import onbai.course.Problem;

/** Collects the problems of one course, from any thread. */
final class Problems {
    private final String prefix;
    private final Set<Problem> found = ConcurrentHashMap.newKeySet();

    /** {@code prefix} leads from the folder that the author named to the course: empty, or ending in a slash. */
    Problems(String prefix) {
        this.prefix = prefix;
    }

    /** {@code file} is a path inside the course. */
    Report in(String file) {
        return new Report(Files.simplifyPath(prefix + file));
    }

    Report besideCourse(String file) {
        return new Report(file);
    }

    List<Problem> sorted() {
        return found.stream()
                .sorted(Comparator.comparing(Problem::file, Names.NATURAL_ORDER)
                        .thenComparingInt(Problem::line)
                        .thenComparing(Problem::message))
                .toList();
    }

    /** Takes the problems of one file. */
    final class Report {
        private final String file;

        private Report(String file) {
            this.file = file;
        }

        void error(int line, String message) {
            found.add(new Problem(Problem.Level.ERROR, file, line, message));
        }

        void warning(int line, String message) {
            found.add(new Problem(Problem.Level.WARNING, file, line, message));
        }

        /** For another file, by its path from the course's folder. */
        Report sibling(String other) {
            return in(other);
        }

        String place(int line) {
            return file + ":" + line;
        }
    }
}
