package onbai.operating.cli;

import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import onbai.core.course.Draft;
import onbai.core.course.Problem;
import onbai.core.grading.QuestionTypes;
import onbai.core.markdown.ContentFolder;
import onbai.learning.judge.ProveExercises;

/** The courses of a folder named on the command line. */
record Content(Path folder, List<Draft> drafts) {
    static final String DESCRIPTION = "One course, or a folder of courses.";

    static Content read(Path folder) {
        return new Content(
                folder, new ContentFolder(requireFolder(folder), QuestionTypes.RULES, InstantSource.system()).read());
    }

    /** Also runs the solutions and starters of any code exercises. */
    Content proved() {
        return new Content(folder, ProveExercises.in(folder, drafts));
    }

    static Path requireFolder(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw Failure.wrongUsage(
                    Files.exists(folder)
                            ? folder + " is a file. Name the folder that holds the course."
                            : "There is no folder " + folder + ".");
        }
        return folder;
    }

    List<Problem> problems() {
        return drafts.stream().flatMap(draft -> draft.problems().stream()).toList();
    }

    boolean hasErrors() {
        return drafts.stream().anyMatch(Draft::hasErrors);
    }

    /** In the form that editors and terminals turn into links. */
    void printProblems(PrintStream out) {
        for (Problem problem : problems()) {
            Path file = folder.resolve(problem.file()).normalize();
            out.println(file + ":" + problem.line() + ": " + problem.level().label() + ": " + problem.message());
        }
    }
}
