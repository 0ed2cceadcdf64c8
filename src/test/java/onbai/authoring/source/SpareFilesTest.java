package onbai.authoring.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SpareFilesTest {
    private static final Set<String> FOLDER = Set.of("lesson.md", "talk.mp4", "exercises/old/task.md");

    @Test
    void aPictureAndAWholeExerciseAreSpare() {
        String[] added = {"media/map.png", "song.vtt", "exercises/fresh/task.md", "exercises/fresh/cases.txt"};
        assertThat(spareOf(added)).containsExactlyInAnyOrder(added);
    }

    @Test
    void whatTheFoldersCourseWouldReadIsNot() {
        assertThat(spareOf(
                        "second.md", "part/module.md", "talk.vtt", "talk.vi.vtt", "exercises/old/hidden/test_more.py"))
                .isEmpty();
    }

    private static Set<String> spareOf(String... addedInBrowser) {
        Map<String, String> files = new HashMap<>();
        List<Edit> edits = new ArrayList<>();
        FOLDER.forEach(path -> files.put(path, "old"));
        for (String path : addedInBrowser) {
            files.put(path, "new");
            edits.add(new Edit(path, Source.NO_FILE, "new", false));
        }
        var onSite = new Source(1, "course", files);
        return SpareFiles.of(onSite, EditedFile.all(onSite, edits), FOLDER).keySet();
    }
}
