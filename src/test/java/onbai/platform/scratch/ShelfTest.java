package onbai.platform.scratch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShelfTest {

    @TempDir
    Path folder;

    @Test
    void threadsGetBackWhatEachPutAndNoFileIsLeft() {
        var shelf = new Shelf(() -> folder.resolve("shelf"));

        IntStream.range(0, 5_000).parallel().forEach(number -> {
            Shelf.Kept kept = shelf.put(("#" + number).getBytes(UTF_8));
            assertThat(kept.read(1, kept.length() - 1)).asString(UTF_8).isEqualTo("" + number);
        });
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void itKeepsTheBytesOnTheDiskAndAnInterruptedThreadReadsThem() {
        byte[] bytes = {1, 2, 3};
        Shelf.Kept kept = new Shelf().put(bytes);
        bytes[0] = 9;

        Thread.currentThread().interrupt();
        byte[] read = kept.read();
        assertThat(Thread.interrupted()).isTrue();
        assertThat(read).containsExactly(1, 2, 3);
    }

    @Test
    void whatTheDiskRefusesIsKeptAllTheSame() {
        var shelf = new Shelf(() -> folder.resolve("missing/shelf"));

        assertThat(shelf.put(new byte[] {1, 2, 3}).read(1, 2)).containsExactly(2, 3);
    }
}
