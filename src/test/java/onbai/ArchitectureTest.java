package onbai;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The top folders are the layers, and each uses only those before it. */
class ArchitectureTest {

    /** Folders that share a line are of one layer, and do not use each other. */
    static final List<List<String>> LAYERS = List.of(
            List.of("core", "platform"),
            List.of("people"),
            List.of("catalog"),
            List.of("learning"),
            List.of("teaching", "authoring", "lab"),
            List.of("operating"));

    private static final String[] PURE = packages("core");

    private static final String[] FRAMEWORKS = {
        "io.quarkus..", "io.smallrye..", "io.vertx..", "jakarta..", "org.eclipse.microprofile..", "org.hibernate.."
    };
    private static final String[] DATABASE = {"java.sql..", "javax.sql..", "org.postgresql.."};

    private static final JavaClasses SOURCE = new ClassFileImporter().importPath("target/classes");

    /** Whether code in one package may use what another holds. */
    static boolean mayUse(String user, String used) {
        return topFolder(user).equals(topFolder(used)) || layer(user) > layer(used);
    }

    private static String topFolder(String packageName) {
        return packageName.replaceFirst("^onbai\\.(\\w+).*", "$1");
    }

    private static int layer(String packageName) {
        return Iterables.indexOf(LAYERS, folders -> folders.contains(topFolder(packageName)));
    }

    @Test
    void everyClassBelongsToALayer() {
        assertThat(SOURCE).isNotEmpty().allMatch(type -> layer(type.getPackageName()) >= 0);
    }

    @Test
    void eachLayerUsesOnlyThoseBeforeIt() {
        assertThat(SOURCE.stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(use -> use.getTargetClass().getPackageName().startsWith("onbai."))
                        .filter(use -> !mayUse(
                                use.getOriginClass().getPackageName(),
                                use.getTargetClass().getPackageName())))
                .isEmpty();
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
    void theEmbeddedServersNeedNoFramework() {
        forbid(packages("platform.embedded"), FRAMEWORKS);
    }

    @Test
    void thereAreNoCycles() {
        slices().matching("onbai.(**)").should().beFreeOfCycles().check(SOURCE);
    }

    @Test
    void onlyMarkdownUsesFlexmark() {
        noClasses()
                .that()
                .resideOutsideOfPackage("onbai.core.markdown..")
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
