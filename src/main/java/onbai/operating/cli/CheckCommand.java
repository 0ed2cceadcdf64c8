package onbai.operating.cli;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import onbai.core.course.Course;
import onbai.core.course.Draft;
import onbai.core.course.Item;
import onbai.core.course.Lesson;
import onbai.core.course.Problem;
import onbai.core.grading.QuestionTypes;
import onbai.core.markdown.ContentFolder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = {"Validate content, with no database.", "Errors give exit status 1; warnings do not."})
final class CheckCommand implements Callable<Integer> {

    @Parameters(paramLabel = "DIR", description = Content.DESCRIPTION)
    Path folder;

    @Option(names = "--json", description = "Print the courses and problems as one JSON object.")
    boolean json;

    @Option(names = "--fix", description = "First write an id into each item that has none.")
    boolean fix;

    @Override
    public Integer call() throws IOException {
        if (fix) {
            stampIds();
        }
        Content content = Content.read(folder).proved();
        if (json) {
            System.out.println(asJson(content));
        } else {
            content.printProblems(System.out);
            content.drafts().forEach(draft -> System.out.println(summary(draft)));
        }
        return content.hasErrors() ? Main.FAILED : Main.DONE;
    }

    private void stampIds() {
        try {
            int stamped = new ContentFolder(Content.requireFolder(folder), QuestionTypes.RULES).stampIds();
            (json ? System.err : System.out).println("Wrote " + count(stamped, "id") + ".");
        } catch (IOException e) {
            throw Failure.badInput("Cannot write the ids: " + e.getMessage() + ". Check the folder's permissions.");
        }
    }

    private static String summary(Draft draft) {
        Course course = draft.course();
        long errors = draft.problems().stream().filter(Problem::isError).count();
        String items = itemsByType(course).entrySet().stream()
                .map(type -> ", " + count(type.getValue(), type.getKey() + " item"))
                .collect(joining());
        long drafts = course.lessons().stream().filter(Lesson::draft).count();
        return course.slug() + ": " + count(course.lessons().size(), "lesson")
                + (drafts == 0 ? "" : " (" + count(drafts, "draft") + ")") + items + "; " + count(errors, "error")
                + ", " + count(draft.problems().size() - errors, "warning");
    }

    private static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    private static Map<String, Long> itemsByType(Course course) {
        return course.items().stream().collect(groupingBy(Item::type, TreeMap::new, counting()));
    }

    /** Streamed, because an ObjectMapper takes longer to start than most checks take to run. */
    private static String asJson(Content content) throws IOException {
        var text = new StringWriter();
        try (JsonGenerator out = new JsonFactory().createGenerator(text)) {
            out.writeStartObject();
            out.writeArrayFieldStart("courses");
            for (Draft draft : content.drafts()) {
                write(draft.course(), out);
            }
            out.writeEndArray();
            out.writeArrayFieldStart("problems");
            for (Problem problem : content.problems()) {
                write(problem, out);
            }
            out.writeEndArray();
            out.writeEndObject();
        }
        return text.toString();
    }

    private static void write(Course course, JsonGenerator out) throws IOException {
        out.writeStartObject();
        out.writeStringField("slug", course.slug());
        out.writeNumberField("lessons", course.lessons().size());
        out.writeObjectFieldStart("items");
        Map<String, Long> counts = itemsByType(course);
        for (String type : new TreeSet<>(QuestionTypes.RULES.shapes().keySet())) {
            out.writeNumberField(type, counts.getOrDefault(type, 0L));
        }
        out.writeEndObject();
        out.writeEndObject();
    }

    private static void write(Problem problem, JsonGenerator out) throws IOException {
        out.writeStartObject();
        out.writeStringField("level", problem.level().label());
        out.writeStringField("file", problem.file());
        out.writeNumberField("line", problem.line());
        out.writeStringField("message", problem.message());
        out.writeEndObject();
    }
}
