package onbai.platform.csv;

import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import onbai.platform.web.Refusal;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.input.BoundedInputStream;
import org.dhatim.fastexcel.reader.CellAddress;

/**
 * Goes through a workbook in constant memory, and refuses one that would cost too much to read. The library has no limits:
 * it unpacks whatever there is, and makes room for as many columns or shared texts as a single cell refers to.
 */
final class WorkbookSurvey {
    private static final int MOST_MEGABYTES = 20;
    private static final int MOST_PARTS = 1_000;
    private static final int MOST_DEPTH = 50;
    private static final int MOST_TEXTS = 300_000;

    /** Other than those that a sheet's rows are made of. */
    private static final int MOST_ELEMENTS = 200_000;

    /** Excel's own limits. */
    private static final int MOST_COLUMNS = 16_384;

    private static final int LONGEST_TEXT = 32_767;

    /** Each row is as wide as the widest, each cell is looked up in every array formula, and a shared one is rewritten. */
    private static final long MOST_STEPS = 100_000_000;

    private static final Pattern ADDRESS = Pattern.compile("[A-Za-z]{1,3}\\d{1,7}");

    private long bytesLeft = MOST_MEGABYTES << 20;
    private long rows;
    private long cells;
    private long texts;
    private long elements;
    private long formulas;
    private long arrayFormulas;
    private long longestFormula;
    private long widest;
    private long column;
    private boolean refersToText;
    private boolean hasFormats;
    private boolean hasSheets;

    private WorkbookSurvey() {}

    static WorkbookSurvey of(byte[] file) throws IOException {
        var survey = new WorkbookSurvey();
        try (ZipFile zip = ZipFile.builder().setByteArray(file).get()) {
            List<ZipArchiveEntry> parts = Collections.list(zip.getEntries());
            require(parts.size() <= MOST_PARTS);
            for (ZipArchiveEntry part : parts) {
                try (InputStream in = zip.getInputStream(part)) {
                    survey.part(in);
                }
            }
        }
        if (!survey.hasSheets) {
            throw Refusal.invalid("table.otherFormat");
        }
        return survey;
    }

    static Refusal tooLarge() {
        return new Refusal(413, "table.workbookTooLarge", MOST_MEGABYTES);
    }

    boolean hasFormats() {
        return hasFormats;
    }

    /** A part may have any name, so each is tried as XML. */
    private void part(InputStream in) throws IOException {
        var bounded = BoundedInputStream.builder()
                .setInputStream(in)
                .setMaxCount(bytesLeft + 1)
                .get();
        XMLInputFactory factory = XMLInputFactory.newFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        try {
            walk(factory.createXMLStreamReader(bounded));
        } catch (XMLStreamException notXml) {
            // A picture, or a part that the library will give up on at the same place.
        }
        bytesLeft -= bounded.getCount();
        require(bytesLeft >= 0);
    }

    private void walk(XMLStreamReader xml) throws XMLStreamException {
        int depth = 0;
        refersToText = false;
        while (xml.hasNext()) {
            xml.next();
            if (xml.isStartElement()) {
                require(++depth <= MOST_DEPTH);
                element(xml);
            }
            // Taking an element's text leaves the reader at its end.
            depth -= xml.isEndElement() ? 1 : 0;
        }
    }

    private void element(XMLStreamReader xml) throws XMLStreamException {
        switch (xml.getLocalName()) {
            case "row" -> {
                rows++;
                column = 0;
            }
            case "c" -> cell(xml);
            case "v" -> {
                String value = text(xml);
                require(!refersToText || value.isEmpty() || Integer.parseInt(value) < MOST_TEXTS);
            }
            case "f" -> {
                formulas++;
                arrayFormulas += "array".equals(xml.getAttributeValue(null, "t")) ? 1 : 0;
                longestFormula = Math.max(longestFormula, text(xml).length());
            }
            case "si" -> require(++texts <= MOST_TEXTS);
            case "is", "t" -> {}
            default -> {
                require(++elements <= MOST_ELEMENTS);
                hasFormats |= xml.getLocalName().equals("cellXfs");
                hasSheets |= xml.getLocalName().equals("sheetData");
            }
        }
        require(rows * widest + cells * arrayFormulas + formulas * longestFormula <= MOST_STEPS);
    }

    private void cell(XMLStreamReader xml) {
        String address = xml.getAttributeValue(null, "r");
        require(address == null || ADDRESS.matcher(address).matches());
        cells++;
        column = address == null ? column + 1 : new CellAddress(address).getColumn() + 1;
        widest = Math.max(widest, column);
        require(widest <= MOST_COLUMNS);
        refersToText = "s".equals(xml.getAttributeValue(null, "t"));
    }

    /** Anything but text in it is a fault that the library would pass over, so it must not end the survey quietly. */
    private static String text(XMLStreamReader xml) {
        try {
            String text = xml.getElementText();
            require(text.length() <= LONGEST_TEXT);
            return text;
        } catch (XMLStreamException notText) {
            throw Refusal.invalid("table.damaged");
        }
    }

    private static void require(boolean withinLimits) {
        if (!withinLimits) {
            throw tooLarge();
        }
    }
}
