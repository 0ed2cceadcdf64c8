package onbai.authoring.exchange.anki;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import onbai.authoring.exchange.bank.Bank;
import onbai.authoring.exchange.bank.Format;
import onbai.authoring.exchange.bank.Html;
import onbai.authoring.exchange.bank.Input;
import onbai.authoring.exchange.bank.Media;
import onbai.authoring.exchange.bank.SourceItem;
import onbai.authoring.exchange.bank.SourceQuestion;
import onbai.authoring.exchange.bank.Stylesheet;
import onbai.authoring.exchange.bank.Text;
import onbai.core.cards.Cloze;
import onbai.platform.csv.Table.Row;

/** Anki's text exports, CSV and TSV: a note on each row. */
public final class TextDeck implements Format {
    public static final Set<String> EXTENSIONS = Set.of("csv", "tsv", "tab");

    private static final Pattern INNER_TAB = Pattern.compile("[^\\s{]\\t");
    private static final int ANKI_ID_LENGTH = 10;
    private static final int SAMPLE_LINES = 50;

    /** A text file names its note types but does not hold them, so Anki's own are assumed. */
    private static final NoteType BASIC = new NoteType(
            "Basic",
            false,
            List.of("Front", "Back"),
            List.of(new NoteType.Card("", "{{Front}}", "{{Back}}"), new NoteType.Card("", "{{Back}}", "{{Front}}")),
            Stylesheet.NONE);

    private static final NoteType CLOZE = new NoteType(
            "Cloze",
            true,
            BASIC.fields(),
            List.of(new NoteType.Card("", "{{cloze:Front}}", "{{cloze:Front}}<p>{{Back}}")),
            Stylesheet.NONE);

    @Override
    public boolean recognises(Input input) throws IOException {
        List<String> lines = input.text()
                .lines()
                .filter(line -> !line.isBlank())
                .limit(SAMPLE_LINES)
                .toList();
        long tabbed = lines.stream()
                .filter(line -> INNER_TAB.matcher(line.strip()).find())
                .count();
        return 2 * tabbed > lines.size()
                || lines.stream().takeWhile(line -> line.startsWith("#")).anyMatch(DeckFile.HEADER.asMatchPredicate())
                || lines.stream().limit(DeckFile.MOST_TITLE_ROWS + 1).anyMatch(line -> line.startsWith("#separator:"));
    }

    @Override
    public void read(Input input, Bank bank) throws IOException {
        String withoutSeparator = bank.learner().isPresent()
                ? "It has no tab, comma or semicolon between fronts and backs."
                : "This is no deck or question bank that can be read: it has no questions, and no tab,"
                        + " comma or semicolon between fronts and backs. If you know its format, name it with --format.";
        var table = new DeckFile(input.text(), !EXTENSIONS.contains(input.extension()), withoutSeparator);
        List<Row> rows = table.rows();
        table.warnOfLayout(bank);
        int header = headerRow(rows, input);
        if (header < 0 && input.header().isEmpty() && !rows.isEmpty() && Columns.mayBeNamedBy(rows.get(0))) {
            bank.warn(
                    "line " + rows.get(0).line(),
                    "It is read as a note. If it names the columns, "
                            + (bank.learner().isEmpty() ? "add --header." : "delete its card."));
        }
        rows.stream()
                .limit(Math.max(0, header))
                .forEach(row -> bank.warn("line " + row.line(), "It stands above the header, and is left out."));
        var columns =
                new Columns(header < 0 ? table.columnNames() : rows.get(header).cells(), table);
        List<Row> notes = rows.subList(header + 1, rows.size());
        columns.requireFit(notes);
        boolean html = table.header("html").isEmpty()
                ? seemsHtml(notes, columns, input, bank)
                : table.header("html").equalsIgnoreCase("true");
        Media media = input.media();
        bank.describe("title", table.header("name"));
        // As in Anki, names that differ only in case are one deck.
        Map<String, String> decks = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (Row row : notes) {
            String tags = or(columns.cell(row, Columns.Role.TAGS), table.header("tags"));
            if (!tags.isEmpty()) {
                Note.warnOfTags(bank);
            }
            String deck =
                    decks.computeIfAbsent(or(columns.cell(row, Columns.Role.DECK), table.header("deck")), name -> name);
            String type = or(columns.cell(row, Columns.Role.NOTETYPE), table.header("notetype"));
            UnaryOperator<String> asHtml = cell -> html ? cell : Html.fromPlain(cell);
            bank.add("line " + row.line(), Splitter.on("::").omitEmptyStrings().splitToList(deck), entry -> {
                String front = columns.cell(row, Columns.Role.FRONT);
                entry.identify(columns.cell(row, Columns.Role.GUID), Cloze.withoutKeys(front));
                entry.keep(tags, Map.of());
                List<String> cells = Stream.concat(Stream.of(front), columns.back(row).stream())
                        .map(asHtml)
                        .toList();
                ask(cells, type, media, entry);
                Text hint = FieldMarkup.text(asHtml.apply(columns.cell(row, Columns.Role.HINT)), media);
                entry.questions()
                        .replaceAll(asked -> new SourceQuestion(
                                asked.part(), asked.prompt(), asked.answer(), List.of(hint), asked.explanations()));
            });
        }
    }

    /** The first cell is the front, unless others hold cloze deletions. */
    private static void ask(List<String> cells, String type, Media media, SourceItem entry) {
        List<String> gapped =
                cells.stream().filter(cell -> !Cloze.numbers(cell).isEmpty()).toList();
        String front = gapped.isEmpty() ? cells.get(0) : String.join("<p>", gapped);
        List<String> rest = gapped.isEmpty()
                ? cells.subList(1, cells.size())
                : cells.stream().filter(cell -> !gapped.contains(cell)).toList();
        String kind = type.toLowerCase(Locale.ROOT);
        boolean optional = kind.contains("optional reversed");
        boolean reversed = optional ? rest.size() > 1 && !rest.get(1).isEmpty() : kind.contains("reversed");
        List<String> backs = rest.stream()
                .limit(optional ? 1 : rest.size())
                .filter(cell -> !cell.isEmpty())
                .toList();
        // Such as the reading of a word that is spelled as it is read.
        List<String> telling =
                backs.stream().filter(cell -> !cell.equals(front)).toList();
        String back = FieldMarkup.withoutFront(front, String.join("<p>", telling.isEmpty() ? backs : telling));
        List<Integer> deletions =
                Cloze.numbers(front).stream().map(number -> number - 1).toList();
        new Note(deletions.isEmpty() ? BASIC : CLOZE, List.of(front, back), "", media, entry)
                .ask(!deletions.isEmpty() ? deletions : reversed ? List.of(0, 1) : List.of(0));
    }

    /** The index of the row that names the columns, or -1. Rows of one cell may stand above it, as a title. */
    private static int headerRow(List<Row> rows, Input input) {
        for (int i = 0; i < Math.min(rows.size(), DeckFile.MOST_TITLE_ROWS + 1); i++) {
            boolean named = Columns.areNamedBy(rows.get(i));
            if (named || DeckFile.filledCells(rows.get(i)) > 1) {
                return input.header().orElse(named) ? i : -1;
            }
        }
        return -1;
    }

    /** Anki once wrote HTML without saying so: into a {@code .txt}, or beside its ids. A spreadsheet's cells are plain. */
    private static boolean seemsHtml(List<Row> notes, Columns columns, Input input, Bank bank) {
        Optional<Row> marked = notes.stream()
                .filter(row ->
                        Html.isEvident(columns.cell(row, Columns.Role.FRONT) + String.join(" ", columns.back(row))))
                .findFirst();
        if (marked.isEmpty()) {
            return false;
        }
        boolean fromAnki = !EXTENSIONS.contains(input.extension())
                || columns.cell(marked.get(), Columns.Role.GUID).length() == ANKI_ID_LENGTH;
        if (!fromAnki) {
            bank.warn(
                    "line " + marked.get().line(),
                    "HTML is shown as written. To have it take effect, make #html:true the first line.");
        }
        return fromAnki;
    }

    private static String or(String value, String fallback) {
        return value.isEmpty() ? fallback : value;
    }
}
