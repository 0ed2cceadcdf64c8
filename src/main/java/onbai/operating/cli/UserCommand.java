package onbai.operating.cli;

import picocli.CommandLine.Command;

@Command(name = "user", description = "Manage accounts.", subcommands = UserAddCommand.class)
final class UserCommand {}
