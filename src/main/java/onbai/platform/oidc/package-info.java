/** The client of an OpenID Connect provider: the code flow with PKCE. It keeps nothing about a sign-in under way. */
package onbai.platform.oidc;
