package onbai.teaching.columns;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import jakarta.inject.Singleton;
import onbai.catalog.LiveCourse;
import onbai.core.written.Points;
import onbai.learning.grade.WorkElsewhere;
import onbai.people.account.AuditLog;
import onbai.platform.database.Sql;
import onbai.platform.web.Refusal;
import onbai.teaching.classes.Classroom;
import org.jboss.resteasy.reactive.RestForm;

/** Adds, changes and removes a column, for every cohort that is not archived. */
@Singleton
record ChangeColumns(Sql sql, WorkElsewhere elsewhere, AuditLog audit) {
    static final int LONGEST_TITLE = 60;

    private static final int MOST_COLUMNS = 100;
    private static final int MOST_POINTS = 1_000;

    /** A form's fields. */
    public record Typed(
            @RestForm String title,
            @RestForm String points,
            @RestForm String group) {
        public Typed {
            title = Strings.nullToEmpty(title);
            points = Strings.nullToEmpty(points);
            group = Strings.nullToEmpty(group);
        }
    }

    WorkElsewhere.Column get(Classroom room, long id) {
        return elsewhere.of(room.course()).stream()
                .filter(column -> column.id() == id)
                .findFirst()
                .orElseThrow(Refusal::notFound);
    }

    long add(Classroom room, Typed typed) {
        WorkElsewhere.Column column = checked(room.course(), 0, typed);
        if (elsewhere.of(room.course()).size() >= MOST_COLUMNS) {
            throw Refusal.invalid("columns.tooMany", MOST_COLUMNS);
        }
        return sql.inTransaction(() -> {
            log(room, "+ ", column);
            return elsewhere.add(room.course(), column.title(), column.points(), column.groupName());
        });
    }

    void change(Classroom room, long id, Typed typed) {
        WorkElsewhere.Column column = checked(room.course(), get(room, id).id(), typed);
        sql.useTransaction(() -> {
            elsewhere.change(column);
            log(room, "", column);
        });
    }

    void remove(Classroom room, long id) {
        WorkElsewhere.Column column = get(room, id);
        sql.useTransaction(() -> {
            elsewhere.remove(column);
            log(room, "− ", column);
        });
    }

    private WorkElsewhere.Column checked(LiveCourse course, long id, Typed typed) {
        String title = CharMatcher.whitespace().trimAndCollapseFrom(typed.title(), ' ');
        if (title.isEmpty() || title.length() > LONGEST_TITLE) {
            throw Refusal.invalid("columns.badTitle", LONGEST_TITLE);
        } else if (elsewhere.of(course).stream()
                .anyMatch(other -> other.id() != id && other.title().equalsIgnoreCase(title))) {
            throw Refusal.invalid("columns.titleTaken", title);
        }
        double points = Points.read(typed.points(), MOST_POINTS)
                .filter(number -> number > 0 && number <= MOST_POINTS)
                .orElseThrow(() -> Refusal.invalid("columns.badPoints", MOST_POINTS));
        var column = new WorkElsewhere.Column(id, title, points, typed.group());
        return new WorkElsewhere.Column(
                id,
                title,
                points,
                column.group(course)
                        .orElseThrow(() -> Refusal.invalid("columns.chooseGroup"))
                        .name());
    }

    private void log(Classroom room, String sign, WorkElsewhere.Column column) {
        audit.inCourse(
                room.viewer(),
                AuditLog.Action.COLUMN_CHANGED,
                room.course().id(),
                (sign + column.title() + " · " + Points.typed(column.points()) + " " + column.groupName()).strip());
    }
}
