package onbai;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Dependencies point from the edges to the features, and from there to the platform and the pure packages. */
class ArchitectureTest {

    private static final String[] PURE = packages("course markdown grading scheduling statistics");
    private static final String[] PLATFORM = packages("platform");
    private static final String[] FEATURES = packages(
            "account catalog certificates checkpoint classes exercise premium progress quiz reading review search");
    private static final String[] EDGES =
            packages("admin backup cli demo exchange lab privacy publishing regrade reminders report");

    private static final String[] FRAMEWORKS = {
        "io.quarkus..", "io.smallrye..", "io.vertx..", "jakarta..", "org.eclipse.microprofile..", "org.hibernate.."
    };
    private static final String[] DATABASE = {"java.sql..", "javax.sql..", "org.postgresql.."};

    private static final JavaClasses SOURCE = new ClassFileImporter().importPath("target/classes");

    @Test
    void everyClassBelongsToALayer() {
        classes()
                .should()
                .resideInAnyPackage(union(PURE, PLATFORM, FEATURES, EDGES))
                .check(SOURCE);
    }

    @Test
    void purePackagesUseOnlyTheCourseModel() {
        forbid(PURE, union(PLATFORM, FEATURES, EDGES));
        slices().matching("onbai.(*)..")
                .should()
                .notDependOnEachOther()
                .ignoreDependency(JavaClass.Predicates.resideOutsideOfPackages(PURE), DescribedPredicate.alwaysTrue())
                .ignoreDependency(
                        DescribedPredicate.alwaysTrue(), JavaClass.Predicates.resideInAPackage("onbai.course"))
                .check(SOURCE);
    }

    @Test
    void purePackagesUseNoFrameworkDatabaseOrClock() {
        forbid(PURE, union(FRAMEWORKS, DATABASE));
        noClasses()
                .that()
                .resideInAnyPackage(PURE)
                .should()
                .callMethodWhere(DescribedPredicate.describe("read the clock", ArchitectureTest::readsTheClock))
                .check(SOURCE);
    }

    @Test
    void thePlatformKnowsNothingOfCourses() {
        forbid(PLATFORM, union(PURE, FEATURES, EDGES));
    }

    @Test
    void featuresDoNotUseTheEdges() {
        forbid(FEATURES, EDGES);
    }

    @Test
    void theEmbeddedServersNeedNoFramework() {
        forbid(packages("platform.embedded"), FRAMEWORKS);
    }

    @Test
    void thereAreNoCycles() {
        slices().matching("onbai.(*)..").should().beFreeOfCycles().check(SOURCE);
        slices().matching("onbai.platform.(*)..").should().beFreeOfCycles().check(SOURCE);
    }

    @Test
    void onlyMarkdownUsesFlexmark() {
        noClasses()
                .that()
                .resideOutsideOfPackage("onbai.markdown..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("com.vladsch..")
                .check(SOURCE);
    }

    /** JAX-RS picks a class by its prefix and never backtracks, so a prefix would hide other classes' routes. */
    @Test
    void resourcesPutTheirWholePathOnEachMethod() {
        assertThat(SOURCE.stream().filter(type -> type.isAnnotatedWith(jakarta.ws.rs.Path.class)))
                .isNotEmpty()
                .allSatisfy(resource -> assertThat(resource.getAnnotationOfType(jakarta.ws.rs.Path.class)
                                .value())
                        .as("@Path of " + resource.getName())
                        .isEqualTo("/"));
    }

    @Test
    void everyPackageSaysWhatItIsFor() {
        assertThat(SOURCE.stream().map(JavaClass::getPackageName).distinct())
                .map(name -> Path.of("src/main/java", name.replace('.', '/'), "package-info.java"))
                .allSatisfy(file -> assertThat(file).content().startsWith("/**"));
    }

    private static void forbid(String[] users, String[] used) {
        noClasses()
                .that()
                .resideInAnyPackage(users)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(used)
                .check(SOURCE);
    }

    private static boolean readsTheClock(JavaMethodCall call) {
        JavaClass owner = call.getTargetOwner();
        return owner.isEquivalentTo(Clock.class)
                || (owner.getPackageName().equals("java.time") && call.getName().equals("now"))
                || (owner.isEquivalentTo(System.class)
                        && Set.of("currentTimeMillis", "nanoTime").contains(call.getName()));
    }

    private static String[] packages(String names) {
        return Arrays.stream(names.split(" "))
                .map(name -> "onbai." + name + "..")
                .toArray(String[]::new);
    }

    private static String[] union(String[]... groups) {
        return Stream.of(groups).flatMap(Arrays::stream).toArray(String[]::new);
    }
}
