package onbai;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import onbai.tables.TableOwners;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The layers hold in SQL too. A package names its tables and views after {@code Tables:} in its package-info. */
class TableOwnersTest {

    private SampleProject sample;

    @Test
    void eachTableIsWrittenByItsOneOwnerAndReadByNoEarlierLayer() throws IOException {
        assertThat(TableOwners.faults(Path.of(""), ArchitectureTest.SOURCE, ArchitectureTest::mayUse))
                .isEmpty();
    }

    @BeforeEach
    void startASample(@TempDir Path folder) throws IOException {
        sample = new SampleProject(folder);
        sample.migration(
                "V1__start", "create table person (id int); create table pupil (id int); create table seat (id int);");
        sample.owner("people", "person");
        sample.owner("learning", "pupil");
        sample.owner("teaching", "seat");
    }

    @Test
    void whatIsLeftAfterTheLastMigrationNeedsExactlyOneOwner() throws IOException {
        sample.migration("V2__add", """
                -- One day, create table wish.
                create unlogged table draft (id int);
                create table gone (id int);
                create view of_gone as select * from gone;
                create temporary table scratch (id int);""");
        sample.migration("V10__change", "alter table draft rename to essay; drop table if exists gone cascade;");
        sample.owner("lab", "other,\n * seat");

        assertThat(faults())
                .containsExactly("essay has no owner", "seat has several owners: [onbai.lab, onbai.teaching]");
    }

    @Test
    void aViewReadsOnlyWhatItsOwnerMay() throws IOException {
        sample.migration("V2__views", """
                create table bench (id int);
                create view seated as select * from person join bench using (id);
                alter table bench rename to row_of_seats;""");
        sample.owner("catalog", "seated");
        sample.owner("lab", "row_of_seats");

        assertThat(faults()).containsExactly("The view seated reads row_of_seats of onbai.lab");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "insert into person values (1)",
                "UPDATE person p SET id = 2",
                "with gone as (delete from person returning id) select * from gone",
                "with person as (select 1) insert into person select * from person",
                "copy person (id) from stdin",
                "truncate table pupil, person",
                "merge into person using pupil on true when matched then delete"
            })
    void onlyTheOwnerWrites(String sql) throws IOException {
        assertThat(faultsOf(sql)).containsExactly("onbai.learning.Use writes person of onbai.people");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "select * from seat",
                "select * from pupil left join public.seat using (id)",
                "select * from pupil p join person on (p.id = 1), seat",
                "select exists (select from (seat join pupil on true))",
                "with seat as (select * from seat) select * from seat",
                "update pupil set id = 1 from seat",
                "delete from pupil using seat",
                "copy seat to stdout",
                "select * from \" + \"seat"
            })
    void noEarlierLayerReads(String sql) throws IOException {
        assertThat(faultsOf(sql)).containsExactly("onbai.learning.Use reads seat of onbai.teaching");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "with a as (select 1), seat (id) as materialized (select 1) select * from a, seat",
                "with recursive seat as (select 1 union select 1 from seat) select * from seat",
                "select id, seat from pupil seat join person using (seat) order by id, seat",
                "select extract(day from seat), 'from seat' from pupil where id is distinct from seat",
                "insert into pupil select id from person on conflict (id) do update set id = 1, seat = 2",
                "Cannot update person, so get up from seat 4"
            })
    void ctesAliasesColumnsAndProseAreNoTables(String text) throws IOException {
        assertThat(faultsOf(text)).isEmpty();
    }

    @Test
    void aStatementIsReadWithTheConstantsThatItIsMadeOf() throws IOException {
        sample.java("learning", "Use", """
                class Use {
                    static final String WITH = "with seat as (select 1) ";
                    static final String TABLE = "person";
                    // select * from seat
                    String fine = WITH + "select * from seat";
                    String named = "delete from " + TABLE;
                    String built = "delete from " + fine;
                }""");

        assertThat(faults())
                .containsExactly(
                        "onbai.learning.Use writes a table that it does not name",
                        "onbai.learning.Use writes person of onbai.people");
    }

    @Test
    void anEntityIsWrittenOnlyByItsTablesOwner() throws IOException {
        sample.java("people", "Person", """
                @jakarta.persistence.Entity
                public class Person extends io.quarkus.hibernate.orm.panache.PanacheEntity {}""");
        sample.java("people", "Chair", """
                @jakarta.persistence.Entity @jakarta.persistence.Table(name = "seat")
                class Chair { int id = 1; }""");
        sample.java("learning", "Use", """
                import onbai.people.Person;
                class Reads { long count = Person.count(); }
                class Sets { void run(Person person) { person.id = 1L; } }
                class Deletes { long count = Person.deleteAll(); }
                class Saves { java.util.function.Consumer<Person> save = person -> person.persist(); }""");

        assertThat(faults())
                .containsExactly(
                        "onbai.learning.Deletes writes person of onbai.people",
                        "onbai.learning.Saves writes person of onbai.people",
                        "onbai.learning.Sets writes person of onbai.people",
                        "onbai.people.Chair reads seat of onbai.teaching");
    }

    @Test
    void noFragmentIsPublic() throws IOException {
        sample.java("learning", "Use", """
                public class Use {
                    public static final String UPSERT = "on conflict do nothing";
                    public static final String TITLE = "Select a seat";
                    private static final String ALL = "(select * from pupil)";
                    protected String all(boolean any) { return any ? ALL : ""; }
                    public String name() { return run(ALL); }
                    String run(String sql) { return "select 1"; }
                }""");

        assertThat(faults())
                .containsExactly("onbai.learning.Use.UPSERT hands out SQL", "onbai.learning.Use.all hands out SQL");
    }

    private Set<String> faultsOf(String sql) throws IOException {
        sample.java("learning", "Use", "class Use { String sql = \"" + sql + "\"; }");
        return faults();
    }

    private Set<String> faults() throws IOException {
        return TableOwners.faults(sample.root, sample.compile(), ArchitectureTest::mayUse);
    }
}
