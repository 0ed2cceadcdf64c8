package onbai.teaching.lmsfile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import onbai.core.standing.Percent;
import onbai.platform.web.Refusal;
import onbai.teaching.lmsfile.GradedStudent.Figure;
import org.junit.jupiter.api.Test;

class FillingTest {
    private static final String CANVAS = """
            Student;ID;SIS User ID;SIS Login ID;Section;Notes;Quiz 1 (71);Essay (72);Final Score (2026);Override Score
            ;;;;;;Manual Posting;;;
                Points Possible;;;;;;30,00;1.000,00;(chỉ đọc);
            An, Lê;11;1;an@x.example;A; a note ;;5,00;1,50;
            Bình, Võ;12;2;binh@x.example;A;;EX;5,00;;
            Chi, Hà;13;3;chi@x.example;A;;0,00;;;
            Eva, Do;14;4;eva@x.example;A;;-1,00;;;
            Student, Test;15;;0123456789abcdef0123456789abcdef01234567;A;;;;;
            """;
    private static final String MOODLE = """
            "First name","Last name","ID number","Email address","Quiz: Quiz 1 (Real)","Quiz: Quiz 1 (Percentage)","Quiz: Quiz 1 (Feedback)","Course total (Real)","Last downloaded from this course"
            An,Lê,1,an@x.example,-,-,,-,1798000000
            Bình,Võ,2,binh@x.example,12.00,"60.00 %",Good,12.00,1798000000
            """;
    private static final List<Source> SOURCES = List.of(
            new Source("grade", List.of("Course grade"), true),
            work("Quiz 1"),
            work("Essay"),
            work("Final Grade (2026)"));
    private static final List<GradedStudent> CLASS = List.of(
            student(
                    1,
                    new Figure(2 / 3.0, false),
                    new Figure(17 / 30.0, false),
                    new Figure(0.875, false),
                    new Figure(1.0, false)),
            student(2, new Figure(0.0, true), new Figure(1.0, false), new Figure(0.2, true), new Figure(null, true)),
            student(
                    3,
                    new Figure(0.0, false),
                    new Figure(0.0, false),
                    new Figure(null, false),
                    new Figure(0.0, false)));

    @Test
    void canvasGetsItsOwnPointsAndEveryOtherCellBack() {
        Filling filling =
                fill(CANVAS, "column-Quiz 1", "6", "column-Essay", "7", "column-grade", "9", "addRest", "yes");

        assertThat(filling.table().map(cells -> String.join(";", cells)))
                .containsExactly(
                        CANVAS.lines().findFirst().orElseThrow() + ";final grade [2026]",
                        ";;;;;;Manual Posting;;;;",
                        "    Points Possible;;;;;;30,00;1.000,00;(chỉ đọc);;100",
                        "An, Lê;11;1;an@x.example;A; a note ;17;875;1,50;66.6;100",
                        "Bình, Võ;12;2;binh@x.example;A;;EX;5,00;;;",
                        "Chi, Hà;13;3;chi@x.example;A;;0,00;;;0;0",
                        "Eva, Do;14;4;eva@x.example;A;;-1,00;;;;",
                        "Student, Test;15;;0123456789abcdef0123456789abcdef01234567;A;;;;;;");
        assertThat(filling.overwritten().first()).containsExactly(new Filling.Change("1", "Essay (72)", "5,00", "875"));
        assertThat(Stream.of(filling.filled(), filling.same(), filling.pending(), filling.kept())
                        .map(Filling.Cells::count))
                .containsExactly(5, 1, 3, 1);
    }

    @Test
    void aSpaceBeforeAnOpeningQuoteCostsOnlyTheSpacesFromThereOn() {
        assertThat(LmsFile.read(
                                "Email,Quiz (Real),Note\na@x.example,1, a\nb@x.example, \"2,\"\"x\",b\nc@x.example,3, c")
                        .rows())
                .extracting(row -> row.cell(2))
                .containsExactly(" a", "b", "c");
    }

    @Test
    void onlyColumnsThatTheImportReadsAreOffered() {
        assertThat(LmsFile.read(CANVAS).columns())
                .extracting(LmsFile.Column::heading)
                .containsExactly("Quiz 1 (71)", "Essay (72)", "Override Score");
        assertThat(LmsFile.read(MOODLE).columns())
                .extracting(LmsFile.Column::heading)
                .containsExactly("Quiz: Quiz 1 (Real)", "Course total (Real)");
        assertThat(LmsFile.read("Họ:Tên:Số ID:\"Bài tập: Bài 1 (Thực)\":\"Bài 1 (Phần trăm)\"\nLê:An:1:-:-")
                        .columns())
                .extracting(LmsFile.Column::index)
                .containsExactly(3);
    }

    @Test
    void aRetypedFileKeepsItsColumnsAndAnUnclearMaximumIsAskedFor() {
        String retyped = CANVAS.replace("Points Possible", "Points\u00a0Possible")
                .replace("(71)", "（71）")
                .replace("1.000,00", "1.000");
        assertThat(LmsFile.read(retyped).columns().subList(0, 2))
                .containsExactly(
                        new LmsFile.Column(6, "Quiz 1 (71)", List.of("Quiz 1"), new BigDecimal("30")),
                        new LmsFile.Column(7, "Essay (72)", List.of("Essay"), null));
    }

    @Test
    void moodlesMaximumIsAskedForAndCheckedAndRemembered() {
        LmsFile file = LmsFile.read(MOODLE);
        assertThat(MatchColumns.propose(SOURCES, file.columns(), Choices.NONE))
                .containsExactly(new Destination("Quiz 1", 4, "Quiz: Quiz 1 (Real)", null));
        assertThatThrownBy(() -> fill(MOODLE, "column-Quiz 1", "4"))
                .hasMessageContaining("“Quiz: Quiz 1 (Real)” is out of");

        Filling filling =
                fill(MOODLE, "column-Quiz 1", "4", "maximum-Quiz 1", "10", "column-Essay", "new", "maximum-Essay", "5");
        assertThat(filling.table().skip(1).map(cells -> String.join(",", cells.subList(4, 10))))
                .containsExactly("5.66,-,,-,1798000000,87.5", "10,60.00 %,Good,12.00,1798000000,");
        assertThat(filling.pairs().get(0).highest()).isEqualByComparingTo("12");

        var earlier =
                new Choices(List.of(new Destination("Essay", 9, "Quiz: Quiz 1 (Real)", BigDecimal.TEN)), Map.of());
        assertThat(MatchColumns.propose(SOURCES, file.columns(), earlier))
                .containsExactly(new Destination("Essay", 4, "Quiz: Quiz 1 (Real)", BigDecimal.TEN));
    }

    @Test
    void aTitleMatchesOnlyWhereItCanMeanOneColumn() {
        LmsFile file = LmsFile.read(
                "Email,Quiz 11 (Real),Test (Real),Quiz: Test (Real),BAI 2 - dao ham (Real),Lab (Real),C# (Real)\na@x.example");
        List<Source> sources = List.of(
                work("Quiz 1.1"),
                work("Test"),
                work("Bài 2: Đạo hàm"),
                work("Lab"),
                new Source("other", List.of("Lab"), false),
                work("C++"));

        assertThat(MatchColumns.propose(sources, file.columns(), Choices.NONE))
                .extracting(Destination::source)
                .containsExactly("Bài 2: Đạo hàm");
    }

    @Test
    void whatIsWrittenGivesTheGradebooksPercentageAgain() {
        var random = new Random(25);
        for (int round = 0; round < 20_000; round++) {
            int parts = 1 + random.nextInt(60);
            double score = round % 2 == 0 ? random.nextDouble() : random.nextInt(parts + 1) / (double) parts;
            BigDecimal maximum =
                    round % 3 == 0 ? BigDecimal.valueOf(parts) : BigDecimal.valueOf(1 + random.nextInt(100_000), 2);
            BigDecimal written = CellNumber.of(score, maximum);

            assertThat(Percent.of(written.doubleValue() / maximum.doubleValue()))
                    .isEqualTo(Percent.of(score));
            assertThat(written).isBetween(BigDecimal.ZERO, maximum);
            assertThat(CellNumber.of(score, Destination.PERCENT)).isEqualByComparingTo(Percent.of(score));
        }
    }

    @Test
    void whatCannotBeFilledSaysWhy() {
        assertThatThrownBy(() -> LmsFile.read("Name,Email\nAn,an@x.example")).hasMessageContaining("not a gradebook");
        assertThatThrownBy(() -> LmsFile.read("First name,Quiz (Real)\nAn,1"))
                .hasMessageContaining("a name is not enough");
        assertThatThrownBy(() -> LmsFile.read(CANVAS.replaceFirst(".*Points Possible.*", "")))
                .hasMessageContaining("is missing");
        assertThatThrownBy(() -> LmsFile.read(MOODLE.replace("Good,12.00", "Good,12,00")))
                .hasMessageContaining("Row 3 has more");
        assertThatThrownBy(() -> LmsFile.read(MOODLE + "\"Chi,\nx")).hasMessageContaining("after row 3");
        assertThatThrownBy(() -> fill(CANVAS)).hasMessageContaining("at least one");
        assertThatThrownBy(() -> fill(CANVAS, "column-Essay", "2")).isInstanceOf(Refusal.class);
        assertThatThrownBy(() -> fill(CANVAS, "column-Essay", "6", "column-grade", "6"))
                .hasMessageContaining("twice");
        assertThatThrownBy(() -> fill(CANVAS, "addRest", "yes", "row-4", "1", "row-7", "1"))
                .hasMessageContaining("Rows 4 and 7");
    }

    private static Filling fill(String text, String... fields) {
        LmsFile file = LmsFile.read(text);
        Map<String, String> form = new HashMap<>();
        for (int i = 0; i < fields.length; i += 2) {
            form.put(fields[i], fields[i + 1]);
        }
        Choices choices = new TypedChoices(file, name -> form.getOrDefault(name, "")).read(SOURCES);
        return new Filling(
                file,
                SOURCES,
                choices,
                MatchRows.of(file.people(), CLASS::forEach).students());
    }

    private static Source work(String title) {
        return new Source(title, List.of(title), false);
    }

    private static GradedStudent student(long id, Figure... figures) {
        return new GradedStudent(id, "" + id, "" + id, "", id + "@home.example", true, List.of(figures));
    }
}
