package onbai.teaching.classes;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import onbai.platform.csv.TableFile;
import onbai.teaching.classes.Roster.Place;
import onbai.teaching.classes.RosterPlan.Effect;
import onbai.teaching.rosterfile.RosterFile;
import onbai.teaching.rosterfile.RosterHeadings;
import onbai.teaching.rosterfile.RosterRow;
import onbai.testing.Workbooks;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RosterFileTest {
    private static final String DAO = "Nguyễn Thị Đào|dao@example.org|007|K68";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Name,Email,Student ID,Cohort\nNguyễn Thị Đào,dao@example.org,007,K68",
                "\uFEFFSTT;MSSV;HỌ VÀ TÊN;Lớp;E-mail\r\n;;;;\r\n1;007; Nguyễn  Thị Đào ;K68;DAO@example.org\r\n\r\n",
                "Danh sách, học kỳ 1\nLớp:\tK68\n\nHọ đệm\tTên\tMa SV\tEmail\tLop\nNguyễn Thị\tĐào\t007\tdao@example.org\tK68",
                "sep=;\nHọ và tên;;Email;MSSV;Lớp\nNguyễn Thị;Đào;dao@example.org;007;K68",
                "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7)\n,,,,,Manual Posting\n    Points Possible,,,,,10\n"
                        + "\"Đào, Nguyễn Thị\",51,007,dao@example.org,K68,\n\"Student, Test\",52,,5e1f,K68,",
                "LastName;FirstName;ID;SIS User ID;SIS Login ID;Section\n    Points Possible\n"
                        + "Đào;Nguyễn Thị;51;007;dao@example.org;K68\nThử;Học viên;52;;0123456789abcdef0123456789abcdef;K68",
                "First name:Surname:ID number:Department:Email address:Class:Course total (Real)\n"
                        + "Nguyễn Thị:Đào:007:IT:dao@example.org:K68:-",
                "Tên đệm và tên,Họ,Số ID,Địa chỉ thư điện tử,Lớp,Tổng khóa học (Thực)\nThị Đào,Nguyễn,007,dao@example.org,K68,-",
                "last_name,first_name,email address,id number,class\nĐào,Nguyễn Thị,dao@example.org,007.0,K68"
            })
    void everyWayOfSavingGivesTheSameStudent(String file) {
        assertThat(read(file.getBytes(UTF_8))).containsExactly(DAO);
        assertThat(read(("\uFEFF" + file).getBytes(UTF_16LE))).containsExactly(DAO);
    }

    @Test
    void anyNamesSurviveAnySeparatorAndOrderOfColumns() throws IOException {
        var random = new Random(6);
        List<String> pieces = List.of("Đào", "O'Neil", "\"Bé\"", "a;b", "Doe,", "=1+1", "李");
        for (int round = 0; round < 300; round++) {
            List<String> headings = new ArrayList<>(List.of("Name", "Email", "Notes"));
            Collections.shuffle(headings, random);
            var file = new StringBuilder("Class list\n".repeat(random.nextInt(3)));
            var csv = new CSVPrinter(
                    file,
                    CSVFormat.EXCEL
                            .builder()
                            .setDelimiter(",;\t".charAt(round % 3))
                            .get());
            csv.printRecord(headings);
            List<String> expected = new ArrayList<>();
            for (int i = 0; i < 4; i++) {
                String name = pieces.get(random.nextInt(7)) + " " + pieces.get(random.nextInt(7));
                String email = i + "@example.org";
                csv.printRecord(
                        headings.stream().map(at -> at.equals("Name") ? name : at.equals("Email") ? email : "x\ny"));
                expected.add(name + "|" + email + "||");
            }
            assertThat(read(file.toString().getBytes(UTF_8)))
                    .as(file.toString())
                    .isEqualTo(expected);
        }
    }

    @Test
    void aCanvasLoginThatIsNoAddressStandsInForTheId() {
        assertThat(read("Student,ID,SIS Login ID,Section\n\"King, Martin, Jr.\",51,mking,A".getBytes(UTF_8)))
                .containsExactly("Martin King Jr.||mking|A");
    }

    @Test
    void aWorkbooksIdsKeepTheirDigitsOrAreRefused() {
        String sheet = Workbooks.row("Danh sách lớp") + "<row/>" + Workbooks.row("Mã\nsinh viên")
                + "<row><c><v>2.0210001E7</v></c></row><row><c s='1'><v>42</v></c></row><row><c><v>1.2E+17</v></c></row>";
        assertThat(read(Workbooks.of(sheet))).containsExactly("||20210001|", "||000042|", "6: roster.roundedNumber");
    }

    @Test
    void aBadRowIsNamedAndSparesTheOthers() {
        assertThat(read("""
                Name,Email,MSSV
                An,an@example.org,1

                Bình,binh at example.org,2
                Chi,AN@example.org,3
                Dũng,,2.02E+11
                Doe, John,john@example.org,5
                Total: 5,,
                Šam,šam@example.org,6
                Eva,eva@Bücher.example,7
                """.getBytes(UTF_8)))
                .containsExactly(
                        "An|an@example.org|1|",
                        "4: roster.badEmail",
                        "5: roster.repeated",
                        "6: roster.roundedNumber",
                        "7: roster.extraCells",
                        "8: roster.unidentified",
                        "9: roster.badEmail",
                        "Eva|eva@xn--bcher-kva.example|7|");
    }

    @Test
    void aFileThatCannotBeReadSaysWhy() {
        assertThatThrownBy(() -> read("Name\nRené".getBytes(ISO_8859_1))).hasMessageContaining("CSV UTF-8");
        assertThatThrownBy(() -> read("Name\nAn".getBytes(UTF_16LE))).hasMessageContaining("CSV UTF-8");
        assertThatThrownBy(() -> RosterFile.read("An,an@example.org")).hasMessageContaining("heading row");
        assertThatThrownBy(() -> RosterFile.read("Email,Mail\na,b")).hasMessageContaining("“Email” and “Mail”");
        assertThatThrownBy(() -> RosterFile.read("Name\nAn\n\"Bình\nChi")).hasMessageContaining("after row 2");
        assertThatThrownBy(() -> RosterFile.read("Name\n" + "An\n".repeat(10_001)))
                .hasMessageContaining("10,000");
    }

    @Test
    void aRowFindsItsPlaceByNumberOrAddressButNotByASharedName() {
        List<Place> places = List.of(
                new Place(1, "An", "an@example.org", "", "K68", "", null, false, false),
                new Place(2, "Bình", "old@example.org", "2", "", "", null, false, false),
                new Place(3, "Chi", "chi@example.org", "3", "", "", null, false, false));
        List<RosterRow> rows = RosterFile.read("""
                Name,Email,MSSV
                ,an@example.org,
                Bình,new@example.org,2
                Chi,other@example.org,4
                Chi,old@example.org,3
                """);

        assertThat(RosterPlan.of(rows, places, "").steps())
                .extracting(RosterPlan.Step::effect)
                .containsExactly(Effect.SAME, Effect.CHANGED, Effect.NEW, Effect.REFUSED);
    }

    private static List<String> read(byte[] file) {
        return RosterFile.read(TableFile.textOf(file, cells -> RosterHeadings.areIn(cells, 1))).stream()
                .map(row -> row.problem() == null
                        ? String.join("|", row.name(), row.email(), row.number(), row.cohort())
                        : row.line() + ": " + row.problem().key())
                .toList();
    }
}
