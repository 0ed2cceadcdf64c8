package onbai.platform.csv;

import static onbai.testing.Workbooks.row;
import static onbai.testing.Workbooks.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import onbai.platform.web.Refusal;
import onbai.testing.Workbooks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkbookTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <c><v>2.0210001E7</v></c>                      | 20210001
            <c><v>202100010000000</v></c>                  | 202100010000000
            <c><v>2.0210001000000001E+17</v></c>           | 2.02100010000000E+17
            <c s='1'><v>42</v></c>                         | 000042
            <c s='4'><v>42</v></c>                         | SV0042
            <c t='inlineStr'><is><t>007</t></is></c>       | 007
            <c><v>8.1999999999999993</v></c>               | 8.2
            <c s='5'><v>8.25</v></c>                       | 8.25
            <c s='2'><v>0.875</v></c>                      | 87.5%
            <c s='3'><v>46302</v></c>                      | 2026-10-07
            <c><v>1E-999999999</v></c>                     | 0
            <c><f>A1*2</f><v>17</v></c>                    | 17
            <c><f>A1*2</f></c>                             | =A1*2
            <c t='e'><v>#N/A</v></c>                       | #N/A
            <c t='s'><v>0</v></c>                          | Shared
            """)
    void aCellKeepsItsMeaning(String cell, String expected) {
        assertThat(rows(Workbooks.of(row("ID") + "<row>" + cell + "</row>")))
                .containsExactly(new Table.Row(2, List.of(expected)));
    }

    @Test
    void rowsAndColumnsKeepTheirPlaces() {
        String sheet = row("A title,\nin two lines") + "<row r='3'>" + text("ID")
                + "</row><row r='4'><c r='XFD4' s='1'/></row>" + "<row r='9'><c r='C9'><v>1</v></c></row>";
        assertThat(rows(Workbooks.of(sheet))).containsExactly(new Table.Row(9, List.of("", "", "1")));
    }

    @Test
    void anyTextSurvives() {
        var random = new Random(25);
        List<String> pieces = List.of("Đào", ",", ";", "\"", "a\nb", "<", "=1", "李", "0");
        for (int round = 0; round < 100; round++) {
            String[] cells = Stream.generate(() -> pieces.get(random.nextInt(9)) + pieces.get(random.nextInt(9)))
                    .limit(1 + random.nextInt(4))
                    .toArray(String[]::new);
            assertThat(rows(Workbooks.of(row("ID") + row(cells)))).containsExactly(new Table.Row(2, List.of(cells)));
        }
    }

    @Test
    void theOpenSheetIsReadOrElseTheOnlyOneWithAHeader() {
        assertThat(read(Workbooks.of(row("ID", "open"), row("ID", "other")))).contains("open");
        assertThat(read(Workbooks.of(row("Notes"), row("ID", "other")))).contains("other");
        assertThatThrownBy(() -> read(Workbooks.of(row("Notes"), row("ID"), row("ID"))))
                .hasMessageContaining("Sheet1, Sheet2");
    }

    @Test
    void otherFormatsAreNamed() {
        assertThatThrownBy(() -> read(HexFormat.of().parseHex("d0cf11e0a1b11ae10000")))
                .hasMessageContaining("(.xls)");
        assertThatThrownBy(() -> read(Workbooks.zip(Map.of("content.xml", "<document/>"))))
                .hasMessageContaining("(.ods)");
        assertThatThrownBy(() -> read(Workbooks.of(""))).hasMessageContaining("empty");
    }

    @Test
    void aSmallFileThatWouldCostMuchIsRefused() {
        List<String> sheets = List.of(
                " ".repeat(21 << 20),
                "<row><c r='ZZZZZZ1'/></row>",
                "<row><c t='s'><v>2000000000</v></c></row>",
                "<row><c><v>" + "9".repeat(100_000) + "</v></c></row>",
                "<row><c r='XFD1'/></row>" + "<row/>".repeat(10_000),
                "<row r='2000000000'>" + text("far") + "</row>",
                "<row><c><f t='array' ref='A1'>1</f></c></row>".repeat(11_000),
                "<a>".repeat(100));
        for (String sheet : sheets) {
            assertThatThrownBy(() -> read(Workbooks.of(sheet))).hasMessageContaining("holds too much");
        }
    }

    @Test
    void aDamagedFileIsRefusedOrReadAsItWas() {
        byte[] whole = Workbooks.of(row("ID") + row("7"));
        var random = new Random(25);
        for (int round = 0; round < 200; round++) {
            byte[] file = Arrays.copyOf(whole, round % 4 == 0 ? 8 + random.nextInt(whole.length - 8) : whole.length);
            file[4 + random.nextInt(file.length - 4)] ^= (byte) (1 + random.nextInt(255));
            try {
                assertThat(read(file)).isEqualTo("ID\r\n7\r\n");
            } catch (Refusal refusal) {
                assertThat(refusal.key()).startsWith("table.");
            }
        }
    }

    private static boolean isHeader(List<String> cells) {
        return cells.contains("ID");
    }

    private static String read(byte[] file) {
        return TableFile.textOf(file, WorkbookTest::isHeader);
    }

    private static List<Table.Row> rows(byte[] file) {
        return Table.find(read(file), WorkbookTest::isHeader)
                .orElseThrow()
                .rest()
                .take(10);
    }
}
