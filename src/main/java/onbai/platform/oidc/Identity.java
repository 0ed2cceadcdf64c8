package onbai.platform.oidc;

/** A person as the provider knows them. {@code email} and {@code name} may be empty. */
public record Identity(String issuer, String subject, String email, boolean emailVerified, String name) {}
