package onbai.core.markdown.source;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import onbai.core.course.Problem;

/** Collects the problems of one course, from any thread. */
public final class Problems {
    private final String prefix;
    private final Set<Problem> found = ConcurrentHashMap.newKeySet();

    /** {@code prefix} leads from the folder that the author named to the course: empty, or ending in a slash. */
    public Problems(String prefix) {
        this.prefix = prefix;
    }

    /** {@code file} is a path inside the course. */
    public Report in(String file) {
        return new Report(prefix + file);
    }

    public Report besideCourse(String file) {
        return new Report(file);
    }

    /** An empty collection for the same course. */
    public Problems another() {
        return new Problems(prefix);
    }

    public void addAll(Problems others) {
        found.addAll(others.found);
    }

    public boolean hasErrors() {
        return found.stream().anyMatch(Problem::isError);
    }

    public List<Problem> sorted() {
        Map<String, String> sortKeys = new HashMap<>();
        return found.stream()
                .sorted(Comparator.comparing(
                                (Problem problem) -> sortKeys.computeIfAbsent(problem.file(), Names::sortKey))
                        .thenComparingInt(Problem::line)
                        .thenComparing(Problem::message))
                .toList();
    }

    /** Takes the problems of one file. */
    public final class Report {
        private final String file;

        private Report(String file) {
            this.file = file;
        }

        public void error(int line, String message) {
            found.add(new Problem(Problem.Level.ERROR, file, line, message));
        }

        public void warning(int line, String message) {
            found.add(new Problem(Problem.Level.WARNING, file, line, message));
        }

        /** For another file, by its path from the course's folder. */
        public Report sibling(String other) {
            return new Report(Names.resolve("", prefix + other));
        }

        public String place(int line) {
            return file + ":" + line;
        }
    }
}
