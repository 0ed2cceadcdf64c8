/**
 * The pages of the site's admins.
 *
 * <p>Tables: audit_log.
 */
package onbai.operating.admin;
