package onbai.people.account;

import org.jspecify.annotations.Nullable;

/** The checked fields of an account to be. */
public record NewAccount(String email, String name, String password) {

    public static NewAccount of(@Nullable String email, @Nullable String name, @Nullable String password) {
        String checkedName = Fields.name(name);
        return new NewAccount(Fields.email(email), checkedName, Fields.newPassword(password));
    }
}
