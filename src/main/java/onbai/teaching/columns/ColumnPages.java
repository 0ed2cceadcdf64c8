package onbai.teaching.columns;

import static java.util.Objects.requireNonNullElse;

import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateExtension;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import onbai.core.course.Group;
import onbai.learning.grade.WorkElsewhere;
import onbai.people.account.Caller;
import onbai.platform.csv.CsvDownload;
import onbai.platform.csv.TableFile;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Paging;
import onbai.platform.web.Refusal;
import onbai.teaching.classes.Classroom;
import onbai.teaching.classes.Teaching;
import onbai.teaching.rosterfile.RosterFile;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.multipart.FileUpload;
import org.jspecify.annotations.Nullable;

/** Adding a column, and filling it. Assistants fill it for their own cohorts. */
@Path("/")
public class ColumnPages {
    private static final String COLUMN = "teach/{course}/columns/{id:\\d{1,18}}";
    private static final int PAGE_SIZE = 50;
    private static final int MOST_SHOWN = 500;

    @CheckedTemplate(basePath = "columns")
    static class Templates {
        static native TemplateInstance columns(Classroom room, List<WorkElsewhere.Column> columns, List<Group> groups);

        static native TemplateInstance column(
                Classroom room,
                WorkElsewhere.Column column,
                List<Group> groups,
                Paging paging,
                List<Score> scores,
                boolean saved,
                int mostBytes);

        static native TemplateInstance preview(
                Classroom room, WorkElsewhere.Column column, ScoreImport plan, int mostShown);
    }

    private final Caller caller;
    private final Teaching teaching;
    private final WorkElsewhere elsewhere;
    private final ChangeColumns changeColumns;
    private final Scores scores;

    ColumnPages(Caller caller, Teaching teaching, WorkElsewhere elsewhere, ChangeColumns changeColumns, Scores scores) {
        this.caller = caller;
        this.teaching = teaching;
        this.elsewhere = elsewhere;
        this.changeColumns = changeColumns;
        this.scores = scores;
    }

    @TemplateExtension
    static String page(WorkElsewhere.Column column, String rest) {
        return "/columns/" + column.id() + rest;
    }

    @GET
    @Path("teach/{course}/columns")
    public Response columns(String course) {
        Classroom room = teaching.asStaff(course);
        return caller.page(Templates.columns(room, elsewhere.of(room.course()), groups(room)));
    }

    @POST
    @Path("teach/{course}/columns")
    public Response add(String course, @BeanParam ChangeColumns.Typed typed) {
        Classroom room = teaching.asInstructor(course);
        return LocalPath.redirect(room.url("/columns/" + changeColumns.add(room, typed)));
    }

    @GET
    @Path(COLUMN)
    public Response column(String course, long id, @RestQuery int page, @RestQuery @Nullable String saved) {
        Classroom room = teaching.asStaff(course);
        WorkElsewhere.Column column = changeColumns.get(room, id);
        var paging = new Paging(page, PAGE_SIZE, scores.count(room));
        return caller.page(Templates.column(
                room,
                column,
                groups(room),
                paging,
                scores.page(room, column, paging),
                saved != null,
                TableFile.MOST_BYTES));
    }

    @POST
    @Path(COLUMN)
    public Response change(String course, long id, @BeanParam ChangeColumns.Typed typed) {
        Classroom room = teaching.asInstructor(course);
        changeColumns.change(room, id, typed);
        return saved(room, id, 1);
    }

    @POST
    @Path(COLUMN + "/remove")
    public Response remove(String course, long id) {
        Classroom room = teaching.asInstructor(course);
        changeColumns.remove(room, id);
        return LocalPath.redirect(room.url("/columns"));
    }

    /** For each student there are {@code score-ID}, {@code shown-ID} with what that field first held, and {@code seen-ID}. */
    @POST
    @Path(COLUMN + "/scores")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response enter(String course, long id, MultivaluedMap<String, String> fields) {
        Classroom room = teaching.asStaff(course);
        WorkElsewhere.Column column = changeColumns.get(room, id);
        List<Scores.Entry> entries = new ArrayList<>();
        for (String name : fields.keySet()) {
            Long student = name.startsWith("score-") ? Longs.tryParse(name.substring("score-".length())) : null;
            String typed = fields.getFirst(name).strip();
            if (student != null && !typed.equals(fields.getFirst("shown-" + student))) {
                Double share = typed.isEmpty()
                        ? null
                        : Score.read(typed, column.points())
                                .orElseThrow(() -> Refusal.invalid("columns.unreadable", typed, column.points()));
                entries.add(
                        new Scores.Entry(student, requireNonNullElse(fields.getFirst("seen-" + student), ""), share));
            }
        }
        scores.enter(room, column, entries);
        return saved(room, id, requireNonNullElse(Ints.tryParse(requireNonNullElse(fields.getFirst("page"), "")), 1));
    }

    @GET
    @Path(COLUMN + "/scores.csv")
    public Response download(String course, long id) {
        Classroom room = teaching.asStaff(course);
        WorkElsewhere.Column column = changeColumns.get(room, id);
        return CsvDownload.of(column.title(), "scores", csv -> {
            csv.row(List.of("name", "email", "student_number", "points"));
            scores.forEach(
                    room,
                    column,
                    score -> csv.row(
                            List.of(score.name(), score.emailInFile(), score.number(), score.typed(column.points()))));
        });
    }

    @POST
    @Path(COLUMN + "/scores/upload")
    public Response preview(
            String course, long id, @RestForm @Nullable FileUpload file, @RestForm @DefaultValue("") String pasted)
            throws IOException {
        Classroom room = teaching.asStaff(course);
        WorkElsewhere.Column column = changeColumns.get(room, id);
        List<ScoreFile.Row> rows = ScoreFile.read(RosterFile.textOf(file, pasted), column);
        return caller.page(Templates.preview(
                room,
                column,
                ScoreImport.of(rows, column.points(), sink -> scores.forEach(room, column, sink)),
                MOST_SHOWN));
    }

    @POST
    @Path(COLUMN + "/import")
    public Response confirm(String course, long id, @RestForm List<String> changes) {
        Classroom room = teaching.asStaff(course);
        scores.enter(room, changeColumns.get(room, id), ScoreImport.entries(changes));
        return saved(room, id, 1);
    }

    private static List<Group> groups(Classroom room) {
        return Group.read(room.course().content(), fault -> {});
    }

    private static Response saved(Classroom room, long id, int page) {
        return LocalPath.redirect(room.url("/columns/" + id + "?page=" + page + "&saved=1"));
    }
}
