package onbai.learning.grade;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.catalog.LiveCourse;
import onbai.core.course.Group;
import onbai.learning.record.Work;
import onbai.platform.database.Sql;

/** The gradebook's columns for work that is done off the site. It checks no access. */
@Singleton
public record WorkElsewhere(Sql sql) {
    public record Column(long id, String title, double points, String groupName) {
        public Work work() {
            return new Work(Work.Kind.ELSEWHERE, id);
        }

        /** Empty if the course's groups have changed since, so that it has no weight. */
        public Optional<Group> group(LiveCourse course) {
            List<Group> groups = Group.read(course.content(), fault -> {});
            return groups.isEmpty() ? Optional.of(Group.NONE) : Group.named(groupName, groups);
        }

        GradedWork graded(LiveCourse course) {
            Optional<Group> group = group(course);
            return new GradedWork(0, work(), title, null, group.isPresent() ? points : 0, group.orElse(Group.NONE));
        }
    }

    /** Oldest first. */
    public List<Column> of(LiveCourse course) {
        return sql.query("select * from work_elsewhere where course_id = :course and not removed order by id")
                .bind("course", course.id())
                .mapTo(Column.class)
                .list();
    }

    public long add(LiveCourse course, String title, double points, String group) {
        return sql.query("""
                insert into work_elsewhere (course_id, title, points, group_name) values (:course, :title, :points, :group)
                returning id""")
                .bindMap(Map.of("course", course.id(), "title", title, "points", points, "group", group))
                .mapTo(Long.class)
                .one();
    }

    public void change(Column column) {
        sql.update(
                        "update work_elsewhere set (title, points, group_name) = (:title, :points, :groupName) where id = :id")
                .bindMethods(column)
                .execute();
    }

    /** Its scores stay in the record. */
    public void remove(Column column) {
        sql.update("update work_elsewhere set removed = true where id = :id")
                .bindMethods(column)
                .execute();
    }
}
