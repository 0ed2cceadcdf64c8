package onbai.tables;

import com.google.common.base.CaseFormat;
import com.google.common.base.Splitter;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.TreeMultimap;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaFieldAccess;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds where a project breaks the rule that each table has one owner, and is read by no earlier layer. */
public final class TableOwners {

    /** They go through every table that the system catalogue lists. */
    private static final Set<String> MAY_BUILD_TABLE_NAMES =
            Set.of("onbai.operating.backup", "onbai.operating.privacy");

    private static final Pattern DECLARATION = Pattern.compile("Tables:([\\w\\s,*]+)\\.");
    private static final Pattern PANACHE_WRITE =
            Pattern.compile("persist|persistAndFlush|update|delete|deleteAll|deleteById");

    private final BiPredicate<String, String> mayUse;
    private final SetMultimap<String, String> owners = TreeMultimap.create();
    private final Set<String> faults = new TreeSet<>();

    private TableOwners(BiPredicate<String, String> mayUse) {
        this.mayUse = mayUse;
    }

    /** {@code mayUse} says whether the first package may use the second. */
    public static Set<String> faults(Path project, JavaClasses classes, BiPredicate<String, String> mayUse)
            throws IOException {
        var check = new TableOwners(mayUse);
        List<Path> files;
        try (Stream<Path> tree = Files.walk(project.resolve("src/main/java"))) {
            files = tree.filter(file -> file.toString().endsWith(".java")).toList();
        }
        for (Path file : files) {
            if (file.endsWith("package-info.java")) {
                check.declare(Files.readString(file));
            }
        }
        Schema.after(project.resolve("src/main/resources/db/migration")).forEach(check::relation);
        JavaSource.parse(files).stream().filter(source -> !source.isMigration()).forEach(check::source);
        classes.forEach(type -> type.getAccessesFromSelf().forEach(check::access));
        return check.faults;
    }

    private void declare(String packageInfo) {
        String owner = packageInfo.replaceFirst("(?ms).*^package ([\\w.]+);.*", "$1");
        DECLARATION
                .matcher(packageInfo)
                .results()
                .flatMap(line -> Splitter.onPattern("\\W+").omitEmptyStrings().splitToStream(line.group(1)))
                .forEach(table -> owners.put(table, owner));
    }

    private void relation(String name, Set<String> reads) {
        Set<String> claimants = owners.get(name);
        if (claimants.size() != 1) {
            faults.add(name + (claimants.isEmpty() ? " has no owner" : " has several owners: " + claimants));
        }
        claimants.forEach(owner -> reads.forEach(table -> read("The view " + name, owner, table)));
    }

    private void source(JavaSource source) {
        for (SqlText statement : source.statements()) {
            statement.writes().forEach(table -> write(source.name(), source.packageName(), table));
            statement.reads().forEach(table -> read(source.name(), source.packageName(), table));
        }
        source.exportedFragments().forEach(member -> faults.add(source.name() + "." + member + " hands out SQL"));
    }

    private void access(JavaAccess<?> access) {
        JavaClass entity = access.getTargetOwner();
        if (!entity.isAnnotatedWith(Entity.class)) {
            return;
        }
        String table = entity.tryGetAnnotationOfType(Table.class)
                .map(Table::name)
                .filter(name -> !name.isEmpty())
                .orElse(CaseFormat.UPPER_CAMEL.to(CaseFormat.LOWER_UNDERSCORE, entity.getSimpleName()));
        JavaClass user = access.getOriginOwner();
        boolean initialises = user.equals(entity) && access.getOrigin().isConstructor();
        boolean writes = access instanceof JavaFieldAccess field
                ? field.getAccessType() == JavaFieldAccess.AccessType.SET && !initialises
                : PANACHE_WRITE.matcher(access.getName()).matches()
                        || access.getName().matches("set[A-Z].*");
        if (writes) {
            write(user.getName(), user.getPackageName(), table);
        } else {
            read(user.getName(), user.getPackageName(), table);
        }
    }

    private void write(String who, String user, String table) {
        if (table.equals(SqlText.UNKNOWN) && !MAY_BUILD_TABLE_NAMES.contains(user)) {
            faults.add(who + " writes a table that it does not name");
        } else if (owners.containsKey(table) && !owners.containsEntry(table, user)) {
            faults.add(who + " writes " + table + " of " + String.join(" and ", owners.get(table)));
        }
    }

    private void read(String who, String user, String table) {
        owners.get(table).stream()
                .filter(owner -> !mayUse.test(user, owner))
                .forEach(owner -> faults.add(who + " reads " + table + " of " + owner));
    }
}
