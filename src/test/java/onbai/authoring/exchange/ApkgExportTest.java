package onbai.authoring.exchange;

import static java.time.temporal.ChronoUnit.DAYS;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.ByteSource;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.time.Instant;
import java.util.List;
import onbai.authoring.exchange.anki.ApkgExport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sqlite.SQLiteDataSource;

class ApkgExportTest {
    @TempDir
    Path temp;

    @Test
    void anOverdueCardKeepsTheDayOfItsLastReview() throws Exception {
        Imported deck = Imported.of(temp, "deck.csv", "front,back\ncat,mèo");
        Instant now = Instant.parse("2026-03-31T12:00:00Z");
        var memory = new ApkgExport.Memory(10, 5, now.minus(30, DAYS), now.minus(20, DAYS), 3, 0, false);
        var card = new ApkgExport.Card(
                "guid", List.of("Words"), deck.showing(deck.items().get(0)), memory);
        Path apkg = temp.resolve("cards.apkg");

        new ApkgExport("", sha256 -> ByteSource.empty(), now).write(List.of(card), Files.newOutputStream(apkg));

        var collection = new SQLiteDataSource();
        try (var zip = FileSystems.newFileSystem(apkg)) {
            collection.setUrl("jdbc:sqlite:" + Files.copy(zip.getPath("collection.anki2"), temp.resolve("anki2")));
        }
        try (var connection = collection.getConnection();
                ResultSet row = connection.createStatement().executeQuery("select due - ivl, data from cards")) {
            assertThat(row.getInt(1)).isEqualTo(-30);
            assertThat(row.getString(2))
                    .contains("\"lrt\":" + memory.reviewedAt().getEpochSecond());
        }
    }

    @Test
    void soundsAndColoursGoBackToAnki() throws Exception {
        Imported deck = Imported.of(
                temp,
                new Packages()
                        .basic()
                        .note("a", 1, "<font color=red>Hear</font> [sound:a b.mp3]", "b")
                        .file("a b.mp3", new byte[] {7})
                        .write(temp));
        Imported again = exported(deck);

        assertThat(again.draft().files().values())
                .singleElement()
                .satisfies(file -> assertThat(file).hasBinaryContent(new byte[] {7}));
        assertThat(again.items().get(0).prompt().markdown()).startsWith("<mark title=\"red\">Hear</mark> ![Listen](");
    }

    @Test
    void aDropDownOffersItsOptionsAndAChoiceShowsItsLetters() throws Exception {
        Imported cloze = Imported.of(temp, "a.txt", "{1:NM:=25} and {1:MC:solid~=liquid}");
        Imported choice = Imported.of(temp, "a.txt", "Which?\nA. 2\nB. 3\nC. A and B\nANSWER: C");

        assertThat(exported(cloze).summaries())
                .containsExactly("blank: _____ and _____ (solid / liquid) ¦ 25 ¦ liquid");
        assertThat(exported(choice).summaries())
                .containsExactly("card: Which? A. 2 B. 3 C. A and B ¦ back: C. A and B");
    }

    private Imported exported(Imported deck) throws IOException {
        Instant now = Instant.parse("2026-03-31T12:00:00Z");
        var card = new ApkgExport.Card(
                "guid",
                List.of("Words"),
                deck.showing(deck.items().get(0)),
                new ApkgExport.Memory(10, 5, now, now, 3, 0, false));
        Path apkg = Files.createTempFile(temp, "cards", ".apkg");
        new ApkgExport("", sha256 -> ByteSource.wrap(new byte[] {7}), now)
                .write(List.of(card), Files.newOutputStream(apkg));
        return Imported.of(temp, apkg);
    }
}
