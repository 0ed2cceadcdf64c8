package onbai.learning.access;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.nio.file.Files;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import onbai.catalog.store.StoredFiles;
import onbai.testing.Client;
import onbai.testing.Client.Reply;
import onbai.testing.Courses;
import org.junit.jupiter.api.Test;

@QuarkusTest
class FileResourceTest {
    /** Exactly two of the slices that a file is fetched in, and no two places alike. */
    private static final String TEXT =
            IntStream.range(0, 1 << 17).mapToObj("%07d "::formatted).collect(Collectors.joining());

    @Inject
    Courses courses;

    @Inject
    StoredFiles files;

    private final Client visitor = Client.visitor();

    @Test
    void aFileComesWholeOrInTheRangeThatIsAskedFor() {
        String url = publish("", TEXT);

        Reply whole = visitor.get(url).expect(200);
        assertThat(whole.body().equals(TEXT)).isTrue();
        assertThat(whole.header("Accept-Ranges")).isEqualTo("bytes");
        assertThat(whole.header("Content-Type")).isEqualTo("application/octet-stream");
        assertThat(whole.header("Content-Security-Policy")).startsWith("sandbox");
        assertThat(visitor.send("HEAD", url, "").header("Content-Length")).isEqualTo("1048576");

        assertThat(part(url, "8-14")).isEqualTo("206 bytes 8-14/1048576 0000001");
        assertThat(part(url, "-8")).isEqualTo("206 bytes 1048568-1048575/1048576 0131071 ");
        assertThat(part(url, "1048572-")).isEqualTo("206 bytes 1048572-1048575/1048576 071 ");
        assertThat(part(url, "1048572-" + "9".repeat(30))).isEqualTo(part(url, "1048572-"));
        assertThat(part(url, "1048576-")).isEqualTo("416 bytes */1048576 ");
        assertThat(part(url, "-0")).isEqualTo("416 bytes */1048576 ");
        assertThat(part(url, "9-8")).startsWith("200 null 0000000");
        assertThat(part(url, "0-1,4-5")).startsWith("200 null 0000000");

        Client resuming = visitor.with("Range", "bytes=8-14");
        resuming.with("If-Range", whole.header("ETag")).get(url).expect(206);
        assertThat(resuming.with("If-Range", "\"other\"").get(url).status()).isEqualTo(200);
        visitor.with("If-None-Match", whole.header("ETag")).get(url).expect(304);
    }

    @Test
    void aPlayerGetsALongRecordingPieceByPiece() {
        String film = TEXT.repeat(4) + "The end";
        String url = publish("", film).replace("data.txt", "film.mp4");
        Client player = visitor.with("Sec-Fetch-Dest", "video");

        Reply first = player.with("Range", "bytes=4194296-").get(url).expect(206);
        assertThat(first.header("Content-Type")).isEqualTo("video/mp4");
        assertThat(first.header("Content-Range") + first.body()).isEqualTo("bytes 4194296-4194303/41943110131071 ");
        assertThat(player.with("Range", "bytes=4194308-").get(url).body()).isEqualTo("end");
        assertThat(player.with("Range", "bytes=4194296-4194306").get(url).body())
                .isEqualTo("0131071 The");
        player.with("Range", "bytes=4194311-").get(url).expect(416);
        assertThat(part(url, "4194296-")).endsWith("0131071 The end");
    }

    @Test
    void aCopyThatIsLostIsFetchedAgain() {
        String url = publish("", "Kept");
        visitor.get(url).expect(200);

        assertThat(files.copies().<Boolean>open(url.split("/", -1)[3], Files::deleteIfExists))
                .isTrue();

        assertThat(visitor.get(url).expect(200).body()).isEqualTo("Kept");
    }

    @Test
    void anEmptyFileIsEmpty() {
        assertThat(part(publish("", ""), "0-")).isEqualTo("200 null ");
    }

    @Test
    void neitherARangeNorATagOpensAFileThatIsLocked() {
        String url = publish("---\ndraft: true\n---\n", "Secret");

        visitor.with("Range", "bytes=0-1").get(url).expect(404);
        visitor.with("If-None-Match", "\"" + url.split("/", -1)[3] + "\"")
                .get(url)
                .expect(404);
    }

    private String publish(String frontMatter, String text) {
        var course = courses.publish(Map.of("a.md", frontMatter + "[Data](data.txt)", "data.txt", text));
        return "/files/" + course.slug() + "/"
                + course.live().lesson("a").body().files().get(0) + "/data.txt";
    }

    private String part(String url, String range) {
        Reply reply = visitor.with("Range", "bytes=" + range).get(url);
        return reply.status() + " " + reply.header("Content-Range") + " " + reply.body();
    }
}
