package onbai.core.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import onbai.core.course.Item;
import onbai.core.course.Lesson;
import onbai.core.media.HostedVideo;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayersTest {
    private static final String CUES = "WEBVTT\n\n00:00.000 --> 00:01.000\nHello\n";

    @TempDir
    Path temp;

    Folder folder;

    @BeforeEach
    void createFolder() {
        folder = new Folder(temp.resolve("c"))
                .with("a.mp3", "1")
                .with("a.ogg", "2")
                .with("b.MP4", "3")
                .with("p.png", "4");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            ![Hear](a.mp3)            | <audio src="a.mp3" aria-label="Hear" controls preload="none">Hear</audio>
            ![](a.mp3#t=1.5,0:03)     | <audio src="a.mp3#t=1.5,0:03" controls preload="none"></audio>
            [▶ Listen](a.mp3)         | <audio src="a.mp3" aria-label="Listen" controls preload="none">▶ Listen</audio>
            [Save it](a.mp3)          | <a href="a.mp3">Save it</a>
            ![](b.MP4)                | <video src="b.MP4" controls preload="metadata" playsinline></video>
            ![](https://example.org/b.webm?x=1) | <video src="https://example.org/b.webm?x=1" controls preload="none" playsinline></video>
            <audio autoplay onplay=f() src=a.mp3>No support</audio> | <audio src="a.mp3" controls preload="none"></audio>
            <audio><source src=a.ogg><source src=a.mp3></audio>     | <audio controls preload="none"><source src="a.ogg"><source src="a.mp3"></audio>
            <video src=b.MP4 poster=p.png loop></video>             | <video src="b.MP4" poster="p.png" loop="" controls preload="none" playsinline></video>
            <audio src=a.mp3> is loud | <audio src="a.mp3" controls preload="none"></audio> is loud
            ![Talk](https://youtu.be/dQw4w9WgXcQ) | <a href="https://youtu.be/dQw4w9WgXcQ">Talk</a>
            <iframe src="https://player.vimeo.com/video/1" title=Talk></iframe> | <a title="Talk" href="https://player.vimeo.com/video/1">Talk</a>
            """)
    void everyWayOfWritingOneGivesAPlayer(String markdown, String html) {
        assertThat(folder.lesson(markdown).body().html().replaceAll("/files/c/\\w{64}/", ""))
                .isEqualTo("<p>" + html + "</p>");
        assertThat(folder.problems()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ![Hear](gone.mp3)                        | <span class="no-image">Hear</span> | The recording "gone.mp3" is not a file
            <video><source src=javascript:f()></video> | <span class="no-image">▶</span>  | is not a file
            <audio src=a.md></audio>                 | <span class="no-image">▶</span>    | is not a file
            ![Film](https://example.org/a.avi)       | <a href="https://example.org/a.avi">Film</a> | Convert it to MP3 or MP4
            """)
    void whatCannotPlayIsSaidSo(String markdown, String html, String warning) {
        assertThat(folder.lesson(markdown).body().html()).isEqualTo("<p>" + html + "</p>");
        assertThat(folder.problems()).singleElement().asString().contains("WARNING a.md:1", warning);
    }

    @Test
    void aPlayerThatIsLeftOpenHidesNoItem() {
        Lesson lesson = folder.lesson("<video src=b.MP4>\n\n## Next\n\nFront: a\nBack: b\n");

        assertThat(Jsoup.parse(lesson.body().html()).select("video").html()).isEmpty();
        assertThat(lesson.body().html()).contains("Next", Item.slot(0));
    }

    @Test
    void captionsBesideARecordingGoWithItAndWaitToBeAskedForInAnItem() {
        folder.with("b.vi.vtt", "\uFEFF" + CUES).with("b.vtt", CUES).with("a.vtt", CUES + "\n");
        Lesson lesson = folder.lesson("![Talk](b.MP4)\n\nFront: ![Word](a.mp3)\nBack: b\n");

        assertThat(Jsoup.parse(lesson.body().html()).select("track"))
                .extracting(track -> track.attr("srclang") + " " + track.attr("label") + " " + track.hasAttr("default"))
                .containsExactly("en English true", "vi Tiếng Việt false");
        assertThat(lesson.body().files()).hasSize(3);
        assertThat(Jsoup.parse(lesson.items().get(0).prompt().html()).select("video.sound > track:not([default])"))
                .hasSize(1);
        assertThat(folder.draft().files()).hasSize(5);
        assertThat(folder.problems()).isEmpty();
    }

    @Test
    void aHashInAFilesNameStartsNoFragment() {
        folder.with("C#/talk #1.mp4", "5").with("C#/talk #1.vtt", CUES);
        Lesson lesson = folder.lesson("![Talk](C%23/talk%20%231.mp4#t=5)");

        assertThat(Jsoup.parse(lesson.body().html()).select("video > track")).hasSize(1);
        assertThat(folder.problems()).isEmpty();
    }

    @Test
    void captionsThatBrowsersWouldIgnoreGetAWarning() {
        folder.with("b.vtt", "1\n00:00:00,000 --> 00:00:01,000\nHello\n").lesson("![Talk](b.MP4)");

        assertThat(folder.problems()).singleElement().asString().contains("WARNING b.vtt:1", "WEBVTT");
    }

    @Test
    void aFileMayHold200Megabytes() throws IOException {
        try (var file = new RandomAccessFile(temp.resolve("c/b.MP4").toFile(), "rw")) {
            file.setLength((200 << 20) + 1);
        }

        assertThat(folder.with("a.md", "![](b.MP4)").problems())
                .anyMatch(problem -> problem.startsWith("ERROR b.MP4:1 This file is larger than 200 MB"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            https://www.youtube.com/watch?list=a&v=dQw4w9WgXcQ&t=1m5s | youtube.com https://www.youtube-nocookie.com/embed/dQw4w9WgXcQ?autoplay=1&start=65
            http://youtu.be/dQw4w9WgXcQ?si=x&t=7      | youtube.com https://www.youtube-nocookie.com/embed/dQw4w9WgXcQ?autoplay=1&start=7
            https://vimeo.com/76979871/8272103f6e     | vimeo.com https://player.vimeo.com/video/76979871?autoplay=1&dnt=1&h=8272103f6e#t=0s
            https://tube.example.org/w/kkGMgK9ZtnKfYAgnEtQxbv | tube.example.org https://tube.example.org/videos/embed/kkGMgK9ZtnKfYAgnEtQxbv?autoplay=1&start=0s
            https://Media.example.org/Embed.aspx?id=1 | media.example.org https://media.example.org/Embed.aspx?id=1
            https://youtube.com.example.org/watch?v=dQw4w9WgXcQ | youtube.com.example.org https://youtube.com.example.org/watch?v=dQw4w9WgXcQ
            https://www.youtube.com/@channel          | none
            https://youtube.com@example.org/a         | none
            https://example.org/                      | none
            javascript://youtube.com/embed/dQw4w9WgXcQ | none
            """)
    void aLinkToAHostNamesItsPlayer(String address, String expected) {
        assertThat(HostedVideo.at(address)
                        .map(video -> video.host() + " " + video.player())
                        .orElse("none"))
                .isEqualTo(expected);
    }

    @Test
    void whatWillNotPlayOrCannotBeNamedGetsAWarning() {
        folder.with("b.srt", "1").with("empty.mp3", "").with("far.mp3", "version https://git-lfs.github.com/spec/v1\n");
        Lesson lesson = folder.lesson("""
        ![](b.MP4) ![](empty.mp3) ![](far.mp3)

        ::: choice
        Named?

        - [x] ![One](a.mp3)
        - [ ] ![Two](p.png)
        :::

        ::: choice
        Not named?

        - [x] ![](a.mp3)
        - [ ] Two
        :::
        """);

        assertThat(lesson.body().html()).doesNotContain("<track");
        assertThat(folder.problems())
                .map(problem -> problem.split(" ", -1)[1])
                .containsExactly("a.md:10", "b.srt:1", "empty.mp3:1", "far.mp3:1");
    }
}
