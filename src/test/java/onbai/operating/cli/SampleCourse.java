package onbai.operating.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A one-lesson course named {@code net}, in a folder that a test may edit. */
record SampleCourse(Path folder) {
    static final String LESSON = "/courses/net/latency";
    static final String ITEM = "/api/v1/courses/net/items/delay";

    static SampleCourse in(Path home) throws IOException {
        var course = new SampleCourse(Files.createDirectories(home.resolve("net")));
        course.write("First wording.");
        return course;
    }

    void write(String paragraph) throws IOException {
        Files.writeString(folder.resolve("01-latency.md"), """
                # Độ trễ

                %s

                ::: blank #delay
                The wait for a reply is its [[latency]].
                :::

                Front: What does a cache trade away?
                Back: Freshness.
                """.formatted(paragraph));
    }

    /** Puts an error on line 3. */
    void breakIt() throws IOException {
        write("::: card\nFront: Why?\nBack: This block has no end.");
    }
}
