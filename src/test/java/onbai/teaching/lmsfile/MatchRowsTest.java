package onbai.teaching.lmsfile;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import onbai.teaching.rosterfile.RosterRow;
import org.junit.jupiter.api.Test;

class MatchRowsTest {
    private static final List<GradedStudent> CLASS = List.of(
            student(1, "An", "007", "an@school.example", "an@home.example"),
            student(2, "Bình", "2", "", "binh@school.example"),
            student(3, "Chi", "", "", "chi@school.example"),
            student(4, "Dũng", "4", "dung@school.example", "d@home.example"),
            student(5, "Pretender", "", "", "dung@school.example"));

    @Test
    void anIdComesFirstThenAnAddressAndNeverAName() {
        RowMatch match = match("7,old@school.example", "33,CHI@school.example", ",dung@school.example", "9,");

        assertThat(outcome(match)).containsExactly("2 An", "3 Chi", "4 Dũng", "5 NOBODY");
        assertThat(match.rowless()).extracting(GradedStudent::name).containsExactlyInAnyOrder("Bình", "Pretender");
        assertThat(match.unconfirmed()).extracting(RosterRow::line).containsExactly(3L);
    }

    @Test
    void whatCouldBeReadTwoWaysIsLeftToAPerson() {
        assertThat(outcome(match("007,chi@school.example", "8,binh@school.example", "4,", "4,")))
                .containsExactly("2 TWO_PEOPLE", "3 OTHER_ID", "4 TWICE", "5 TWICE");
        assertThat(outcome(match(",an@home.example", "007,"))).containsExactly("2 TWICE", "3 An");
    }

    @Test
    void idsOfAnotherSeriesDoNotStandInTheWayOfAddresses() {
        assertThat(outcome(match("X1,an@school.example", "X2,binh@school.example")))
                .containsExactly("2 An", "3 Bình");
    }

    @Test
    void zerosInFrontTellTwoStudentsApart() {
        List<GradedStudent> twins =
                List.of(student(1, "An", "07", "", "a@x.example"), student(2, "Bình", "007", "", "b@x.example"));
        assertThat(outcome(MatchRows.of(rows("007,", "7,"), twins::forEach))).containsExactly("2 Bình", "3 SEVERAL");
    }

    @Test
    void aPersonMayGiveAnOpenRowOnlyToAStudentInViewWhoHasNone() {
        RowMatch match = match("007,", "8,", "9,", "10,").with(Map.of(2L, 2L, 3L, 3L, 4L, 1L, 5L, 99L));

        assertThat(outcome(match)).containsExactly("2 An", "3 Chi", "4 NOBODY", "5 NOBODY");
        assertThat(match.rowlessCount()).isEqualTo(3);
    }

    @Test
    void noStudentGetsTwoRowsOrARowThatDoesNotNameThem() {
        var random = new Random(25);
        List<String> numbers = List.of("", "7", "007", "2", "4", "9");
        List<String> mailboxes = List.of("an", "binh", "chi", "dung", "eva");
        for (int round = 0; round < 300; round++) {
            List<RosterRow> rows = rows(Stream.generate(() ->
                            numbers.get(random.nextInt(6)) + "," + mailboxes.get(random.nextInt(5)) + "@school.example")
                    .limit(4)
                    .toArray(String[]::new));
            RowMatch match = MatchRows.of(rows, CLASS::forEach);

            assertThat(match.students().values()).doesNotHaveDuplicates();
            assertThat(match.students().size() + match.open().size()).isEqualTo(4);
            assertThat(match.students().size() + match.rowless().size()).isEqualTo(CLASS.size());
            match.students().forEach((line, student) -> {
                RosterRow row = rows.get(line.intValue() - 2);
                assertThat((!row.number().isEmpty() && student.number().endsWith(row.number()))
                                || List.of(student.email(), student.listEmail()).contains(row.email()))
                        .isTrue();
            });
            assertThat(outcome(MatchRows.of(Lists.reverse(rows), CLASS::forEach)))
                    .isEqualTo(outcome(match));
        }
    }

    private static GradedStudent student(long id, String name, String number, String listEmail, String email) {
        return new GradedStudent(id, name, number, listEmail, email, false, List.of());
    }

    /** Every row has the name of a student, which must not count. */
    private static List<RosterRow> rows(String... numberAndEmail) {
        return LmsFile.read("First name,ID number,Email address,Quiz (Real)\nBình,"
                        + String.join("\nBình,", numberAndEmail))
                .people();
    }

    private static RowMatch match(String... numberAndEmail) {
        return MatchRows.of(rows(numberAndEmail), CLASS::forEach);
    }

    private static List<String> outcome(RowMatch match) {
        return Stream.concat(
                        match.students().entrySet().stream()
                                .map(one -> one.getKey() + " " + one.getValue().name()),
                        match.open().stream().map(open -> open.row().line() + " " + open.doubt()))
                .sorted()
                .toList();
    }
}
