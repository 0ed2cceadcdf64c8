package onbai.operating.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.catalog.Staff;
import onbai.people.account.Account;
import onbai.people.account.CreateAccount;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import onbai.platform.embedded.Servers;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "add",
        description = {
            "Create an account, or give one a role in a course.",
            "An author or an instructor belongs to a course; run this twice to make one person both. For an account"
                    + " that exists, give its own password or leave out --password-stdin."
        })
final class UserAddCommand implements Callable<Integer> {
    private static final int MOST_INPUT_BYTES = 8192;

    enum Role {
        STUDENT,
        AUTHOR,
        INSTRUCTOR,
        ADMIN;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Parameters(paramLabel = "EMAIL", description = "The address to sign in with.")
    String email;

    @Option(names = "--name", required = true, paramLabel = "NAME", description = "The name that others see.")
    String name;

    @Option(names = "--role", required = true, paramLabel = "ROLE", description = "One of ${COMPLETION-CANDIDATES}.")
    Role role;

    @Option(names = "--course", paramLabel = "SLUG", description = "The published course of an author or instructor.")
    @Nullable
    String course;

    @Option(names = "--password-stdin", description = "Read the password from the first line of standard input.")
    boolean passwordOnInput;

    @Mixin
    DataOption data;

    @Override
    public Integer call() throws IOException {
        boolean staff = role == Role.AUTHOR || role == Role.INSTRUCTOR;
        if (staff != (course != null)) {
            throw Failure.wrongUsage("--role " + role + (staff ? " needs --course SLUG." : " takes no --course."));
        }
        String password = passwordOnInput ? readPassword() : null;
        if (course == null) {
            String own = required(password);
            data.site(Servers.Use.COMMAND).run(() -> create(own));
            System.out.println("Added " + email + " as " + role + ".");
        } else {
            String slug = course;
            data.site(Servers.Use.COMMAND).run(() -> appoint(slug, password));
            System.out.println("Added " + email + " as " + role + " of " + course + ".");
        }
        return Main.DONE;
    }

    private Viewer create(String password) {
        return Site.bean(CreateAccount.class).run(email, name, password, role == Role.ADMIN);
    }

    private void appoint(String slug, @Nullable String password) {
        LiveCourse published = Site.bean(Catalog.class)
                .find(slug)
                .orElseThrow(() -> Failure.badInput("The site has no course " + slug + ". Publish it first."));
        Site.bean(Sql.class).useTransaction(() -> {
            Viewer person = existing(password).orElseGet(() -> create(required(password)));
            Site.bean(Staff.class).appoint(null, person.id(), published, Staff.Role.valueOf(role.name()));
        });
    }

    /** Anyone can sign up with any address, so a role meant for a new account must not fall to an old one. */
    private Optional<Viewer> existing(@Nullable String password) {
        CreateAccount accounts = Site.bean(CreateAccount.class);
        Optional<Viewer> person = accounts.existing(email);
        if (person.isPresent() && password != null && !accounts.hasPassword(person.get(), password)) {
            throw Failure.badInput(email + " already has an account, with another password. "
                    + "If it is the right person's, leave out --password-stdin to give it the role.");
        } else if (person.isPresent()
                && password == null
                && !Account.of(person.get()).isConfirmed()) {
            throw Failure.badInput(email + " has an account, but nobody has shown that the address is theirs. "
                    + "Have them confirm it, or hand them a reset link from /admin/accounts.");
        }
        return person;
    }

    private static String required(@Nullable String password) {
        if (password == null) {
            throw Failure.wrongUsage("A new account needs --password-stdin.");
        }
        return password;
    }

    @SuppressWarnings("SystemConsoleNull") // The launcher picks the console that is null without a terminal.
    private static String readPassword() throws IOException {
        Console terminal = System.console();
        if (terminal != null) {
            char[] typed = terminal.readPassword("Password: ");
            return typed == null ? "" : new String(typed);
        }
        String input = new String(System.in.readNBytes(MOST_INPUT_BYTES), UTF_8);
        return input.replaceFirst("^\uFEFF", "").lines().findFirst().orElse("");
    }
}
