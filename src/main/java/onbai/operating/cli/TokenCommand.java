package onbai.operating.cli;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import onbai.authoring.publishing.PublishTokens;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "token", description = "Manage a course's tokens for publish --url.")
final class TokenCommand {
    private static final String NAME = "Says where the token is used, such as CI.";

    @Command(description = "Make a token and print it. It is not shown again.")
    void add(
            @Mixin CourseCommand.Named named,
            @Option(names = "--name", required = true, paramLabel = "NAME", description = NAME) String name) {
        named.run(course -> System.out.println(tokens().create(course, name, null)));
    }

    @Command(description = "List the tokens' names, and when each was last used.")
    void list(@Mixin CourseCommand.Named named) {
        named.run(course -> {
            for (PublishTokens.Listed token : tokens().list(course)) {
                Instant used = token.usedAt();
                System.out.println(
                        token.name() + "\t" + (used == null ? "never used" : used.truncatedTo(ChronoUnit.SECONDS)));
            }
        });
    }

    @Command(description = "End a token at once, on every replica.")
    void revoke(
            @Mixin CourseCommand.Named named,
            @Option(names = "--name", required = true, paramLabel = "NAME", description = NAME) String name) {
        named.run(course -> {
            tokens().revoke(course, name);
            System.out.println("Revoked " + name + ".");
        });
    }

    private static PublishTokens tokens() {
        return Site.bean(PublishTokens.class);
    }
}
