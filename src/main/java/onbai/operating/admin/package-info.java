/** The pages of the site's admins. */
package onbai.operating.admin;
