package onbai.platform.csv;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvDownloadTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"=1+1", " +1", "x;=1+1", "x; @a", "x\t-1", "\t=1", "x\n=1+1", "x\r\n =1", "x;\"=1\"", ";;=1"})
    void noSeparatorFindsAFormula(String text) throws IOException {
        String file = written(List.of(text, "b")) + written(List.of("a", text));
        for (char separator : ",;\t".toCharArray()) {
            var format = CSVFormat.EXCEL.builder().setDelimiter(separator).get();
            assertThat(CSVParser.parse(file, format).stream().flatMap(CSVRecord::stream))
                    .isNotEmpty()
                    .noneMatch(cell -> cell.matches("(?s)\\s*[=+\\-@].*"));
        }
    }

    @Test
    void otherCellsStayAsTheyAre() {
        assertThat(written(Arrays.asList("a-b", -1.5, null, "x; y", "x;=1", "Đào, An")))
                .isEqualTo("a-b,-1.5,,\"x; y\",\"x;'=1\",\"Đào, An\"\r\n");
    }

    @Test
    void anImportKeepsItsDashesAndSignedNumbers() {
        var file = new StringBuilder();
        new CsvDownload(file).importedRow(List.of("a", "-", "-1,50", "-5.00 %", "-1+1", "- good", "=A1"));
        assertThat(file.toString()).isEqualTo("a,-,\"-1,50\",-5.00 %,'-1+1,'- good,'=A1\r\n");
    }

    private static String written(List<?> cells) {
        var file = new StringBuilder();
        new CsvDownload(file).row(cells);
        return file.toString();
    }
}
