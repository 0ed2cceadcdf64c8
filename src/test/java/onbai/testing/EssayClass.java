package onbai.testing;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import onbai.platform.web.LocalPath;
import org.jsoup.nodes.Element;

/** A course whose lesson {@code essay} sets the written item {@code why}, and what people do with it over HTTP. */
public record EssayClass(TaughtCourse course) {
    public static final String ITEM = """
            ::: written #why points=5
            Why does ice float?

            Rubric:
            - 3: Says that ice is less dense
            - 2: Names the hydrogen bonds

            Why: Its lattice holds the molecules apart.
            :::
            """;
    public static final String MODEL = "Its lattice";

    public static EssayClass in(Courses courses) {
        return new EssayClass(TaughtCourse.of(courses.publish(Map.of("essay.md", "# Ice\n\n" + ITEM))));
    }

    public Client handingIn(String text) {
        Client student = Client.visitor().signUp("Student");
        course.folder().answer(student, "why", text).expect(200);
        return student;
    }

    /** The student's own page of the item. */
    public String url() {
        return "/written/" + course.folder().slug() + "/why";
    }

    public String marking(String page) {
        return course.teach("/marking/" + course.folder().live().item("why").id() + page);
    }

    public JsonNode pending() {
        return course.instructor()
                .get(course.folder().api() + "/marking")
                .expect(200)
                .json()
                .get("pending");
    }

    public long firstPending() {
        return pending().get(0).get("answer").asLong();
    }

    public Client.Reply mark(Client marker, long answer, double points) {
        return marker.post(
                course.folder().api() + "/marking/" + answer, Map.of("points", points, "comment", "See <b>p. 4</b>"));
    }

    /** The form of the answer that this marker's queue gives, or null. */
    public Element next(Client marker) {
        return marker.get(marking("")).expect(200).html().selectFirst("form[data-mark]");
    }

    /** Sends the form with these lines ticked, counted from 1. */
    public Client.Reply tick(Client marker, Element form, int... lines) {
        List<String> fields =
                new ArrayList<>(List.of("seen", form.select("[name=seen]").val(), "together", "true"));
        IntStream.of(lines)
                .forEach(line -> fields.addAll(
                        List.of("line", form.select("[name=line]").get(line - 1).val())));
        return marker.submit(form.attr("action"), fields.toArray(String[]::new));
    }

    /** Null while they have none. */
    public Double score(Client student) {
        JsonNode score = course.grade(student).get("work").get(0).path("score");
        return score.isNumber() ? score.asDouble() : null;
    }

    public Client.Reply attach(Client student, String name, byte[] content) {
        return student.with("Content-Type", "application/octet-stream")
                .send("POST", url() + "/files/upload?name=" + LocalPath.parameter(name), content);
    }
}
