package onbai.platform.embedded;

/** How to reach a PostgreSQL database, embedded or not. */
public record Login(String jdbcUrl, String user, String password) {

    @Override
    public String toString() {
        return user + " at " + jdbcUrl.replaceFirst("\\?.*", "");
    }
}
