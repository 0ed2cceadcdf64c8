package onbai.authoring.exchange;

import static java.time.ZoneOffset.UTC;
import static java.time.temporal.ChronoUnit.DAYS;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.ByteSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import onbai.authoring.exchange.anki.AnkiNote;
import onbai.authoring.exchange.anki.ApkgExport;
import onbai.authoring.exchange.anki.ItemNote;
import onbai.core.scheduling.Memory;
import onbai.core.scheduling.Schedule;
import onbai.core.scheduling.StudyDay;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ApkgExportTest {
    @TempDir
    Path temp;

    @Test
    void anOverdueCardKeepsTheDayOfItsLastReview() throws Exception {
        Imported deck = Imported.of(temp, "deck.csv", "front,back\ncat,mèo");
        Instant now = Instant.parse("2026-03-31T12:00:00Z");
        Instant reviewed = now.minus(30, DAYS);
        Path apkg = export(deck, new Schedule(new Memory(10, 5), null, reviewed, now.minus(20, DAYS), 3, 0), now, UTC);

        assertThat(Packages.rows(apkg, "select due - ivl, data ->> 'lrt' from cards"))
                .containsExactly("-30 " + reviewed.getEpochSecond());
    }

    @Test
    void aDueDayIsTheSameAtEveryHourOfTheLearnersDay() throws Exception {
        Imported deck = Imported.of(temp, "deck.csv", "front,back\ncat,mèo");
        for (String place : List.of("Asia/Ho_Chi_Minh", "America/Los_Angeles", "Europe/Berlin")) {
            ZoneId zone = ZoneId.of(place);
            LocalDate today = LocalDate.of(2026, 3, 27);
            Instant start = StudyDay.start(today, zone);
            var schedule = new Schedule(new Memory(3, 5), null, start, StudyDay.start(today.plusDays(3), zone), 1, 0);
            for (int hour : List.of(0, 17, 23)) {
                assertThat(Packages.rows(
                                export(deck, schedule, start.plusSeconds(3600L * hour), zone),
                                "select due, ivl, crt from cards, col"))
                        .containsExactly("3 3 " + start.getEpochSecond());
            }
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
        return Imported.of(temp, export(deck, new Schedule(new Memory(10, 5), null, now, now, 3, 0), now, UTC));
    }

    private Path export(Imported deck, Schedule schedule, Instant now, ZoneId zone) throws IOException {
        var export = new ApkgExport("", now, zone);
        AnkiNote note = ItemNote.of(
                        deck.showing(deck.items().get(0)),
                        export.outbound((hash, name) -> Optional.of(ByteSource.wrap(new byte[] {7}))))
                .in("guid", List.of("Words"), new AnkiNote.Study(schedule, List.of(), false));
        Path apkg = Files.createTempFile(temp, "cards", ".apkg");
        export.write(Stream.of(note), Files.newOutputStream(apkg));
        return apkg;
    }
}
