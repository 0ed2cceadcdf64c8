package onbai.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Makes the least .xlsx file that has the given sheets, each as the XML of its rows. The first is the open one. */
public final class Workbooks {
    /** A cell's {@code s} picks one of these, from 0. */
    private static final List<String> FORMATS =
            List.of("General", "000000", "0.0%", "d/m", "&quot;SV&quot;0000", "0.0");

    private static final String TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.";

    private Workbooks() {}

    /** A row of texts, which follows the one before. */
    public static String row(String... texts) {
        return Stream.of(texts).map(Workbooks::text).collect(joining("", "<row>", "</row>"));
    }

    public static String text(String text) {
        return "<c t='inlineStr'><is><t>" + text.replace("&", "&amp;").replace("<", "&lt;") + "</t></is></c>";
    }

    /** Its one shared text is "Shared". */
    public static byte[] of(String... sheets) {
        Map<String, String> parts = new HashMap<>();
        parts.put("[Content_Types].xml", """
                <Types><Override PartName='/xl/styles.xml' ContentType='%1$sstyles+xml'/>
                <Override PartName='/xl/texts.xml' ContentType='%1$ssharedStrings+xml'/></Types>""".formatted(TYPE));
        parts.put("xl/texts.xml", "<sst><si><t>Shared</t></si></sst>");
        parts.put(
                "xl/styles.xml",
                "<styleSheet>"
                        + each(
                                FORMATS.size(),
                                i -> "<numFmt numFmtId='20" + i + "' formatCode='" + FORMATS.get(i) + "'/>")
                        + "<cellXfs>" + each(FORMATS.size(), i -> "<xf numFmtId='20" + i + "'/>")
                        + "</cellXfs></styleSheet>");
        parts.put(
                "xl/workbook.xml",
                "<workbook xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'><sheets>"
                        + each(sheets.length, i -> "<sheet name='Sheet" + i + "' r:id='" + i + "'/>")
                        + "</sheets></workbook>");
        parts.put(
                "xl/_rels/workbook.xml.rels",
                "<Relationships>" + each(sheets.length, i -> "<Relationship Id='" + i + "' Target='" + i + ".xml'/>")
                        + "</Relationships>");
        for (int i = 0; i < sheets.length; i++) {
            parts.put("xl/" + i + ".xml", "<worksheet><sheetData>" + sheets[i] + "</sheetData></worksheet>");
        }
        return zip(parts);
    }

    public static byte[] zip(Map<String, String> parts) {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(UTF_8));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static String each(int count, IntFunction<String> xml) {
        return IntStream.range(0, count).mapToObj(xml).collect(joining());
    }
}
