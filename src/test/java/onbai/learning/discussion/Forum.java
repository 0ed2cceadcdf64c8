package onbai.learning.discussion;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.Map;
import onbai.testing.ArrangedClass;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.EssayClass;
import onbai.testing.TaughtCourse;

/** A course with two cohorts, and what people do in its discussion over HTTP. */
record Forum(TaughtCourse course, ArrangedClass room, Client an, Client binh, Client outsider) {
    static final String PASSAGE = "Glaciers carve wide valleys as they creep downhill";
    static final String LESSON = "# Ice\n\n## Valleys\n\n" + PASSAGE + ", over thousands of years.\n\n"
            + TaughtCourse.blank("word", "moraine")
            + "::: number #depth\nGiven: a = 100..999\n\nTwice {a} is [[= 2 * a]].\n:::\n\n" + EssayClass.ITEM;

    /** An and Binh share a cohort, and the outsider is in another. */
    static Forum in(Courses courses) {
        var course = TaughtCourse.of(
                courses.publish(Map.of("ice.md", LESSON, "sea.md", "# Sea\n\nWaves wear cliffs down.\n")));
        var room = new ArrangedClass(course);
        room.addCohort("Morning");
        room.addCohort("Evening");
        String morning = room.cohortLink("Morning");
        return new Forum(
                course,
                room,
                room.joining(morning, "An Tran"),
                room.joining(morning, "Binh Le"),
                room.joining(room.cohortLink("Evening"), "Chi Vo"));
    }

    Client instructor() {
        return course.instructor();
    }

    String posts(String lesson) {
        return course.folder().api() + "/lessons/" + lesson + "/posts";
    }

    String board() {
        return "/discussion/" + course.folder().slug() + "/ice";
    }

    /** Further fields are given as name, value, name, value. */
    long post(Client author, String text, Object... fields) {
        Map<Object, Object> body = new HashMap<>(Map.of("text", text));
        for (int i = 0; i < fields.length; i += 2) {
            body.put(fields[i], fields[i + 1]);
        }
        return author.post(posts("ice"), body).expect(201).json().get("id").asLong();
    }

    JsonNode threads(Client reader) {
        return reader.get(posts("ice")).expect(200).json().get("posts");
    }

    /** By the lesson's list and by its own address, which must agree. */
    boolean sees(Client reader, long thread) {
        boolean listed = threads(reader).findValuesAsText("id").contains(Long.toString(thread));
        assertThat(reader.get("/threads/" + thread).status() == 200).isEqualTo(listed);
        return listed;
    }

    void share(long thread, String audience) {
        instructor()
                .submit("/threads/" + thread + "/share", "audience", audience)
                .expect(303);
    }
}
